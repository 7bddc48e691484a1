// Does things on the very clocks at which the hardware changes its mind, a clock later in each
// frame. What it finds goes to the digits, and into the picture.
#include "hal/reg.h"

enum { PICTURE_CLOCKS = SYSTEM_CLOCK_HZ / 60, PHASES = 8 };

// Takes one clock longer for each phase.
static __attribute__((noinline)) void delay(uint32_t phase) {
    __asm__ volatile(
        "la t0, 1f; sub t0, t0, %0; fence.i; jr t0; .rept %1; nop; .endr; 1:" ::"r"(4 * phase),
        "i"(PHASES)
        : "t0");
}

static void wait_until(uint32_t clock) {
    while ((int32_t)(cpu_clocks() - clock) < 0) {
    }
}

static uint32_t pending_interrupts(void) {
    uint32_t pending;
    __asm__ volatile("csrr %0, mip" : "=r"(pending));
    return pending;
}

static void watch_the_uart_and_the_alarm(uint32_t phase) {
    reg_write(UART_DATA, '.');
    delay(phase);
    while (!(reg_read(UART_STATUS) & UART_STATUS_READY)) {
    }
    reg_write(TIMER_ALARM, reg_read(TIMER_TIME) + 3);
    delay(phase);
    while (!(pending_interrupts() & MIE_TIMER)) {
    }
    reg_write(PANEL_DIGITS, phase);
}

// The picture shows which of these writes the swap took.
static void scroll_through_the_swap(uint32_t phase) {
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    while (reg_read(VIDEO_STATUS) & VIDEO_STATUS_LINES_LEFT) {
    }
    delay(phase);
    for (uint32_t x = 0; x < VIDEO_LINE_CLOCKS; x++) {
        reg_write(VIDEO_SCROLL, x);
    }
}

static void hide_in_mid_line(uint32_t blanking_began, uint32_t phase) {
    wait_until(blanking_began + PICTURE_CLOCKS / 2);
    delay(phase);
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
}

// The script must change the pads in each frame.
static void watch_the_pads(uint32_t pads, uint32_t phase) {
    delay(phase);
    while (reg_read(INPUT_PADS) == pads && !(reg_read(VIDEO_STATUS) & VIDEO_STATUS_FRAME)) {
    }
    reg_write(PANEL_DIGITS, phase);
}

int main(void) {
    for (unsigned i = 0; i < VRAM_BYTES / 4; i++) {
        ((uint32_t *)vram())[i] = i * 0x9e3779b9;
        reg_write(PALETTE_COLOUR + 4 * (i % (PALETTE_COUNT * PALETTE_COLOURS)), i * 29 | 1);
    }
    reg_write(VIDEO_LAYER, VIDEO_LAYER_ENABLE);
    for (uint32_t frame = 0;; frame++) {
        while (!(reg_read(VIDEO_STATUS) & VIDEO_STATUS_FRAME)) {
            cpu_sleep();
        }
        const uint32_t began = cpu_clocks(), pads = reg_read(INPUT_PADS);
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
        for (uint32_t phase = 0; phase < PHASES; phase++) {
            watch_the_uart_and_the_alarm(phase);
        }
        scroll_through_the_swap(frame % PHASES);
        hide_in_mid_line(began, frame % PHASES);
        watch_the_pads(pads, frame % PHASES);
    }
}

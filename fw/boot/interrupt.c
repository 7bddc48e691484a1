// Calls C functions on the timer and frame interrupts. Exceptions still go to the boot ROM.
#include "hal/interrupt.h"

#include "boot/traps.h"
#include "hal/video.h"

static InterruptHandler *on_alarm, *on_frame;

__attribute__((interrupt, used)) static void interrupt_dispatch(void) {
    uint32_t cause;
    CSR_READ(mcause, cause);
    if (1u << cause % 32 == MIE_TIMER) {
        alarm_stop();
        on_alarm();
    } else {
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
        video_frame_handled = true;
        on_frame();
    }
}

// An exception leaves before the stack is touched, since the stack may be its cause.
__attribute__((naked)) static void trap_entry(void) {
    __asm__ volatile("csrw mscratch, t0; csrr t0, mcause; bltz t0, 1f; jr %0(zero);"
                     "1: csrr t0, mscratch; j interrupt_dispatch" ::"i"(ROM_TRAP));
}

// Ends an interrupts_hold(). The first call of all also turns interrupts on.
static void enable(bool were_on) {
    bool is_first = vector_swap(trap_entry) != trap_entry;
    interrupts_release(were_on || is_first);
}

void interrupt_at(uint32_t time, InterruptHandler *handler) {
    bool were_on = interrupts_hold();
    on_alarm = handler;
    if (handler) {
        alarm_start(time);
    } else {
        alarm_stop();
    }
    enable(were_on);
}

void interrupt_each_frame(InterruptHandler *handler) {
    bool were_on = interrupts_hold();
    on_frame = handler;
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
    if (handler) {
        CSR_SET(mie, MIE_FRAME);
    } else {
        CSR_CLEAR(mie, MIE_FRAME);
    }
    enable(were_on);
}

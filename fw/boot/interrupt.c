// Calls C functions on the timer and frame interrupts. Exceptions still go to the boot ROM.
#include "hal/interrupt.h"

#include "boot/protocol.h"
#include "hal/timer.h"
#include "hal/video.h"

#define CSR_SET(csr, bits) __asm__ volatile("csrs " #csr ", %0" ::"r"(bits) : "memory")
#define CSR_CLEAR(csr, bits) __asm__ volatile("csrc " #csr ", %0" ::"r"(bits) : "memory")

static InterruptHandler *on_alarm, *on_frame;

__attribute__((interrupt, used)) static void interrupt_dispatch(void) {
    uint32_t cause;
    __asm__ volatile("csrr %0, mcause" : "=r"(cause));
    if (1u << cause % 32 == MIE_TIMER) {
        CSR_CLEAR(mie, MIE_TIMER);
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
static void enable(uint32_t source, bool wanted, bool were_on) {
    if (wanted) {
        CSR_SET(mie, source);
    } else {
        CSR_CLEAR(mie, source);
    }
    void (*before)(void);
    __asm__ volatile("csrrw %0, mtvec, %1" : "=r"(before) : "r"(trap_entry));
    interrupts_release(were_on || before != trap_entry);
}

void interrupt_at(uint32_t time, InterruptHandler *handler) {
    bool were_on = interrupts_hold();
    on_alarm = handler;
    // The alarm rings only as the clock steps to it, so one that was missed is moved ahead.
    for (reg_write(TIMER_ALARM, time); timer_reached(time); reg_write(TIMER_ALARM, time)) {
        time = timer_now() + 2;
    }
    enable(MIE_TIMER, handler, were_on);
}

void interrupt_each_frame(InterruptHandler *handler) {
    bool were_on = interrupts_hold();
    on_frame = handler;
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
    enable(MIE_FRAME, handler, were_on);
}

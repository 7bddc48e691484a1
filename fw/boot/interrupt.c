// Calls C functions on the timer and frame interrupts. Exceptions still go to the boot ROM.
#include "hal/interrupt.h"

#include <stddef.h>

#include "boot/traps.h"
#include "hal/video.h"

typedef struct {
    InterruptHandler *handler; // NULL if it is not set
    uint32_t time;
} Alarm;

static Alarm programs_alarm, sounds_alarm;
static InterruptHandler *on_frame;

// The two share the hardware's one. If both are due, the program's goes first.
static Alarm *next_alarm(void) {
    const uint32_t time = programs_alarm.time;
    const bool is_first =
        !sounds_alarm.handler || (int32_t)(time - sounds_alarm.time) <= 0 || timer_reached(time);
    return programs_alarm.handler && is_first ? &programs_alarm : &sounds_alarm;
}

static void ring_for_next_alarm(void) {
    const Alarm *next = next_alarm();
    if (next->handler) {
        alarm_start(next->time);
    } else {
        alarm_stop();
    }
}

__attribute__((interrupt, used)) static void interrupt_dispatch(void) {
    uint32_t cause;
    CSR_READ(mcause, cause);
    if (1u << cause % 32 == MIE_TIMER) {
        Alarm *alarm = next_alarm();
        InterruptHandler *handler = alarm->handler;
        alarm->handler = NULL;
        ring_for_next_alarm();
        handler();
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

static void set_alarm(Alarm *alarm, uint32_t time, InterruptHandler *handler) {
    bool were_on = interrupts_hold();
    *alarm = (Alarm){handler, time};
    ring_for_next_alarm();
    enable(were_on);
}

void interrupt_at(uint32_t time, InterruptHandler *handler) {
    set_alarm(&programs_alarm, time, handler);
}

void interrupt_for_sound_at(uint32_t time, InterruptHandler *handler) {
    set_alarm(&sounds_alarm, time, handler);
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

// Interrupts, handled by plain C functions. A handler runs with interrupts off, on the program's
// stack. Games need none, and builds for the host have none.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/reg.h"

typedef void InterruptHandler(void);

// Calls the handler once, when timer_now() reaches `time`, or straight away if it has. There is one
// alarm, so each call replaces the last, and NULL cancels it. A handler may set the next.
void interrupt_at(uint32_t time, InterruptHandler *handler);

// Calls the handler as each vertical blanking begins, until it is replaced by NULL.
void interrupt_each_frame(InterruptHandler *handler);

// The mixer's own alarm, which is like that one and gives way to it.
void interrupt_for_sound_at(uint32_t time, InterruptHandler *handler);

// No handler runs between these two; pass the second what the first returned. They nest.
static inline bool interrupts_hold(void) {
    uint32_t status = 0;
#ifdef __riscv
    __asm__ volatile("csrrci %0, mstatus, %1" : "=r"(status) : "i"(MSTATUS_MIE) : "memory");
    status &= MSTATUS_MIE;
#endif
    return status;
}

static inline void interrupts_release(__attribute__((unused)) bool were_on) {
#ifdef __riscv
    __asm__ volatile("csrs mstatus, %0" ::"r"(were_on ? MSTATUS_MIE : 0) : "memory");
#endif
}

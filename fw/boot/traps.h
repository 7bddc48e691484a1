// The trap vector and the timer's alarm. A program has them to itself, unless it is built for
// `make debug`: then GDB_STUB is defined, and it shares them with fw/debug/stub.c.
#pragma once

#include "boot/protocol.h"
#include "debug/protocol.h"
#include "hal/timer.h"

#define CSR_READ(csr, into) __asm__ volatile("csrr %0, " #csr : "=r"(into))
#define CSR_WRITE(csr, value) __asm__ volatile("csrw " #csr ", %0" ::"r"(value) : "memory")
#define CSR_SET(csr, bits) __asm__ volatile("csrs " #csr ", %0" ::"r"(bits) : "memory")
#define CSR_CLEAR(csr, bits) __asm__ volatile("csrc " #csr ", %0" ::"r"(bits) : "memory")

typedef void TrapVector(void);

// The alarm rings only as the clock steps to it, so one that was missed is moved ahead.
__attribute__((always_inline)) static inline void alarm_ring_at(uint32_t time) {
    for (reg_write(TIMER_ALARM, time); timer_reached(time); reg_write(TIMER_ALARM, time)) {
        time = timer_now() + 2;
    }
}

#ifdef GDB_STUB

TrapVector *vector_swap(TrapVector *vector);
void alarm_start(uint32_t time);
void alarm_stop(void);

__attribute__((always_inline, artificial)) static inline uint32_t
debugger_call(StubCall call, uint32_t first, uint32_t second) {
    register uint32_t a0 __asm__("a0") = first, a1 __asm__("a1") = second, a7 __asm__("a7") = call;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a7) : "memory");
    return a0;
}

#else

// Returns the one before.
static inline TrapVector *vector_swap(TrapVector *vector) {
    __asm__ volatile("csrrw %0, mtvec, %0" : "+r"(vector));
    return vector;
}

// Call these two with interrupts off.
static inline void alarm_start(uint32_t time) {
    alarm_ring_at(time);
    CSR_SET(mie, MIE_TIMER);
}

static inline void alarm_stop(void) {
    CSR_CLEAR(mie, MIE_TIMER);
}

#define debugger_call(call, first, second) ((void)0)

#endif

// The only way to the hardware. On the console these are loads and stores; on the host they are
// calls into the model, so that every driver is the same C in both places.
#pragma once

#include <stdint.h>

#include "regs.h"

// A value placed in a field, and a field taken out of a register's value.
#define TO_FIELD(field, value) (((uint32_t)(value) << field##_LSB) & (field))
#define FROM_FIELD(field, word) (((word) & (field)) >> field##_LSB)

#ifdef __riscv

// What the video driver times is inlined even at -O0.
static inline __attribute__((always_inline)) uint32_t reg_read(uint32_t address) {
    return *(volatile uint32_t *)address;
}

static inline __attribute__((always_inline)) void reg_write(uint32_t address, uint32_t value) {
    *(volatile uint32_t *)address = value;
}

static inline uint8_t *vram(void) {
    return (uint8_t *)VRAM_BASE;
}

enum { MSTATUS_MIE = 1 << 3, MIE_TIMER = 1 << 7, MIE_FRAME = 1 << 11 };

static inline unsigned vram_bytes(void) {
    return reg_read(FACTS_VRAM);
}

// Sleeps until FRAME is set or an interrupt comes. It may return early, so call it in a loop.
// The frame is enabled just to wake on, so it needs no handler, whatever else has one.
static inline void cpu_sleep(void) {
    uint32_t status, enabled;
    __asm__ volatile("csrrci %0, mstatus, %2; csrrs %1, mie, %3; wfi;"
                     "csrw mie, %1; csrw mstatus, %0"
                     : "=&r"(status), "=&r"(enabled)
                     : "i"(MSTATUS_MIE), "r"(MIE_FRAME)
                     : "memory");
}

// Stops until the next reset.
static inline _Noreturn void cpu_halt(void) {
    __asm__ volatile("csrw mie, zero" ::: "memory");
    for (;;) {
        __asm__ volatile("wfi");
    }
}

// The low word of the cycle counter.
static inline __attribute__((always_inline)) uint32_t cpu_clocks(void) {
    uint32_t clocks;
    __asm__ volatile("csrr %0, mcycle" : "=r"(clocks));
    return clocks;
}

#else

uint32_t reg_read(uint32_t address);
void reg_write(uint32_t address, uint32_t value);
uint8_t *vram(void);
unsigned vram_bytes(void);
void cpu_sleep(void);
uint32_t cpu_clocks(void);

#endif

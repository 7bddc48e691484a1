// The CPU's control and status registers, and what traps do to them: hw/cpu/cpu_csr.sv.
#pragma once

#include "model/emulator/cpu.h"

enum { CSR_MIE_BIT = 1 << 3, CSR_MPIE_BIT = 1 << 7 }; // of mstatus

// Values of mcause.
enum {
    CSR_JUMP_MISALIGNED = 0,
    CSR_FETCH_FAULT = 1,
    CSR_ILLEGAL = 2,
    CSR_BREAKPOINT = 3,
    CSR_LOAD_MISALIGNED = 4,
    CSR_LOAD_FAULT = 5,
    CSR_STORE_MISALIGNED = 6,
    CSR_STORE_FAULT = 7,
    CSR_ECALL = 11,
};
#define CSR_INTERRUPT 0x80000000u // plus the line's bit number

// The interrupt lines as they were at a clock, at most CPU_LINE_DELAY before their last change.
static inline uint32_t csr_lines_at(const CpuModel *cpu, uint64_t clock) {
    return cpu->lines[clock < cpu->lines_changed ? cpu->lines_changed - clock : 0];
}

// Does a CSR instruction that finishes at `clock`, and gives the old value. False if it is illegal.
bool csr_access(CpuModel *cpu, uint64_t clock, uint32_t word, uint32_t operand, uint32_t *old);

// Each returns where the CPU goes on.
uint32_t csr_trap(CpuCsrs *csr, uint32_t cause, uint32_t pc, uint32_t value);
uint32_t csr_return(CpuCsrs *csr);

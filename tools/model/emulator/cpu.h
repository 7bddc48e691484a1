// The CPU and its memory map, exact to the clock. hw/cpu has a pipeline; this runs one instruction
// at a time, and works out the clock on which each would finish, in the pipeline's last stage.
#pragma once

#include <stddef.h>

#include "model/emulator/cache.h"
#include "model/emulator/host.h"
#include "model/emulator/predictor.h"

enum { CPU_TIMER_LINE = 1 << 7, CPU_FRAME_LINE = 1 << 11 }; // as in mip
enum { CPU_LINE_DELAY = 2 }; // clocks from an interrupt line to the instruction that it stops

typedef struct {
    uint32_t mstatus, mie, mtvec, mscratch, mepc, mcause, mtval;
    uint64_t mcycle_offset; // from the clock
    uint64_t minstret;
} CpuCsrs;

typedef struct {
    uint32_t x[32 + 1]; // the last takes what is written to x0
    uint32_t pc;
    CpuCsrs csr;

    uint64_t until; // set this before a run; the bus's `write` may bring it forward
    uint64_t now;   // where the last run stopped
    uint64_t due;   // when the next instruction would finish, if it did not stall
    unsigned late;  // the register whose value the one before it is still working out
    bool sleeping;
    Predictor predictor;
    CacheModel cache;
    bool redirected,
        waited; // the next instruction follows a redirect; `due` has its cache's clocks

    uint32_t lines[CPU_LINE_DELAY + 1]; // since `lines_changed`, and on the clocks before it
    uint64_t lines_changed;
} CpuModel;

typedef struct {
    uint8_t *ram, *vram;
    uint32_t ram_bytes, vram_bytes; // that loads and stores can reach
    uint32_t lent_bytes;            // zeros after the RAM, which make it up to a power of two
    // The register window.
    uint32_t (*read)(void *context, uint64_t clock, uint32_t address);
    void (*write)(void *context, uint64_t clock, uint32_t address, uint32_t value);
    void *context;
    EmulatorProbe probe;
} CpuBus;

// `clock` is the first on which reset is low. Registers and the predictor keep what they held.
void cpu_model_reset(CpuModel *cpu, uint64_t clock);

// Runs every instruction that finishes before cpu->until.
void cpu_model_run(CpuModel *cpu, const CpuBus *bus);

// The interrupt lines from `clock` on, which no instruction that has run may have reached.
void cpu_model_set_lines(CpuModel *cpu, uint64_t clock, uint32_t lines);

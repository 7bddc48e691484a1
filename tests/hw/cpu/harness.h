// What surrounds the core in the bench: the contents of its memories, and its devices (map.h).
#pragma once

#include <stdio.h>

#include "dut.h"
#include "programs/map.h"
#include "support/random.h"

enum { MAX_RAM_BYTES = 4 << 20, NO_TRAP = -1 };

// All that a program can load from. Of `ram`, the first dut_ram_bytes() count.
typedef struct {
    uint32_t ram[MAX_RAM_BYTES / 4];
    uint32_t vram[VRAM_BYTES / 4];
    uint32_t window[REG_WINDOW_BYTES / 4];
} Memory;

typedef struct {
    DutInputs in;
    DutOutputs out;
    uint32_t window[REG_WINDOW_BYTES / 4];
    uint64_t clocks, stopwatch_started;
    uint64_t timer_alarm, frame_alarm; // the clock at which each interrupt comes; 0 is never
    unsigned interrupts_handled;
    int trap_cause; // of the last trap that the ROM's handler reported, or NO_TRAP
    bool exited;
    uint32_t status;
    FILE *console; // or NULL
} Harness;

// Fills memory with junk, and puts the bench's ROM at its start.
void memory_init(Memory *memory, uint32_t seed);
// Puts a flat image at an address, or ends the process saying why not.
void memory_load(Memory *memory, uint32_t address, const char *path);

// Resets the core for one clock, in whatever state it is, and gives it this memory.
void harness_reset(Harness *harness, const Memory *memory);
// A clock has two halves: the devices answer the core, and then the clock rises.
void harness_answer(Harness *harness);
void harness_clock(Harness *harness);

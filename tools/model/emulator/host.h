// What the emulator is plugged into. Any member may be NULL, which changes nothing in the console.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "model/save_memory.h"
#include "regs.h"

// What no pin shows. tools/sim/probe.sv reports the same of the RTL, at the same clocks.
typedef struct {
    void (*video)(uint64_t clock, bool blanking, bool shown_list); // when either changes
    void (*sleep)(uint64_t clock, bool sleeping);                  // in a wfi
    void (*pads_read)(uint64_t clock);
    void (*write)(uint64_t clock, uint32_t address, uint32_t value);
    void (*stack)(uint32_t pc, uint32_t sp);         // this instruction has set sp
    void (*pc)(uint64_t clock, uint32_t pc);         // from this clock on, it is the last in line
    void (*sample)(uint64_t clock, int16_t sample);  // the clock on which it appears
    void (*rom_read)(uint32_t pc, uint32_t address); // by a program; the RTL's probe lacks this
} EmulatorProbe;

typedef struct {
    uint16_t (*picture)[VIDEO_WIDTH]; // VIDEO_HEIGHT lines of 0xRGB; clear it before the first
    void (*sample)(int16_t sample);   // one for every AUDIO_SAMPLE_CLOCKS
    void (*serial)(uint8_t byte);     // from the console
    void (*latch)(uint64_t clock);    // the pads are about to take `held`, which this may set
    void (*store)(SaveMemory *saves); // whenever they may have changed
    EmulatorProbe probe;
} EmulatorHost;

#define NEVER UINT64_MAX // as a clock

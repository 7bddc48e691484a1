// What probe.sv has seen of the program.
#pragma once

#include <stdbool.h>

#include "sim/image.h"

typedef struct {
    bool in_reset;
    bool asleep; // during a picture; known only to a probe that follows the pc
    long swaps;
    bool swap_asked;
    long input_frame; // the frame whose buttons the pins should show

    // A frame is on time if its SWAP comes in the blanking in which it began, and its cycles then
    // run from the start of that blanking. A late frame's are all that the CPU was awake for since
    // the swap before. A frame that uses HIDE is not play.
    long slowest_frame;
    uint64_t slowest_cycles; // 0 until there has been a frame of play
    bool slowest_is_late;
    uint64_t blanking_cycles, picture_cycles;
    long play_frames;
    long late_frames;    // of those
    long slow_frames;    // of those: the ones that fell below 60 Hz
    uint32_t stack_peak; // in bytes

    bool exited, trapped;
    int32_t status;
    uint32_t trap_cause, trap_pc, trap_value;
} Probe;

const Probe *probe_begin(const Image *program, bool wants_profile, bool follows_pc);

// For probe.sv.
void probe_state(uint8_t in_reset, uint8_t in_blanking, uint8_t shown_list);
void probe_sleep(uint8_t is_sleeping);
void probe_write(unsigned address, unsigned value);
void probe_pads_read(void);
void probe_stack(unsigned at, unsigned sp);
uint8_t probe_wants_pc(void);
void probe_pc(unsigned at);

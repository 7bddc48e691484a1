// What has been seen of the program from inside: by probe.sv, or by the emulator.
#pragma once

#include <stdbool.h>

#include "frontend/output.h"
#include "run/image.h"

typedef struct {
    long frame;
    uint64_t cycles; // 0 until there has been a frame of play
    bool is_late;
} FrameCost;

typedef struct {
    bool in_reset;
    long swaps;
    bool swap_asked;
    long input_frame; // the frame whose buttons the pins should show

    // A frame is on time if its SWAP comes in the blanking in which it began, and its cycles then
    // run from the start of that blanking. A late frame's are all that the CPU was awake for since
    // the swap before. A frame that uses HIDE is not play.
    FrameCost last, slowest;
    uint64_t blanking_cycles, picture_cycles;
    long play_frames;
    long late_frames;    // of those
    long slow_frames;    // of those: the ones that fell below 60 Hz
    uint32_t stack_peak; // in bytes
    uint32_t heap_end;   // or the variables' end, until there is a heap; 0 until the program says
    uint32_t stack_room, lent_bytes;
    uint32_t stack_excess; // the most by which it has passed the end of the heap or the variables

    bool runs_kept_game; // in place of the launcher, whose functions' names are the image's
    bool exited, trapped;
    int32_t status;
    uint32_t trap_cause, trap_pc, trap_value;
    uint64_t exited_at, pictured_at;

    // The rest is private.
    struct {
        bool blanking, list;
        uint64_t blanking_began;
    } video;
    struct {
        bool begun, is_load, is_late, waited, follows_miss;
        uint64_t began, awake_at_swap;
        long swaps_missed;
    } frame;
    struct {
        bool running, sleeping;
        uint64_t since, slept;
        uint32_t pc;
        uint64_t profiled; // up to this clock
    } cpu;
    struct {
        uint32_t pc, sp;
    } last_push;
    int16_t sample;
} Probe;

// Plain data, so that it can be wound back with the emulator.
extern Probe probe;

// Each register write and each new sample also goes to `output`, if that has a file.
void probe_begin(const Image *program, bool wants_profile, const Output *output);
void probe_end(uint64_t clock);
// The cycles in which a frame must end, to be no later than it is.
uint64_t probe_budget(FrameCost cost);

// What happens, in order of time. EmulatorProbe describes each.
void probe_reset(bool in_reset);
void probe_video(uint64_t clock, bool blanking, bool shown_list);
void probe_sleep(uint64_t clock, bool sleeping);
void probe_write(uint64_t clock, uint32_t address, uint32_t value);
void probe_pads_read(uint64_t clock);
void probe_stack(uint32_t pc, uint32_t sp);
void probe_sample(uint64_t clock, int16_t sample);
void probe_pc(uint64_t clock, uint32_t pc);
bool probe_wants_pc(void);

// An address to look up among the image's functions: none of them, if another program has that one.
static inline uint32_t probe_named(uint32_t pc) {
    return probe.runs_kept_game ? UINT32_MAX : pc;
}

// Follows the program's frames, its stack and its end.
#include "run/probe.h"

#include <inttypes.h>

#include "hal/reg.h"
#include "run/profile.h"

Probe probe;
static const Image *image;
static const Output *trace;
static bool profiling;

void probe_begin(const Image *program, bool wants_profile, const Output *output) {
    probe = (Probe){.in_reset = true, .frame.is_load = true};
    image = program;
    trace = output;
    profiling = wants_profile;
    if (profiling) {
        profile_begin(image);
    }
}

// Gives the clocks so far to the instruction that has held them. Sleep is no part of a frame.
static void profile_until(uint64_t clock) {
    const bool rests = probe.cpu.sleeping && probe.frame.begun && !probe.frame.is_load;
    if (profiling && probe.cpu.running && !probe.exited && !rests) {
        profile_count(probe_named(probe.cpu.pc), clock - probe.cpu.profiled);
    }
    probe.cpu.profiled = clock;
}

void probe_end(uint64_t clock) {
    profile_until(clock);
}

uint64_t probe_budget(FrameCost cost) {
    return cost.is_late ? probe.picture_cycles : probe.blanking_cycles;
}

static uint64_t awake_cycles(uint64_t clock) {
    return (probe.cpu.sleeping ? probe.cpu.since : clock) - probe.cpu.slept;
}

void probe_sleep(uint64_t clock, bool sleeping) {
    profile_until(clock);
    probe.cpu.slept += probe.cpu.sleeping ? clock - probe.cpu.since : 0;
    probe.cpu.since = clock;
    probe.cpu.sleeping = sleeping;
}

static void begin_frame(uint64_t clock) {
    if (!probe.frame.begun) {
        probe.frame.begun = true;
        probe.frame.began = clock;
        probe.frame.waited = clock == probe.video.blanking_began;
        profile_begin_frame();
    }
}

static void end_frame(uint64_t clock) {
    if (!probe.frame.begun || probe.frame.is_load) {
        return;
    }
    probe.frame.is_late = !probe.video.blanking || probe.frame.began != probe.video.blanking_began;
    uint64_t cycles = probe.frame.is_late ? awake_cycles(clock) - probe.frame.awake_at_swap
                                          : clock - probe.frame.began;
    probe.last = (FrameCost){probe.swaps, cycles, probe.frame.is_late};
    bool is_slowest = cycles > probe.slowest.cycles;
    if (is_slowest) {
        probe.slowest = probe.last;
    }
    probe.play_frames++;
    probe.late_frames += probe.frame.is_late;
    profile_end_frame(is_slowest);
}

static void note_swap(uint64_t clock) {
    // A frame that waits for blanking and outlasts it must miss one swap. The next need not.
    const bool may_miss = probe.frame.waited && !probe.frame.follows_miss;
    probe.slow_frames += probe.frame.is_late && probe.frame.swaps_missed > may_miss;
    probe.frame.follows_miss = probe.frame.is_late && probe.frame.swaps_missed;
    probe.frame.swaps_missed = 0;
    probe.frame.awake_at_swap = awake_cycles(clock);
    probe.input_frame = ++probe.swaps;
    probe.swap_asked = probe.frame.begun = probe.frame.is_load = probe.frame.is_late = false;
}

void probe_reset(bool in_reset) {
    probe.in_reset = in_reset;
    if (in_reset) {
        probe.heap_end = probe.lent_bytes = 0;
        probe.runs_kept_game = false;
        probe.frame.is_load = true;
        probe.swap_asked = probe.video.blanking = probe.video.list = false;
    }
}

void probe_video(uint64_t clock, bool blanking, bool shown_list) {
    if (probe.in_reset) {
        return;
    }
    profile_until(clock);
    if (blanking && !probe.video.blanking) {
        probe.picture_cycles = clock - probe.video.blanking_began;
        probe.video.blanking_began = clock;
        begin_frame(clock);
    } else if (probe.video.blanking && !blanking) {
        probe.blanking_cycles = clock - probe.video.blanking_began;
        if (shown_list != probe.video.list) {
            note_swap(clock);
        } else {
            probe.frame.swaps_missed++;
        }
    }
    probe.video.blanking = blanking;
    probe.video.list = shown_list;
}

static void note_command(uint64_t clock, uint32_t command) {
    probe.frame.is_load |= command & VIDEO_COMMAND_HIDE;
    if ((command & VIDEO_COMMAND_SWAP) && !probe.swap_asked) {
        probe.swap_asked = true;
        end_frame(clock);
    }
}

static uint32_t stack_top(void) {
    return image->ram_bytes - probe.lent_bytes;
}

void probe_write(uint64_t clock, uint32_t address, uint32_t value) {
    // Until reset has taken hold, the bus is as random as the rest.
    if (probe.in_reset) {
        return;
    }
    profile_until(clock);
    if (trace->file) {
        fprintf(trace->file, "%" PRIu64 " write %08x %08x\n", clock, address, value);
    }
    switch (address) {
    case VIDEO_COMMAND:
        note_command(clock, value);
        break;
    case VIDEO_SPRITES: // under way by now, even in a program that reads no pads
        begin_frame(clock);
        break;
    case SYSTEM_BOOT:
        if (FROM_FIELD(SYSTEM_BOOT_KEY, value) == SYSTEM_RESTART_KEY) {
            probe.runs_kept_game = value & SYSTEM_BOOT_LOAD;
        }
        break;
    case SYSTEM_EXIT:
        probe.exited = true;
        probe.exited_at = clock;
        probe.status = (int32_t)value;
        break;
    case SYSTEM_STACK_FLOOR:
        probe.stack_room = probe.heap_end ? probe.stack_room : stack_top() - value;
        probe.heap_end = value;
        break;
    case VIDEO_LEND:
        probe.lent_bytes = value % (FACTS_MOST_LENT + 1) * FACTS_BANK_BYTES;
        break;
    case SYSTEM_TRAP_PC:
        probe.trap_pc = value;
        break;
    case SYSTEM_TRAP_VALUE:
        probe.trap_value = value;
        break;
    case SYSTEM_TRAP_CAUSE:
        probe.trapped = true;
        probe.trap_cause = value;
        break;
    default:
        break;
    }
}

// A program that has fallen behind starts its next frame without waiting for blanking.
void probe_pads_read(uint64_t clock) {
    if (!probe.in_reset) {
        profile_until(clock);
        probe.input_frame = probe.swaps + 1;
        begin_frame(clock);
    }
}

static void note_stack(uint32_t sp) {
    uint32_t depth = stack_top() - sp;
    uint32_t floor = probe.heap_end;
    if (depth > probe.stack_peak) {
        probe.stack_peak = depth;
    }
    if (sp < floor && floor - sp > probe.stack_excess) {
        probe.stack_excess = floor - sp;
    }
}

// A value that the very next instruction changes was only half of a long constant.
void probe_stack(uint32_t pc, uint32_t sp) {
    if (pc != probe.last_push.pc + 4 && probe.last_push.sp - 1 < stack_top()) {
        note_stack(probe.last_push.sp);
    }
    probe.last_push.pc = pc;
    probe.last_push.sp = probe.in_reset || pc < RAM_BOOT_BYTES ? 0 : sp;
}

void probe_sample(uint64_t clock, int16_t sample) {
    if (trace->file && sample != probe.sample && !probe.in_reset && !probe.exited) {
        fprintf(trace->file, "%" PRIu64 " sample %d\n", clock, sample);
        probe.sample = sample;
    }
}

// A profile begins with the first instruction.
void probe_pc(uint64_t clock, uint32_t pc) {
    profile_until(clock);
    probe.cpu.pc = pc;
    probe.cpu.running = !probe.in_reset;
}

bool probe_wants_pc(void) {
    return profiling;
}

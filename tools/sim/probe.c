// Follows the program's frames, its stack and its end, from what probe.sv reports.
#include "sim/probe.h"

#include <string.h>

#include "regs.h"
#include "sim/fpga.h"
#include "sim/profile.h"

static Probe probe = {.in_reset = true};
static const Image *image;
static bool profiling, following_pc;

static struct {
    bool blanking, list;
    uint64_t blanking_began;
} video;

static struct {
    bool begun, is_load, is_late, follows_late;
    uint64_t began, awake_at_swap;
    long swaps_missed;
} frame = {.is_load = true};

static struct {
    bool sleeping;
    uint64_t since, slept;
} cpu;

static struct {
    uint32_t pc, sp;
} last_push;

const Probe *probe_begin(const Image *program, bool wants_profile, bool follows_pc) {
    image = program;
    profiling = wants_profile;
    following_pc = profiling || follows_pc;
    if (profiling) {
        profile_begin(image);
    }
    return &probe;
}

static uint64_t awake_cycles(void) {
    return (cpu.sleeping ? cpu.since : fpga_clocks()) - cpu.slept;
}

void probe_sleep(uint8_t is_sleeping) {
    cpu.slept += cpu.sleeping ? fpga_clocks() - cpu.since : 0;
    cpu.since = fpga_clocks();
    cpu.sleeping = is_sleeping;
}

static void begin_frame(void) {
    if (!frame.begun) {
        frame.begun = true;
        frame.began = fpga_clocks();
        profile_begin_frame();
    }
}

static void end_frame(void) {
    if (!frame.begun || frame.is_load) {
        return;
    }
    frame.is_late = !video.blanking || frame.began != video.blanking_began;
    uint64_t cycles =
        frame.is_late ? awake_cycles() - frame.awake_at_swap : fpga_clocks() - frame.began;
    bool is_slowest = cycles > probe.slowest_cycles;
    if (is_slowest) {
        probe.slowest_cycles = cycles;
        probe.slowest_frame = probe.swaps;
        probe.slowest_is_late = frame.is_late;
    }
    probe.play_frames++;
    probe.late_frames += frame.is_late;
    profile_end_frame(is_slowest);
}

static void note_swap(void) {
    // Falling one picture behind must miss one swap. Staying there need not.
    probe.slow_frames += frame.is_late && frame.swaps_missed > !frame.follows_late;
    frame.follows_late = frame.is_late;
    frame.swaps_missed = 0;
    frame.awake_at_swap = awake_cycles();
    probe.input_frame = ++probe.swaps;
    probe.swap_asked = frame.begun = frame.is_load = frame.is_late = false;
}

void probe_state(uint8_t in_reset, uint8_t in_blanking, uint8_t shown_list) {
    if (in_reset) {
        frame.is_load = true;
        probe.swap_asked = false;
    } else if (in_blanking && !video.blanking) {
        probe.picture_cycles = fpga_clocks() - video.blanking_began;
        video.blanking_began = fpga_clocks();
        begin_frame();
    } else if (video.blanking && !in_blanking) {
        probe.blanking_cycles = fpga_clocks() - video.blanking_began;
        if (shown_list != video.list) {
            note_swap();
        } else {
            frame.swaps_missed++;
        }
    }
    probe.in_reset = in_reset;
    video.blanking = in_blanking;
    video.list = shown_list;
}

static void note_command(uint32_t command) {
    frame.is_load |= command & VIDEO_COMMAND_HIDE;
    if ((command & VIDEO_COMMAND_SWAP) && !probe.swap_asked) {
        probe.swap_asked = true;
        end_frame();
    }
}

void probe_write(unsigned address, unsigned value) {
    // Until reset has taken hold, the bus is as random as the rest.
    switch (probe.in_reset ? REG_BASE - 1 : address) {
    case VIDEO_COMMAND:
        note_command(value);
        break;
    case SYSTEM_EXIT:
        probe.exited = true;
        probe.status = (int32_t)value;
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
void probe_pads_read(void) {
    if (!probe.in_reset) {
        probe.input_frame = probe.swaps + 1;
        begin_frame();
    }
}

// A value that the very next instruction changes was only half of a long constant.
void probe_stack(unsigned at, unsigned sp) {
    uint32_t depth = image->ram_bytes - last_push.sp;
    if (at != last_push.pc + 4 && depth < image->ram_bytes && depth > probe.stack_peak) {
        probe.stack_peak = depth;
    }
    last_push.pc = at;
    last_push.sp = probe.in_reset || at < RAM_BOOT_BYTES ? 0 : sp;
}

uint8_t probe_wants_pc(void) {
    return following_pc;
}

void probe_pc(unsigned at) {
    static const uint8_t WFI[] = {0x73, 0x00, 0x50, 0x10};
    probe.asleep =
        !video.blanking && at < image->ram_bytes && !memcmp(&image->ram[at], WFI, sizeof WFI);
    if (profiling && !(cpu.sleeping && frame.begun && !frame.is_load)) {
        profile_count(at);
    }
}

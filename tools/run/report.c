// Puts a run's findings into words.
#include "run/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/output.h"
#include "frontend/session.h"

#define ERASE_LINE "\r\033[K"
#define INTERRUPT_BIT 0x80000000u

enum { LOGGED_PROGRESS_S = 10 };

static bool progress_showing;

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

// On a terminal, one line that is rewritten; in a log, a new line now and then.
void report_progress(void) {
    static time_t last;
    bool on_terminal = isatty(STDERR_FILENO);
    last = last ? last : time(NULL);
    if (!session_frames() || time(NULL) - last < (on_terminal ? 1 : LOGGED_PROGRESS_S)) {
        return;
    }
    last = time(NULL);
    progress_showing = on_terminal;
    const char *goal = option_text("FRAMES");
    fprintf(stderr, "%sframe %ld%s%s, %.1f frames/s%s", on_terminal ? ERASE_LINE : "",
            session_frames(), goal ? " of " : "", goal ? goal : "",
            (double)session_frames() / cpu_seconds(), on_terminal ? "\r" : "\n");
}

static void write_figures(uint64_t cycles) {
    Output report = session_output("REPORT");
    if (report.file) {
        fprintf(report.file, "frames %ld\ncycles %" PRIu64 "\ncpu_seconds %.3f\n", session_frames(),
                cycles, cpu_seconds());
        fprintf(report.file, "slowest_frame %ld\nslowest_frame_cycles %" PRIu64 "\n",
                probe.slowest.frame, probe.slowest.cycles);
        fprintf(report.file, "blanking_cycles %" PRIu64 "\nlate_frames %ld\nstack_peak %u\n",
                probe.blanking_cycles, probe.late_frames, probe.stack_peak);
        fprintf(report.file, "slow_frames %ld\nrepeated_pictures %ld\nblack_pictures %ld\n",
                probe.slow_frames, session_repeated_pictures(), session_black_pictures());
        fprintf(report.file, "stack_room %u\n", probe.stack_room);
        output_flush(&report);
    }
}

static void print_figures(uint64_t cycles) {
    fprintf(stderr, "%ld frames, %" PRIu64 " cycles, %.1f frames/s\n", session_frames(), cycles,
            (double)session_frames() / cpu_seconds());
    if (probe.slowest.cycles) {
        fprintf(stderr,
                "slowest frame of play: %" PRIu64 " cycles (frame %ld) of the %" PRIu64 " in %s\n",
                probe.slowest.cycles, probe.slowest.frame, probe_budget(probe.slowest),
                probe.slowest.is_late ? "a whole picture" : "blanking");
        fprintf(stderr,
                "frames of play: %ld on time, %ld a picture late at 60 Hz, %ld below 60 Hz\n",
                probe.play_frames - probe.late_frames, probe.late_frames - probe.slow_frames,
                probe.slow_frames);
    }
    fprintf(stderr, "pictures between frames: %ld repeated, %ld black\n",
            session_repeated_pictures(), session_black_pictures());
    fprintf(stderr, "stack peak: %u bytes of the %u free\n", probe.stack_peak, probe.stack_room);
}

void report_summary(const Image *image, uint64_t cycles) {
    if (progress_showing) {
        fputs(ERASE_LINE, stderr);
    }
    write_figures(cycles);
    if (session_frames() && !report_failure(image)) {
        print_figures(cycles);
    }
}

static const char *cause_name(uint32_t cause) {
    static const char *const NAMES[] = {
        "misaligned jump",  "fetch from outside RAM", "illegal instruction",
        "breakpoint",       "misaligned load",        "load from a bad address",
        "misaligned store", "store to a bad address", [11] = "ecall",
    };
    if (cause & INTERRUPT_BIT) {
        return "interrupt with no handler";
    }
    return cause < sizeof NAMES / sizeof *NAMES && NAMES[cause] ? NAMES[cause] : "unknown cause";
}

const char *report_failure(const Image *image) {
    if (probe.stack_excess) {
        return format("stack overflow: it went %u bytes into the heap or the variables; make large "
                      "arrays static, or recurse less deeply",
                      probe.stack_excess);
    }
    if (probe.trapped) {
        uint32_t index = image_function_at(image, probe_named(probe.trap_pc));
        const bool in_cartridge =
            probe.trap_value - CART_DATA_BASE < image->cartridge.header.data.bytes;
        return format("trap: %s at 0x%08x%s%s (mcause %u, mtval 0x%08x)%s",
                      cause_name(probe.trap_cause), probe.trap_pc, index ? " in " : "",
                      index ? image->functions[index].name : "", probe.trap_cause, probe.trap_value,
                      in_cartridge ? "; that is in the cartridge, so use cart_read()" : "");
    }
    return probe.status ? format("the program ended with status %d", probe.status) : NULL;
}

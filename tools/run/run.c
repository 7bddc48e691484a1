// Loads the program, keeps LOG, and says when and how a run ends.
#include "run/run.h"

#include <inttypes.h>
#include <signal.h>

#include "cart/slot.h"
#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/window.h"
#include "library/library.h"
#include "run/flash_files.h"
#include "run/profile.h"
#include "run/report.h"
#include "run/terminal.h"

static struct {
    Image image;
    Output log, trace;
    uint64_t limit;
    bool stays;
} run;

static volatile sig_atomic_t stop_wanted;

static void note_signal(int number) {
    (void)number;
    stop_wanted = true;
    window_interrupted = true;
}

static const char *required(const char *name) {
    if (!option_text(name)) {
        fail("%s= is missing; make gives it", name);
    }
    return option_text(name);
}

void run_begin(SessionKind kind) {
    run.limit = option_number("CYCLES", 1, INT64_MAX, INT64_MAX);
    run.stays = option_number("STAY", 0, 1, option_text("PTY") != NULL);
    session_begin(kind);
    run.log = session_output("LOG");
    run.trace = session_output("TRACE");
    terminal_open();
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
}

const Image *run_load(unsigned seed) {
    const EmulatorBoard board = board_from_options();
    image_free(&run.image);
    run.image = image_blank(board.ram_bytes, seed);
    image_add_rom(&run.image, required("ROM"));
    if (option_text("CART")) {
        image_add_cartridge(&run.image, option_text("CART"));
    } else {
        image_add_elf(&run.image, required("ELF"));
    }
    slot_admit(&run.image.cartridge, &board);
    probe_begin(&run.image, option_flag("PROFILE"), &run.trace);
    return &run.image;
}

void run_fit_flash(FlashModel *flash) {
    const EmulatorBoard board = board_from_options();
    slot_fit_flash(flash, &board, &run.image.cartridge);
    if (option_text("FLASH") && run.image.cartridge.header.data.bytes) {
        fail("%s: its data would overwrite FLASH=; start the launcher with PTY=, and load it",
             run.image.cartridge.name);
    }
    if (option_text("FLASH")) {
        flash_use_file(flash, option_text("FLASH"));
    }
}

void run_fill_library(FlashModel *flash, const char *usual_folder) {
    const char *folder = option_text("LIBRARY");
    const bool is_launcher = image_is_launcher(run.image.ram + IMAGE_BASE);
    if (folder && !is_launcher) {
        fail("LIBRARY= is for the launcher; leave out GAME=, or play one cartridge with CART=");
    }
    if (option_text("SHIPPED") && is_launcher && !option_text("FLASH")) {
        flash_use_folder(flash, &run.image, option_text("SHIPPED"));
    }
    if (folder || (usual_folder && is_launcher && !option_text("FLASH"))) {
        flash_use_folder(flash, &run.image, folder ? folder : usual_folder);
    }
}

uint64_t run_limit(void) {
    return probe.exited && !run.stays ? UINT64_MAX : run.limit;
}

// A program's last frame, or the crash screen, reaches the monitor only after it has ended.
bool run_program_is_over(void) {
    return probe.exited && !run.stays &&
           !(session_wants_pictures() && (probe.swap_asked || probe.swaps > session_frames()));
}

const char *run_stopped(uint64_t clock) {
    if (clock >= run_limit()) {
        return format("the program was still running after CYCLES=%" PRIu64, run.limit);
    }
    return stop_wanted ? format("interrupted at cycle %" PRIu64, clock) : NULL;
}

void run_pads_latched(uint64_t clock, Pads pads) {
    if (run.log.file) {
        fprintf(run.log.file, "%" PRIu64 " pads %04x\n", clock, pads);
    }
}

bool run_picture(uint64_t clock, const Screen *screen, Lamps lamps) {
    if (run.log.file) {
        fprintf(run.log.file, "%" PRIu64 " picture %08x leds %02x digits [%s]\n", clock,
                screen_hash(screen), lamps.leds, lamps.digits);
    }
    output_flush(&run.log);
    output_flush(&run.trace);
    probe.pictured_at = clock;
    return session_picture(screen, probe.swaps > session_frames());
}

const char *run_failure(void) {
    return run.stays ? NULL : report_failure(&run.image);
}

void run_end(uint64_t clock, const char *failure) {
    if (run_program_is_over()) { // which the two notice at different times
        clock = probe.exited_at > probe.pictured_at ? probe.exited_at : probe.pictured_at;
    }
    output_flush(&run.log);
    output_flush(&run.trace);
    probe_end(clock);
    report_summary(&run.image, clock);
    if (option_flag("PROFILE")) {
        profile_print();
    }
    session_end(failure ? failure : run_failure());
}

// `make play`: runs a board's RISC-V image in the emulator.
#include <signal.h>
#include <stdlib.h>

#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/pace.h"
#include "frontend/window.h"
#include "hal/clock.h"
#include "hal/flash_map.h"
#include "model/timing.h"
#include "play/advice.h"
#include "play/history.h"
#include "play/overlays.h"
#include "play/saving.h"
#include "run/board.h"
#include "run/run.h"
#include "run/terminal.h"

enum {
    QUIET_PICTURES = 3, // with the saves untouched, after which nothing is being saved
    MOST_SAVING_PICTURES = 600,
    RATE_PICTURES = 30, // over which a slow game's rate is taken
};

static const char *const OPTIONS[] = {RUN_OPTIONS, "NAME", "WATCH", NULL};

// All that rewinding winds back.
static struct {
    Emulator console;
    Probe probe;
    SessionPlace session;
    bool ended;
} now;

static Emulator *const console = &now.console;
static const Image *image;
static Screen screen;
static EmulatorHost host;
static History history;
static History saves_history; // a large flash's saves lie outside the emulator
static SessionPlace beginning;
static long latched_frame = -1; // whose buttons the pads are still waiting for
static volatile sig_atomic_t restart_wanted, build_failed;

// From watch.sh, after a build.
static void note_build(int number) {
    build_failed = number == SIGUSR2;
    restart_wanted |= number == SIGUSR1;
    window_interrupted = true;
}

// The keys are taken as late as can be: after the picture is shown, unless the program or LOG needs
// them first.
static void settle_pads(void) {
    if (latched_frame >= 0) {
        emulator_relatch(console, session_pads(latched_frame));
        latched_frame = -1;
    }
}

static void latch_pads(uint64_t clock) {
    latched_frame = probe.input_frame;
    if (option_text("LOG")) {
        settle_pads();
        run_pads_latched(clock, (Pads)console->held);
    }
}

static void read_pads(uint64_t clock) {
    settle_pads();
    probe_pads_read(clock);
}

static void read_rom(uint32_t pc, uint32_t address) {
    advise_on_null(image->functions[image_function_at(image, probe_named(pc))].name, pc, address);
}

static void plug_in(void) {
    host = (EmulatorHost){.picture = screen.pixels,
                          .sample = session_wants_sound() ? session_sample : NULL,
                          .serial = terminal_put,
                          .latch = latch_pads,
                          .store = save_memory_store,
                          .probe = {.video = probe_video,
                                    .sleep = probe_sleep,
                                    .pads_read = read_pads,
                                    .write = probe_write,
                                    .stack = probe_stack,
                                    .pc = probe_wants_pc() ? probe_pc : NULL,
                                    .sample = probe_sample,
                                    .rom_read = option_text("PTY") ? NULL : read_rom}};
}

static void power_up(void) {
    image = run_load(RUN_USUAL_SEED);
    emulator_power_up(console, board_from_options(), image->ram, image->ram_bytes);
    run_fit_flash(&console->saves.flash);
    probe_reset(false);
    now.ended = false;
    latched_frame = -1;
}

static int quiet_pictures;

// A game that only reads its cartridge is quiet.
static void store_and_listen(SaveMemory *saves) {
    const FlashModel *flash = &saves->flash;
    if (flash->state.busy || flash->state.address >= flash_saves_start(flash->chip->bytes)) {
        quiet_pictures = 0;
    }
    save_memory_store(saves);
}

// A save takes the program some frames. Those that it still needs pass unseen.
static void finish_saving(void) {
    const EmulatorHost unseen = {.store = store_and_listen};
    console->held = 0;
    quiet_pictures = 0;
    for (int i = 0; i < MOST_SAVING_PICTURES && quiet_pictures++ < QUIET_PICTURES; i++) {
        emulator_run(console, &unseen, NEVER);
    }
}

static void restart(void) {
    restart_wanted = false;
    finish_saving();
    power_up();
    saving_begin(&console->saves);
    session_return(beginning);
    history_forget(&history);
    history_forget(&saves_history);
    advice_forget();
}

// ---- The window.

static void paint_meter(Screen *picture) {
    overlay_meter(picture, &console->video);
}

static void paint_inspector(Screen *beside, unsigned page) {
    overlay_inspector(beside, &console->video, page);
}

static void remember(void) {
    now.probe = probe;
    now.session = session_place();
    history_keep(&history, &now, sizeof now);
    size_t bytes;
    const uint8_t *saves = save_memory_region(&console->saves, &bytes);
    history_keep(&saves_history, saves, bytes);
}

// Shows the picture that follows the moment it has gone back to. False once the user quits.
static bool wind_back(void) {
    static Emulator ahead;
    if (history_undo(&history, &now)) {
        size_t bytes;
        history_undo(&saves_history, save_memory_region(&console->saves, &bytes));
        probe = now.probe;
        session_return(now.session);
        ahead = *console;
        ahead.saves.flash.write_protected = true;
        emulator_run(&ahead, &(EmulatorHost){.picture = screen.pixels}, NEVER);
    }
    window_remark("rewinding");
    return session_show_again(&screen);
}

static void remark_on_the_game(void) {
    static long pictures, frames_before, slow_before;
    static char rate[32];
    if (++pictures % RATE_PICTURES == 0) {
        const long hz = (probe.swaps - frames_before) * PICTURE_RATE_HZ / RATE_PICTURES;
        snprintf(rate, sizeof rate, probe.slow_frames > slow_before ? "slow, %ld Hz" : "", hz);
        frames_before = probe.swaps;
        slow_before = probe.slow_frames;
    }
    const char *end = probe.status || probe.trapped ? "crashed" : "ended";
    window_remark(build_failed ? "the build failed" : now.ended ? end : rate);
}

// ---- The run.

// A window stays open on a crash, to be read or rewound; and on any end, for the next build.
static bool is_over(void) {
    if (run_program_is_over() && !now.ended) {
        now.ended = true;
        const bool lingers = option_flag("WATCH") ||
                             (session_has_window() && !option_text("FRAMES") && run_failure());
        if (!lingers) {
            return true;
        }
        fprintf(stderr, "%s\n", run_failure() ? run_failure() : "the program has ended");
    }
    return false;
}

static bool has_an_end(void) {
    return option_text("FRAMES") || option_text("CYCLES") || option_text("PTY") ||
           option_text("WATCH");
}

static void advise(void) {
    advise_on_sprites(&console->video, session_frames());
    if (probe.slow_frames) {
        advise_on_speed(probe.slowest.frame, probe.slowest.cycles, probe.picture_cycles);
    }
    if (session_frames() == PICTURE_RATE_HZ && !session_has_window() && !has_an_end()) {
        advise_on_window();
    }
    remark_on_the_game();
}

static void take_serial_input(void) {
    uint8_t bytes[UART_CABLE_BYTES];
    emulator_serial_send(console, bytes, terminal_get(bytes, emulator_serial_room(console)));
}

// Runs for a millisecond at most. False when the user or FRAMES has had enough.
static bool run_a_little(bool keeps_history) {
    const uint64_t soon = console->now + MS_CLOCKS;
    const bool complete = emulator_run(console, &host, soon < run_limit() ? soon : run_limit());
    take_serial_input();
    if (!complete || (run_program_is_over() && !now.ended)) {
        return true;
    }
    advise();
    const bool goes_on = run_picture(console->now, &screen, board_lamps(console->panel));
    settle_pads();
    if (keeps_history) {
        remember();
    }
    return goes_on;
}

// Returns why the run was stopped, if that is a failure.
static const char *play(void) {
    // Whatever is at the other end of a serial cable lives in real time, and cannot be wound back.
    const bool is_wired = option_text("PTY"), rewinds = session_has_window() && !is_wired;
    const bool needs_pace = !session_has_window() && (is_wired || option_flag("WATCH"));
    window_offer((WindowTools){paint_meter, paint_inspector, rewinds});
    Pace pace = {0};
    const char *failure = NULL;
    for (bool goes_on = true; goes_on && !failure && !is_over();) {
        if (restart_wanted) {
            restart();
        }
        const uint64_t before = console->now;
        goes_on = window_is_held(WINDOW_REWIND) ? wind_back() : run_a_little(rewinds);
        if (needs_pace) {
            pace.period_s = (double)(console->now - before) / SYSTEM_CLOCK_HZ;
            pace_wait(&pace);
        }
        failure = run_stopped(console->now);
    }
    return failure;
}

int main(int argc, char **argv) {
    options_read(argc, argv, OPTIONS);
    if (option_flag("WATCH")) {
        signal(SIGUSR1, note_build);
        signal(SIGUSR2, note_build);
    }
    power_up();
    const char *name = option_text("CART") ? image->cartridge.header.title : option_text("NAME");
    run_begin((SessionKind){.title = name ? format("rvcade: %s", name) : "rvcade",
                            .interactive = true,
                            .real_time = true,
                            .picture_clocks = emulator_picture_clocks(console)});
    saving_begin(&console->saves);
    run_fill_library(&console->saves.flash, usual_library());
    beginning = session_place();
    plug_in();

    const char *failure = play();
    const uint64_t clocks = console->now;
    finish_saving();
    run_end(clocks, failure);
    return EXIT_SUCCESS;
}

// The RTL simulator: runs a program on a board's own top, with models of the devices on its pins.
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

#include "common/fail.h"
#include "frontend/options.h"
#include "run/report.h"
#include "run/run.h"
#include "sim/player.h"
#include "sim/testbench.h"

enum { USUAL_WAVE_CYCLES = 100000 };

static const char *const OPTIONS[] = {RUN_OPTIONS, "PAD",         "VIA",   "RESET", "SEED",
                                      "LOCK",      "CHECK",       "STUCK", "COLD",  "WAVE",
                                      "WAVE_FROM", "WAVE_CYCLES", NULL};

static volatile sig_atomic_t reset_wanted;

static void note_reset(int number) {
    (void)number;
    reset_wanted = true;
}

static void power_up(void) {
    int seed = (int)option_number("SEED", 0, INT32_MAX, RUN_USUAL_SEED);
    const Image *image = run_load(seed);
    run_begin((SessionKind){.title = "rvcade on the RTL"});
    testbench_power_up(image, seed);

    const char *wave = option_text("WAVE");
    if (wave && !fpga_record(wave, option_number("WAVE_FROM", 0, INT64_MAX, 0),
                             option_number("WAVE_CYCLES", 1, INT64_MAX, USUAL_WAVE_CYCLES))) {
        fail("%s: cannot write the waveform there", wave);
    }
}

static void give_input(void) {
    static Pads held;
    Pads pads = session_pads(probe.input_frame);
    if (pads != held) {
        player_hold(held = pads);
    }
    if (reset_wanted) {
        reset_wanted = false;
        player_press_reset();
    }
}

// False when the session has had all the frames that it wants.
static bool take_picture(const Screen *screen) {
    long frames = session_frames();
    bool goes_on = run_picture(fpga_clocks(), screen, testbench_lamps());
    if (session_frames() > frames && frames + 1 == option_number("RESET", 1, INT32_MAX, 0)) {
        player_press_reset();
    }
    report_progress();
    return goes_on;
}

// Returns why the run was stopped, if that is a failure.
static const char *simulate(void) {
    const char *failure = NULL;
    while (!failure && !run_program_is_over()) {
        give_input();
        const Screen *screen = testbench_run(run_limit());
        testbench_set_running(!probe.in_reset);
        const char *fault = testbench_fault();
        if (fault) {
            return format("cycle %" PRIu64 ": %s", fpga_clocks(), fault);
        }
        if (screen && !run_program_is_over() && !take_picture(screen)) {
            break;
        }
        failure = run_stopped(fpga_clocks());
    }
    return failure;
}

int main(int argc, char **argv) {
    options_read(argc, argv, OPTIONS);
    signal(SIGUSR1, note_reset);
    power_up();
    const char *failure = simulate();
    testbench_power_down();
    run_end(fpga_clocks(), failure);
    return EXIT_SUCCESS;
}

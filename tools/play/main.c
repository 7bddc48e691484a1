// The desktop console: runs the program that it is linked with, on the model of the hardware.
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/session.h"
#include "hal/video.h"
#include "model/machine.h"
#include "play/board_look.h"
#include "play/saving.h"

int program_main(void);

static Screen screen;
static BoardLook look;

// Said once, since a crowded line is usually crowded for many frames.
static void warn_of_crowded_line(void) {
    static bool warned;
    const VideoModel *video = machine_video();
    unsigned listed = FROM_FIELD(VIDEO_SPRITES_COUNT, video->shown.sprites);
    listed = listed < SPRITE_COUNT ? listed : SPRITE_COUNT;
    for (int y = 0; y < VIDEO_HEIGHT && !warned; y++) {
        warned = video->sprites_kept[y] < listed;
        if (warned) {
            fprintf(stderr,
                    "frame %ld: line %d is over the sprite budget, so only the first %u of %u "
                    "sprites are drawn there; put fewer or narrower sprites on it\n",
                    session_frames(), y, video->sprites_kept[y], listed);
        }
    }
}

static void warn_of_full_list(void) {
    static bool warned;
    if (FROM_FIELD(VIDEO_SPRITES_COUNT, machine_video()->shown.sprites) > SPRITE_COUNT && !warned) {
        warned = true;
        fprintf(stderr,
                "frame %ld: there are more than %d sprites, so the later ones are left out; draw "
                "fewer, and remember that each letter is one\n",
                session_frames(), SPRITE_COUNT);
    }
}

static __attribute__((unused)) void advise_on_crash(int number) {
    static const char ADVICE[] =
        "the program crashed; to see where, add DEBUG=1 and type run, then bt\n";
    (void)!write(STDERR_FILENO, ADVICE, sizeof ADVICE - 1);
    raise(number);
}

// The sanitizers have handlers of their own, which say more.
static void catch_crashes(void) {
#ifndef __SANITIZE_ADDRESS__
    const struct sigaction once = {.sa_handler = advise_on_crash, .sa_flags = SA_RESETHAND};
    sigaction(SIGSEGV, &once, NULL);
    sigaction(SIGFPE, &once, NULL);
    sigaction(SIGABRT, &once, NULL);
#endif
}

static void show_picture(bool is_new_frame) {
    machine_draw(screen.pixels);
    board_look_apply(look, &screen);
    if (is_new_frame && session_has_window()) {
        saving_finish(); // so that closing the window, by any means, loses nothing
    }
    if (!session_picture(&screen, is_new_frame)) {
        saving_finish();
        session_end(NULL);
        exit(EXIT_SUCCESS);
    }
}

static void show_frame(void) {
    warn_of_crowded_line();
    warn_of_full_list();
    show_picture(true);
    machine_set_pads(session_pads(session_frames()));
}

static void repeat_picture(void) {
    show_picture(false);
}

int main(int argc, char **argv) {
    options_read(argc, argv, (const char *[]){"VIDEO", "COLOUR_BITS", "VRAM_BYTES", NULL});
    look = board_look_from_options();
    machine_reset();
    machine_video()->vram_bytes =
        (uint32_t)option_number("VRAM_BYTES", 1024, VIDEO_MODEL_VRAM_BYTES, VIDEO_MODEL_VRAM_BYTES);

    static char title[64];
    snprintf(title, sizeof title, "rvcade: %s", basename(argv[0]));
    session_begin((SessionKind){.title = title, .interactive = true, .real_time = true});
    saving_begin();
    machine_on_frame(show_frame);
    machine_on_repeat(repeat_picture);
    machine_on_sample(session_wants_sound() ? session_sample : NULL);
    machine_set_pads(session_pads(0));

    catch_crashes();
    int status = program_main();
    saving_finish();
    session_end(status ? format("the program ended with status %d", status) : NULL);
    return EXIT_SUCCESS;
}

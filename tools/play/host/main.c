// `make play DEBUG=1` and `CHECKED=1`: runs the program that it is linked with, on the host.
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/fail.h"
#include "engine/saves.h"
#include "frontend/options.h"
#include "frontend/session.h"
#include "model/machine.h"
#include "model/save_memory.h"
#include "play/advice.h"
#include "play/host/board_look.h"
#include "play/saving.h"

int program_main(void);

static Screen screen;
static BoardLook look;

static void show_picture(bool is_new_frame) {
    machine_draw(screen.pixels);
    board_look_apply(look, &screen);
    if (is_new_frame && session_has_window()) {
        saves_finish(); // so that closing the window, by any means, loses nothing
    }
    if (!session_picture(&screen, is_new_frame)) {
        saves_finish();
        session_end(NULL);
        exit(EXIT_SUCCESS);
    }
}

static void show_frame(void) {
    advise_on_sprites(machine_video(), session_frames());
    show_picture(true);
    machine_set_pads(session_pads(session_frames()));
}

static void repeat_picture(void) {
    show_picture(false);
}

int main(int argc, char **argv) {
    options_read(argc, argv, (const char *[]){"VIDEO", "COLOUR_BITS", NULL});
    look = board_look_from_options();
    machine_reset();

    static char title[64];
    snprintf(title, sizeof title, "rvcade: %s", basename(argv[0]));
    session_begin((SessionKind){.title = title, .interactive = true, .real_time = true});
    saving_begin(machine_saves());
    machine_on_frame(show_frame);
    machine_on_repeat(repeat_picture);
    machine_on_sample(session_wants_sound() ? session_sample : NULL);
    machine_set_pads(session_pads(0));

    int status = program_main();
    saves_finish();
    session_end(status ? format("the program ended with status %d", status) : NULL);
    return EXIT_SUCCESS;
}

// Chooses the save file, and keeps it up to date.
#include "play/saving.h"

#include <SDL.h>

#include "common/fail.h"
#include "engine/scores.h"
#include "frontend/options.h"
#include "frontend/session.h"
#include "model/machine.h"

static const char *default_file(void) {
    char *folder = SDL_GetPrefPath("", "rvcade");
    const char *path = NULL;
    if (!folder) {
        fprintf(stderr, "scores will not be kept: %s; SAVE=f names a file\n", SDL_GetError());
    } else {
        path = format("%sscores.sav", folder);
    }
    SDL_free(folder);
    return path;
}

void saving_begin(void) {
    const char *path = option_text("SAVE");
    if (!path && !option_text("FRAMES") && session_has_window()) {
        path = default_file();
    }
    save_memory_open(machine_saves(), path);
}

void saving_finish(void) {
    while (scores_status() == SCORES_SAVING) {
        machine_hurry_saves();
        scores_poll();
    }
}

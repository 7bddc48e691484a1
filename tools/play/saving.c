// Chooses the save file.
#include "play/saving.h"

#include <SDL.h>

#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/session.h"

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

void saving_begin(SaveMemory *saves) {
    static const char *path;
    path = path ? path : option_text("SAVE");
    if (!path && !option_text("FRAMES") && session_has_window()) {
        path = default_file();
    }
    save_memory_open(saves, path);
}

// Chooses the save file, and the folder of the library.
#include "play/saving.h"

#include <SDL.h>
#include <unistd.h>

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

// Any other run does the same whatever its user has kept.
static bool is_played_by_hand(void) {
    return !option_text("FRAMES") && session_has_window();
}

const char *usual_library(void) {
    char *folder = is_played_by_hand() ? SDL_GetPrefPath("", "rvcade") : NULL;
    const char *path = folder ? format("%slibrary", folder) : NULL;
    SDL_free(folder);
    return path && access(path, F_OK) == 0 ? path : NULL;
}

void saving_begin(SaveMemory *saves) {
    static const char *path;
    path = path ? path : option_text("SAVE");
    if (!path && is_played_by_hand()) {
        path = default_file();
    }
    save_memory_open(saves, path);
}

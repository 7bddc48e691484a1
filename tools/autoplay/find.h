// Finds one of the games that are linked in.
#pragma once

#include <string.h>

#include "common/fail.h"
#include "engine/game.h"

static inline const Game *find_game(const char *id) {
    for (const Game *const *game = first_game; game < end_of_games; game++) {
        if (strcmp((*game)->id, id) == 0) {
            return *game;
        }
    }
    fail("there is no game called '%s'", id);
}

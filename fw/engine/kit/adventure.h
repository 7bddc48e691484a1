// A game whose flow has Continue, and no demo or best scores. It is written as game.h says, but
// without NAME_autoplay:
//
//     typedef struct {
//         Round round;
//         struct { uint8_t room, keys; } progress;
//         ...
//     } State;
//
//     ADVENTURE(my, State, .id = GAME_ID, .title = "Mine", SAVED(State, progress, 1));
//
// Continue fills in the saved member of a zeroed state before NAME_start runs, and New game leaves
// it zero. So NAME_start builds the scene from that member. Without SAVED there is no Continue.
#pragma once

#include "engine/game.h"
#include "engine/saves.h"

#define ADVENTURE(name, State, ...) GAME_IN_FLOW(adventure_flow, name, State, __VA_ARGS__)

// Names the member that is saved, which may hold no pointer. A save of another version is not
// offered. One that is shorter is, so members can be added at the end in the same version.
#define SAVED(State, member, version)                                                              \
    .saved_at = offsetof(State, member), .saved_version = (version),                               \
    .saved_bytes = sizeof(struct {                                                                 \
        _Static_assert(sizeof((State *)0)->member <= SAVED_GAME_MOST_BYTES,                        \
                       "a saved game can have 2,048 bytes");                                       \
        char bytes[sizeof((State *)0)->member];                                                    \
    })

// Saves that member as it is at the end of this frame.
static inline void round_save(Round *round) {
    round->must_save = true;
}

// What the menus say. One that is left NULL stays in English.
typedef struct AdventureWords {
    const char *continue_game, *new_game;
    const char *start_over, *keep_game; // asked before a new game, if there is a saved one
    const char *paused, *carry_on, *quit;
    const char *game_over, *the_end;
    const char *not_saved;
} AdventureWords;

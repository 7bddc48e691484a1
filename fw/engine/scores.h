// High scores, kept for each game in the board's flash. See docs/saves.md.
#pragma once

#include "engine/saves.h"

enum { SCORES_KEPT = 5 };

// A table is best first, and a score of 0 points is an empty place.
typedef struct {
    int points;
    char initials[3];
} Score;

typedef enum {
    SCORES_SAVED = SAVE_DONE,
    SCORES_SAVING = SAVE_PENDING,
    SCORES_NOT_SAVED = SAVE_FAILED,
} ScoresStatus;

// Gets a game's table, which is empty if the game has none or the flash cannot be read.
void scores_load(const char *game_id, Score table[SCORES_KEPT]);

// Replaces a game's table. It returns at once, and scores_load() sees the new table at once.
void scores_save(const char *game_id, const Score table[SCORES_KEPT]);

// Of all the tables and saved games, or of one game's table.
ScoresStatus scores_status(void);
ScoresStatus scores_status_of(const char *game_id);

// For a program that presents no frames.
static inline void scores_poll(void) {
    saves_poll();
}

// High scores, kept for each game in the board's flash or EEPROM. docs/saves.md has the format.
#pragma once

#include "engine/saves.h"

enum { SCORES_KEPT = 5 };

// A table is best first, and a score of 0 points is an empty place.
typedef struct {
    uint16_t points;
    char initials[3];
} Score;

typedef enum {
    SCORES_SAVED,     // every table is in the memory, and has been read back
    SCORES_SAVING,    // scores_poll() has work left
    SCORES_NOT_SAVED, // the memory is missing, faulty, full or a newer release's
} ScoresStatus;

// Gets a game's table, which is empty if the game has none or the memory cannot be read.
void scores_load(const char *game_id, Score table[SCORES_KEPT]);

// Replaces a game's table. It returns at once, and scores_load() sees the new table at once.
void scores_save(const char *game_id, const Score table[SCORES_KEPT]);

// Does a little of the slow work of saving. Presenting a frame calls it, and a program that ends
// does the rest.
void scores_poll(void);

// Of all the tables, or of one game's.
ScoresStatus scores_status(void);
ScoresStatus scores_status_of(const char *game_id);

// Forgets all that is not in the memory, as a reset does. For tests on the host.
void scores_reset(void);

#include "engine/scores.h"

#include <string.h>

#include "engine/save_cache.h"

_Static_assert(sizeof(Score[SCORES_KEPT]) == sizeof(SaveTable), "a table is stored as it is");

static struct {
    HeldRecord held;
    SaveTable table;
} records[8];

static const SaveCache cache = {records, sizeof *records, sizeof records / sizeof *records, false};

void scores_load(const char *game_id, Score table[SCORES_KEPT]) {
    SaveTable stored = {0};
    cache_load(&cache, game_id, 0, &stored, sizeof stored);
    memcpy(table, &stored, sizeof stored);
}

void scores_save(const char *game_id, const Score table[SCORES_KEPT]) {
    SaveTable stored;
    memcpy(&stored, table, sizeof stored);
    for (int i = 0; i < SCORES_KEPT; i++)
        stored.scores[i].initials[sizeof table->initials] = 0; // a Score's padding
    cache_save(&cache, game_id, 0, &stored, sizeof stored);
}

ScoresStatus scores_status(void) {
    return (ScoresStatus)cache_status_of_all();
}

ScoresStatus scores_status_of(const char *game_id) {
    return (ScoresStatus)cache_status(&cache, game_id);
}

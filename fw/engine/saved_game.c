#include "engine/save_cache.h"

#include "hal/mistake.h"

_Static_assert((int)SAVED_GAME_MOST_BYTES == SAVE_MOST_BYTES, "a saved game is one record");

// Two, so that a game may save again while its last save is being written.
static struct {
    HeldRecord held;
    uint8_t data[SAVED_GAME_MOST_BYTES];
} records[2];

static const SaveCache cache = {records, sizeof *records, sizeof records / sizeof *records, true};

void saved_game_save(const char *id, uint16_t version, const void *data, size_t bytes) {
    REQUIRE(bytes <= SAVED_GAME_MOST_BYTES, "a saved game has at most %d bytes, not %d",
            SAVED_GAME_MOST_BYTES, (int)bytes);
    cache_save(&cache, id, version, data, bytes);
}

size_t saved_game_load(const char *id, uint16_t version, void *data, size_t most) {
    return cache_load(&cache, id, version, data,
                      most < SAVED_GAME_MOST_BYTES ? most : SAVED_GAME_MOST_BYTES);
}

SaveStatus saved_game_status(const char *id) {
    return cache_status(&cache, id);
}

// Holds one saved game in RAM. It does not reach the flash yet.
#include "engine/saves.h"

#include <string.h>

#include "engine/scores_format.h"
#include "hal/mistake.h"

static struct {
    uint32_t key;
    uint16_t version, bytes;
    uint8_t data[SAVED_GAME_MOST_BYTES];
} held;

static uint32_t key_of(const char *id) {
    return scores_checksum(0, id, strlen(id));
}

void saved_game_save(const char *id, uint16_t version, const void *data, size_t bytes) {
    REQUIRE(bytes <= SAVED_GAME_MOST_BYTES, "a saved game has at most 2048 bytes");
    if (saves_read_only)
        return;
    held.key = key_of(id);
    held.version = version;
    held.bytes = (uint16_t)bytes;
    if (bytes)
        memcpy(held.data, data, bytes);
}

size_t saved_game_load(const char *id, uint16_t version, void *data, size_t most) {
    if (held.key != key_of(id) || held.version != version || held.bytes > most)
        return 0;
    memcpy(data, held.data, held.bytes);
    return held.bytes;
}

SaveStatus saved_game_status(const char *id) {
    return held.key == key_of(id) ? SAVE_FAILED : SAVE_DONE;
}

void saves_poll(void) {
    scores_poll();
}

void saves_finish(void) {
    while (scores_status() == SCORES_SAVING)
        scores_poll();
}

void saves_tidy(void) {
}

void saves_reset(void) {
    scores_reset();
    memset(&held, 0, sizeof held);
}

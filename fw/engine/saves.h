// Saved games: up to 2 KiB of a game's own data under an id, in the flash that also keeps the
// scores. If the power goes during a save, the old data or the new is there afterwards.
//
//     if (!saved_game_load("quest", 1, &hero, sizeof hero)) { ... a new game ... }
//     saved_game_save("quest", 1, &hero, sizeof hero);
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SAVED_GAME_MOST_BYTES = 2048 };

typedef enum {
    SAVE_DONE,    // it is in the flash, and has been read back
    SAVE_PENDING, // saves_poll() has work left
    SAVE_FAILED,  // the flash is missing, faulty, full or not ours; it lasts until power-off
} SaveStatus;

// Replaces what is saved under `id`, whatever its version; 0 bytes delete it. It takes a copy and
// returns at once, and saved_game_load() sees the new data at once. Save no pointers.
void saved_game_save(const char *id, uint16_t version, const void *data, size_t bytes);

// Copies what is saved under `id` to `data`, and returns its size. That is 0, and `data` is left as
// it was, if there is nothing, or it has another version or more than `most` bytes.
size_t saved_game_load(const char *id, uint16_t version, void *data, size_t most);

SaveStatus saved_game_status(const char *id);

// The rest is for scores too.

// Does a little of the slow work of saving. Presenting a frame calls it.
void saves_poll(void);

// Waits until nothing is pending. A program that ends calls it.
void saves_finish(void);

// Makes room for later saves, so that none has to erase the flash while a game is reading it. It
// nearly always returns at once, and otherwise takes seconds: call it while the screen is dark.
void saves_tidy(void);

// While this is set, saving does nothing. The engine sets it for a game's title and demo.
extern bool saves_read_only;

// Forgets all that is not in the flash, as switching off does. For tests on the host.
void saves_reset(void);

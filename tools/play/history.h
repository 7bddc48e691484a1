// The recent states of a block of plain data, for rewinding. Only the words that changed are kept,
// and the oldest states give way to new ones.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HISTORY_CHANGES = 1 << 22 }; // a few minutes of a game

// Start from `History history = {0}`.
typedef struct {
    uint64_t *latest; // the last state that was kept
    size_t words;
    struct HistoryChange {
        size_t index; // `words` marks the start of a state's changes
        uint64_t old;
    } *changes; // a ring
    size_t oldest, end;
    bool has_latest;
} History;

// Every state has the same size, a multiple of 8 bytes and far less than the history's.
void history_keep(History *history, const void *state, size_t bytes);
// Gives the state before the last that was kept, and forgets the last. False if there is none.
bool history_undo(History *history, void *state);
void history_forget(History *history);

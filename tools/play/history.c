// Keeps, for each state, what it takes to turn it back into the one before.
#include "play/history.h"

#include <string.h>

#include "common/fail.h"

static struct HistoryChange *change_at(const History *history, size_t place) {
    return &history->changes[place % HISTORY_CHANGES];
}

static void add(History *history, size_t index, uint64_t old) {
    if (history->end - history->oldest == HISTORY_CHANGES) {
        do {
            history->oldest++;
        } while (change_at(history, history->oldest)->index != history->words);
    }
    *change_at(history, history->end++) = (struct HistoryChange){index, old};
}

void history_keep(History *history, const void *state, size_t bytes) {
    if (!history->changes) {
        history->words = bytes / sizeof *history->latest;
        history->latest = allocate(1, bytes);
        history->changes = allocate(HISTORY_CHANGES, sizeof *history->changes);
    }
    if (!history->has_latest) {
        history->has_latest = true;
        memcpy(history->latest, state, bytes);
        return;
    }
    add(history, history->words, 0);
    for (size_t i = 0; i < history->words; i++) {
        uint64_t word;
        memcpy(&word, (const char *)state + i * sizeof word, sizeof word);
        if (word != history->latest[i]) {
            add(history, i, history->latest[i]);
            history->latest[i] = word;
        }
    }
}

bool history_undo(History *history, void *state) {
    if (history->end == history->oldest) {
        return false;
    }
    for (const struct HistoryChange *change;
         (change = change_at(history, --history->end))->index != history->words;) {
        history->latest[change->index] = change->old;
    }
    memcpy(state, history->latest, history->words * sizeof *history->latest);
    return true;
}

void history_forget(History *history) {
    history->oldest = history->end;
    history->has_latest = false;
}

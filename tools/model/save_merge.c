// Joins the saves of two consoles that share a file. Scores add up; of two saved games with one id,
// the later is kept.
#include <string.h>

#include "model/save_records.h"

static bool are_same(const SaveRecord *a, const SaveRecord *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static SaveTable table_of(const SaveRecord *record) {
    SaveTable table;
    memcpy(&table, record->data, sizeof table);
    return table;
}

// Empties one place in the table that holds this score, if there is one.
static bool take_out(SaveTable *table, const SaveScore *score) {
    for (SaveScore *place = table->scores; place < table->scores + SAVE_SCORES; place++)
        if (memcmp(place, score, sizeof *score) == 0) {
            *place = (SaveScore){0};
            return true;
        }
    return false;
}

static void rank(SaveTable *table, SaveScore score) {
    for (SaveScore *place = table->scores; place < table->scores + SAVE_SCORES; place++)
        if (score.points > place->points) {
            memmove(place + 1, place, (table->scores + SAVE_SCORES - 1 - place) * sizeof score);
            *place = score;
            return;
        }
}

// Their scores, less those that we took out, and with those that we put in. Giving a score its
// initials is one of each.
static SaveTable merge_tables(SaveTable theirs, SaveTable base, SaveTable ours) {
    for (int i = 0; i < SAVE_SCORES; i++)
        if (!take_out(&ours, &base.scores[i]))
            take_out(&theirs, &base.scores[i]);
    SaveTable merged = {0};
    for (int i = 0; i < 2 * SAVE_SCORES; i++)
        rank(&merged, (i < SAVE_SCORES ? &theirs : &ours)->scores[i % SAVE_SCORES]);
    return merged;
}

bool records_merge(SaveRecords *theirs, const SaveRecords *base, const SaveRecords *ours) {
    bool changed = false;
    for (size_t i = 0; i < base->count; i++) {
        const uint32_t key = base->items[i].entry.key;
        if (!records_find(ours, key)->entry.bytes) {
            records_put(theirs, &(SaveEntry){.key = key}, NULL);
            changed = true;
        }
    }
    for (size_t i = 0; i < ours->count; i++) {
        const SaveRecord *now = &ours->items[i];
        const uint32_t key = now->entry.key;
        const SaveRecord *was = records_find(base, key), *other = records_find(theirs, key);
        if (are_same(now, was))
            continue;
        changed = true;
        if (key & SAVE_KEY_IS_GAME || are_same(other, was)) {
            records_put(theirs, &now->entry, now->data);
        } else {
            const SaveTable merged = merge_tables(table_of(other), table_of(was), table_of(now));
            records_put(theirs, &(SaveEntry){.key = key, .bytes = sizeof merged}, &merged);
        }
    }
    return changed;
}

// Joins the scores of two consoles that share a save file. docs/saves.md has the format.
#include <string.h>

#include "engine/scores_format.h"
#include "model/save_memory.h"

typedef struct {
    Header header;
    Record records[SCORES_MOST_GAMES];
} Copy;

// A file's current copy, which is empty if it has none.
typedef struct {
    Copy copy;
    unsigned area;
    bool has_newer_version;
} Current;

static uint32_t records_checksum(const Copy *copy) {
    return scores_checksum(0, copy->records, copy->header.games * sizeof(Record));
}

static Current current_of(const SaveFile *file) {
    Current current = {0};
    for (unsigned area = 0; area < SAVE_AREAS; area++) {
        Copy copy;
        memcpy(&copy, file->areas[area], sizeof copy);
        const Header *header = &copy.header;
        if (header->magic != SCORES_MAGIC || header->checksum != header_checksum(header))
            continue;
        if (header->version != SCORES_VERSION) {
            current.has_newer_version = true;
        } else if (header->games <= SCORES_MOST_GAMES &&
                   header->generation > current.copy.header.generation &&
                   header->records_checksum == records_checksum(&copy)) {
            current.copy = copy;
            current.area = area;
        }
    }
    return current;
}

static unsigned place_of(const Copy *copy, uint32_t key) {
    unsigned place = 0;
    while (place < copy->header.games && copy->records[place].key != key)
        place++;
    return place;
}

static Record record_of(const Copy *copy, uint32_t key) {
    unsigned place = place_of(copy, key);
    return place < copy->header.games ? copy->records[place] : (Record){.key = key};
}

// Empties one place in the table that holds this score, if there is one.
static bool take_out(Record *record, const StoredScore *score) {
    for (StoredScore *place = record->table; place < record->table + SCORES_KEPT; place++)
        if (memcmp(place, score, sizeof *score) == 0) {
            *place = (StoredScore){0};
            return true;
        }
    return false;
}

static void rank(Record *record, StoredScore score) {
    for (StoredScore *place = record->table; place < record->table + SCORES_KEPT; place++)
        if (score.points > place->points) {
            memmove(place + 1, place, (record->table + SCORES_KEPT - 1 - place) * sizeof score);
            *place = score;
            return;
        }
}

// Their scores, less those that we took out, and with those that we put in. Giving a score its
// initials is one of each.
static Record merge_tables(Record theirs, const Record *base, Record ours) {
    if (memcmp(&theirs, base, sizeof theirs) == 0)
        return ours;
    for (int i = 0; i < SCORES_KEPT; i++)
        if (!take_out(&ours, &base->table[i]))
            take_out(&theirs, &base->table[i]);
    Record merged = {.key = theirs.key};
    for (int i = 0; i < 2 * SCORES_KEPT; i++)
        rank(&merged, (i < SCORES_KEPT ? &theirs : &ours)->table[i % SCORES_KEPT]);
    return merged;
}

bool save_merge(SaveFile *theirs, const SaveFile *base, const SaveFile *ours) {
    const Copy before = current_of(base).copy, after = current_of(ours).copy;
    Current current = current_of(theirs);
    Copy *merged = &current.copy;
    bool changed = false;
    for (const Record *now = after.records; now < after.records + after.header.games; now++) {
        const Record was = record_of(&before, now->key);
        if (memcmp(now, &was, sizeof was) == 0)
            continue;
        const unsigned place = place_of(merged, now->key);
        if (place == SCORES_MOST_GAMES || current.has_newer_version)
            return false;
        merged->records[place] = merge_tables(record_of(merged, now->key), &was, *now);
        merged->header.games += place == merged->header.games;
        changed = true;
    }
    if (changed) {
        merged->header.magic = SCORES_MAGIC;
        merged->header.version = SCORES_VERSION;
        merged->header.generation++;
        merged->header.records_checksum = records_checksum(merged);
        merged->header.checksum = header_checksum(&merged->header);
        memcpy(theirs->areas[!current.area], merged, sizeof *merged);
    }
    return true;
}

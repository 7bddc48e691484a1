// Keeps high scores. The memory holds two copies, and a save never touches the current one: it
// builds the other from it, a block a frame and the header last, and then reads that back.
// RAM holds only the games' keys and the tables in use, since flash cannot be read while it erases.
#include "engine/scores.h"

#include <string.h>

#include "engine/scores_format.h"
#include "hal/clock.h"
#include "hal/pins.h"
#include "regs.h"

enum {
    SLOTS = 8,
    FRAME_MS = 17,
    LOAD_PATIENCE_MS = 6,    // outlasts a page write, but not an erase
    PATIENCE_POLLS = 60 * 15 // outlasts any erase
};

// A table in RAM. A slot is reused only while the memory holds the same table.
typedef struct {
    Record record;
    enum { FREE, SAME, CHANGED, WRITTEN } state; // WRITTEN is not yet read back
} Slot;

static struct {
    enum { CHOOSING, CHECKING, IDLE, COPYING } phase;
    bool wanted;       // a save has been asked for since the last one began
    bool saving;       // one has begun, and is not yet read back
    bool dropped;      // one found no slot
    bool locked;       // a newer version's copy is there
    bool missed;       // a load could not read the memory
    unsigned silence;  // polls in a row that the chip has not answered
    unsigned area;     // where the current copy is
    unsigned rejected; // a bit for each area whose records proved bad
    unsigned next;     // the record to check or copy
    uint32_t read_sum; // of the records read so far
    Header current, draft;
    Slot slots[SLOTS];
    uint32_t keys[SCORES_MOST_GAMES]; // of the current copy's records, then the draft's new ones
} store;

bool saves_read_only;

// The place of a key among the first `games`, or `games` if it is not there.
static unsigned place_of(uint32_t key, unsigned games) {
    unsigned place = 0;
    while (place < games && store.keys[place] != key)
        place++;
    return place;
}

// The slot that holds a key. Failing that, one that may be reused, or NULL.
static Slot *slot_for(uint32_t key) {
    Slot *spare = NULL;
    for (Slot *slot = store.slots; slot < store.slots + SLOTS; slot++) {
        if (slot->state == FREE || slot->record.key == key)
            return slot; // slots fill in order, so none after a free one is in use
        if (slot->state == SAME)
            spare = slot;
    }
    return spare;
}

static bool holds(const Slot *slot, uint32_t key) {
    return slot && slot->state != FREE && slot->record.key == key;
}

// A changed table that has room in a copy of `games` records, at place `from` or later.
static Slot *slot_to_write(unsigned games, unsigned from) {
    for (Slot *slot = store.slots; slot < store.slots + SLOTS; slot++) {
        unsigned place = place_of(slot->record.key, games);
        if (slot->state == CHANGED && place >= from && place < SCORES_MOST_GAMES)
            return slot;
    }
    return NULL;
}

static void rewind_records(void) {
    store.next = 0;
    store.read_sum = 0;
}

static bool read_next(Record *record) {
    if (!storage_read(store.area, 1 + store.next, record))
        return false;
    store.next++;
    store.read_sum = scores_checksum(store.read_sum, record, sizeof *record);
    return true;
}

// Each of the four steps below moves two blocks at most, and returns whether the chip answered.

// Takes the latest copy whose header is sound. Without one, the current copy is an empty one.
static bool choose_copy(void) {
    store.current = (Header){0};
    for (unsigned area = 0; area < STORAGE_AREAS; area++) {
        Header header;
        if (!storage_read(area, 0, &header))
            return false;
        if (header.magic != SCORES_MAGIC || header.checksum != header_checksum(&header))
            continue;
        if (header.version != SCORES_VERSION) {
            store.locked = true;
        } else if (!(store.rejected >> area & 1) && header.games <= SCORES_MOST_GAMES &&
                   header.generation > store.current.generation) {
            store.current = header;
            store.area = area;
        }
    }
    rewind_records();
    store.phase = CHECKING;
    return true;
}

// Reads the chosen copy through. A save has worked if the copy that it wrote passes.
static bool check_copy(void) {
    if (store.next < store.current.games) {
        Record record;
        if (!read_next(&record))
            return false;
        store.keys[store.next - 1] = record.key;
        return true;
    }
    if (store.read_sum != store.current.records_checksum) {
        store.rejected |= 1 << store.area;
        store.phase = CHOOSING;
        return true;
    }
    bool saved = store.current.checksum == store.draft.checksum;
    for (Slot *slot = store.slots; slot < store.slots + SLOTS; slot++)
        if (slot->state == WRITTEN)
            slot->state = saved ? SAME : CHANGED;
    store.rejected = 0;
    store.saving = false;
    store.phase = IDLE;
    return true;
}

static bool begin_copy(void) {
    store.wanted = false;
    if (store.locked || !slot_to_write(store.current.games, 0))
        return true;
    storage_erase(!store.area);
    store.draft.magic = SCORES_MAGIC;
    store.draft.version = SCORES_VERSION;
    store.draft.generation = store.current.generation + 1;
    store.draft.games = store.draft.records_checksum = 0;
    rewind_records();
    store.saving = true;
    store.phase = COPYING;
    return true;
}

// Leaves in `ours` the best of both tables, with a score that is in both counted once.
static void merge(Record *ours, const Record *stored) {
    Record before = *ours;
    const StoredScore *a = before.table, *b = stored->table;
    for (StoredScore *to = ours->table; to < ours->table + SCORES_KEPT; to++) {
        bool same = memcmp(a, b, sizeof *a) == 0;
        *to = *(a->points > b->points ? a++ : b++);
        a += same;
    }
}

// Writes the old records with their changes, then the new games, then the header.
static bool continue_copy(void) {
    Record record;
    Slot *slot;
    if (store.next < store.current.games) {
        if (!read_next(&record))
            return false;
        slot = slot_for(record.key);
        if (!holds(slot, record.key) || slot->state != CHANGED)
            slot = NULL;
        else if (store.missed) // the game may never have seen the scores that it would replace
            merge(&slot->record, &record);
    } else if ((slot = slot_to_write(store.draft.games, store.draft.games))) {
        store.keys[store.draft.games] = slot->record.key;
    } else {
        store.draft.checksum = header_checksum(&store.draft);
        if (store.read_sum == store.current.records_checksum) // never seal what was misread
            storage_write(!store.area, 0, &store.draft);
        store.phase = CHOOSING;
        return true;
    }
    if (slot) {
        record = slot->record;
        slot->state = WRITTEN;
    }
    store.draft.records_checksum =
        scores_checksum(store.draft.records_checksum, &record, sizeof record);
    storage_write(!store.area, ++store.draft.games, &record);
    return true;
}

static bool step(void) {
    if (!STORAGE_FITTED || !storage_ready())
        return false;
    if (store.phase == CHOOSING)
        return choose_copy();
    if (store.phase == CHECKING)
        return check_copy();
    return store.phase == IDLE ? begin_copy() : continue_copy();
}

// Reads a game's record, if it has one. It waits out a page write, but after one miss it no longer
// waits at all, so that a dead chip costs time only once.
static bool fetch(Record *record) {
    for (int waited = 0; STORAGE_FITTED;) {
        if (store.phase >= IDLE) {
            unsigned place = place_of(record->key, store.current.games);
            if (place == store.current.games ||
                (storage_ready() && storage_read(store.area, 1 + place, record)))
                return true;
        } else if (step()) {
            continue;
        }
        if (store.missed || waited++ == LOAD_PATIENCE_MS)
            break;
        pins_drive(0, MS_CLOCKS);
    }
    store.missed = true;
    return false;
}

// Makes `fresh` a game's empty table, and returns the slot for that game.
static Slot *look_up(const char *game_id, Slot *fresh) {
    memset(fresh, 0, sizeof *fresh);
    fresh->record.key = scores_checksum(0, game_id, strlen(game_id));
    return slot_for(fresh->record.key);
}

// Copies a table between Score and StoredScore, either way.
static void copy_table(void *to, size_t to_size, const void *from, size_t from_size) {
    for (size_t i = 0; i < SCORES_KEPT; i++)
        memcpy((char *)to + i * to_size, (const char *)from + i * from_size, sizeof(StoredScore));
}

void scores_load(const char *game_id, Score table[SCORES_KEPT]) {
    Slot fresh, *slot = look_up(game_id, &fresh), *found = &fresh;
    fresh.state = SAME;
    if (holds(slot, fresh.record.key))
        found = slot;
    else if (fetch(&fresh.record) && slot)
        *slot = fresh;
    memset(table, 0, SCORES_KEPT * sizeof *table);
    copy_table(table, sizeof(Score), found->record.table, sizeof(StoredScore));
}

void scores_save(const char *game_id, const Score table[SCORES_KEPT]) {
    if (saves_read_only)
        return;
    Slot fresh, *slot = look_up(game_id, &fresh);
    fresh.state = CHANGED;
    copy_table(fresh.record.table, sizeof(StoredScore), table, sizeof(Score));
    store.wanted = STORAGE_FITTED;
    if (slot)
        *slot = fresh;
    else
        store.dropped = true;
}

void scores_poll(void) {
    if (store.wanted || store.saving)
        store.silence = step() ? 0 : store.silence + 1;
}

static bool busy(void) {
    return (store.wanted || store.saving) && store.silence < PATIENCE_POLLS;
}

#ifdef __riscv
__attribute__((destructor)) static void finish_saving(void) {
    while (busy()) {
        scores_poll();
        pins_drive(0, store.silence ? FRAME_MS * MS_CLOCKS : 1);
    }
}
#endif

ScoresStatus scores_status_of(const char *game_id) {
    Slot fresh;
    const Slot *slot = look_up(game_id, &fresh);
    if (holds(slot, fresh.record.key) ? slot->state < CHANGED : !store.dropped)
        return SCORES_SAVED;
    return busy() ? SCORES_SAVING : SCORES_NOT_SAVED;
}

ScoresStatus scores_status(void) {
    if (busy())
        return SCORES_SAVING;
    for (Slot *slot = store.slots; slot < store.slots + SLOTS; slot++)
        if (slot->state >= CHANGED)
            return SCORES_NOT_SAVED;
    return store.dropped ? SCORES_NOT_SAVED : SCORES_SAVED;
}

void scores_reset(void) {
    memset(&store, 0, sizeof store);
    saves_read_only = false;
}

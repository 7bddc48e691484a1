// Holds records in RAM, and feeds them to the log a little at a time.
#include "engine/save_cache.h"

#include <string.h>

#include "engine/save_log.h"
#include "hal/save_areas.h"
#include "hal/timer.h"

enum { POLL_US = 2000 }; // after which a poll begins no further step

// A record's state. Room for another is taken from the lowest, up to STORED.
enum {
    UNUSED,
    REPLACED,
    STORED,
    NO_ROOM = STORED + LOG_FULL,
    FAILED = STORED + LOG_FAILED,
    WAITING = STORED + LOG_WORKING,
};

static struct {
    HeldRecord *records;
    HeldRecord *writing; // it may not change meanwhile
    HeldRecord *turn;    // where the search for the next begins
    bool dropped;        // a save found no room here
    bool was_busy, is_dead;
    uint32_t dead_at; // the time, if the flash stays busy
} held;

bool saves_read_only;

// A flash that outlasts all patience is left alone from then on: a load may have missed what a save
// would replace.
static bool flash_is_free(void) {
    const bool is_busy = held.is_dead || !flash_ready();
    if (!held.was_busy)
        held.dead_at = timer_now() + SAVE_PATIENCE_US;
    held.is_dead |= is_busy && timer_reached(held.dead_at);
    held.was_busy = is_busy;
    return !is_busy;
}

static bool await_flash(void) {
    while (!flash_is_free())
        if (held.is_dead)
            return false;
    return true;
}

static HeldRecord *find(uint32_t key) {
    HeldRecord *record = held.records;
    while (record && (record->entry.key != key || record->state == REPLACED))
        record = record->next;
    return record;
}

static HeldRecord *first_waiting(HeldRecord *record) {
    while (record && record->state != WAITING)
        record = record->next;
    return record;
}

// Records take turns, so that one which is saved in every frame holds up no other.
static HeldRecord *next_to_write(void) {
    if (held.is_dead)
        return NULL;
    HeldRecord *record = held.writing ? held.writing : first_waiting(held.turn);
    return record ? record : first_waiting(held.records);
}

void saves_poll(void) {
    HeldRecord *record;
    const uint32_t until = timer_now() + POLL_US;
    while ((record = next_to_write()) && flash_is_free() && !timer_reached(until)) {
        const LogResult result = save_log_step(&record->entry, record + 1);
        held.writing = result == LOG_WORKING ? record : NULL;
        held.turn = record->next;
        // What has replaced it meanwhile would find no room either.
        HeldRecord *latest = find(record->entry.key);
        if (latest == record ||
            (latest && result == LOG_FULL && latest->entry.bytes >= record->entry.bytes))
            latest->state = STORED + result;
    }
}

#ifdef __riscv
__attribute__((destructor))
#endif
void saves_finish(void) {
    while (next_to_write())
        saves_poll();
}

// The second job erases the area that the first has left.
void saves_tidy(void) {
    saves_finish();
    for (int jobs = 0; jobs < 2 && await_flash();)
        jobs += save_log_step(NULL, NULL) != LOG_WORKING;
}

static uint32_t key_of(const SaveCache *cache, const char *id) {
    return save_key(crc32_of(0, id, strlen(id)), cache->is_game);
}

// A record that may be reused, or NULL.
static HeldRecord *find_room(const SaveCache *cache) {
    HeldRecord *best = NULL;
    for (int i = 0; i < cache->count; i++) {
        HeldRecord *record = (HeldRecord *)((char *)cache->records + i * cache->record_bytes);
        if (record != held.writing && record->state < (best ? best->state : NO_ROOM))
            best = record;
    }
    return best;
}

static void fill(HeldRecord *record, const SaveEntry *entry, const void *data, int state) {
    if (record->state == UNUSED) {
        record->next = held.records;
        held.records = record;
    }
    record->state = state;
    record->entry = *entry;
    if (entry->bytes)
        memcpy(record + 1, data, entry->bytes);
}

void cache_save(const SaveCache *cache, const char *id, uint16_t version, const void *data,
                size_t bytes) {
    const SaveEntry entry = {key_of(cache, id), (uint16_t)bytes, version, 0, 0};
    HeldRecord *record = find(entry.key);
    int state = WAITING;
    if (saves_read_only)
        return;
    // What failed is tried again. But finding that there is no room costs an erase, so that is
    // tried only if the record shrinks, or after one has been deleted.
    for (HeldRecord *other = held.records; other; other = other->next) {
        if (other->state == FAILED)
            other->state = WAITING;
        else if (other->state == NO_ROOM && !bytes)
            other->state = FAILED;
    }
    if (record) {
        if (record->state == NO_ROOM && bytes >= record->entry.bytes)
            state = NO_ROOM;
        else if (record->entry.bytes == bytes && record->entry.version == version &&
                 (!bytes || memcmp(record + 1, data, bytes) == 0))
            return;
        record->state = REPLACED;
    }
    if (!find_room(cache))
        saves_finish();
    if ((record = find_room(cache)))
        fill(record, &entry, data, state);
    else
        held.dropped = true;
}

size_t cache_load(const SaveCache *cache, const char *id, uint16_t version, void *data,
                  size_t most) {
    SaveEntry entry = {.key = key_of(cache, id)};
    HeldRecord *record = find(entry.key);
    int slot = 0;
    if (record)
        entry = record->entry;
    else if (await_flash())
        slot = save_log_find(&entry);
    if (entry.bytes && (entry.version != version || entry.bytes > most))
        return 0;
    if (record) {
        memcpy(data, record + 1, entry.bytes);
    } else {
        save_log_read(slot, &entry, data);
        if ((record = find_room(cache)))
            fill(record, &entry, data, STORED);
    }
    return entry.bytes;
}

SaveStatus cache_status(const SaveCache *cache, const char *id) {
    const HeldRecord *record = find(key_of(cache, id));
    if (record ? record->state == STORED : !held.dropped)
        return SAVE_DONE;
    return record && record->state == WAITING && !held.is_dead ? SAVE_PENDING : SAVE_FAILED;
}

SaveStatus cache_status_of_all(void) {
    if (next_to_write())
        return SAVE_PENDING;
    for (const HeldRecord *record = held.records; record; record = record->next)
        if (record->state > STORED)
            return SAVE_FAILED;
    return held.dropped ? SAVE_FAILED : SAVE_DONE;
}

void saves_reset(void) {
    for (HeldRecord *record = held.records; record; record = record->next)
        record->state = UNUSED;
    memset(&held, 0, sizeof held);
    saves_read_only = false;
    save_log_forget();
}

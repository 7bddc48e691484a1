// Records in RAM: those that wait to be written, and those last loaded. For scores and saved games.
#pragma once

#include "engine/saves.h"
#include "hal/save_format.h"

// Its data follows it.
typedef struct HeldRecord {
    SaveEntry entry;
    struct HeldRecord *next; // of all that have been used
    int state;
} HeldRecord;

// An array of records of one kind, each with room for its data. It starts as zeros.
typedef struct {
    void *records;
    uint16_t record_bytes;
    uint8_t count;
    bool is_game;
} SaveCache;

// As saved_game_save(), saved_game_load() and saved_game_status().
void cache_save(const SaveCache *cache, const char *id, uint16_t version, const void *data,
                size_t bytes);
size_t cache_load(const SaveCache *cache, const char *id, uint16_t version, void *data,
                  size_t most);
SaveStatus cache_status(const SaveCache *cache, const char *id);

// The worst status of any record.
SaveStatus cache_status_of_all(void);

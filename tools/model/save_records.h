// Tables of scores and saved games on the host, and a save file's bytes. Nothing here needs an
// operating system. docs/internals/formats.md has the formats.
#pragma once

#include "common/bytes.h"
#include "hal/save_format.h"

typedef struct {
    SaveEntry entry;
    uint8_t data[SAVE_MOST_BYTES];
} SaveRecord;

// The latest record with each key, in the order of their keys. Start from {0}, and end with
// free(records.items).
typedef struct {
    SaveRecord *items;
    size_t count;
} SaveRecords;

// One of no bytes if there is none.
const SaveRecord *records_find(const SaveRecords *records, uint32_t key);
// Replaces the record with that key, or with no bytes removes it.
void records_put(SaveRecords *records, const SaveEntry *entry, const void *data);

// Adds the tables in version 1's two areas, and returns the current one's number, or -1.
int records_from_version1(SaveRecords *records, const uint8_t *areas);
// Version 1's two areas in a file, or NULL if it is not a file of that version.
const uint8_t *version1_areas_in(Bytes file);

// Adds all that is sound in a file, of either version. False if it is damaged or unknown, and so
// must not be replaced. An empty file is sound.
bool records_from_file(SaveRecords *records, Bytes file);
Bytes records_to_file(const SaveRecords *records);

// Makes in `theirs` the changes that lead from `base` to `ours`. False if there are none.
bool records_merge(SaveRecords *theirs, const SaveRecords *base, const SaveRecords *ours);

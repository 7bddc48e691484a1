// The records in the flash. New ones are appended to the current area, and when that is full the
// latest of each are moved to the spare. Every call but the last needs flash_ready().
#pragma once

#include "hal/save_format.h"

typedef enum { LOG_DONE, LOG_FULL, LOG_FAILED, LOG_WORKING } LogResult;

// Finds the latest sound record with the entry's key, and fills in the rest of the entry. Returns
// its slot, or 0 if there is none.
int save_log_find(SaveEntry *entry);

// Copies the data of the record that has just been found.
void save_log_read(int slot, const SaveEntry *entry, void *data);

// Does one short step of writing a record; give it the same until it is no longer LOG_WORKING. With
// no record, it moves the records if they are version 1's or half of their room has gone, or else
// erases a used spare.
LogResult save_log_step(const SaveEntry *entry, const void *data);

// As a reset does.
void save_log_forget(void);

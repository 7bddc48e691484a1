// A flash and an EEPROM, and the file that stands for the saves in them. The file is the same for
// every chip, so it moves between boards, the desktop and the web page.
#pragma once

#include "common/bytes.h"
#include "model/eeprom.h"
#include "model/flash.h"

// A moment in the flash's saves. As they are only added to, what they were then can still be read.
typedef struct {
    uint32_t generation; // 0 is version 1's, or none
    int area, end_cell;
} SaveMoment;

typedef struct SaveMemory {
    FlashModel flash;
    EepromModel eeprom;

    const char *path;
    SaveMoment stored;     // when the file last had all their changes
    unsigned changes_seen; // as the flash counts them
    bool complained;       // since then
} SaveMemory;

// The chips and a file's bytes (save_memory.c), with no operating system. Each call that returns
// text returns what is wrong, or NULL.

// The part of the flash that the saves have.
uint8_t *save_memory_region(SaveMemory *memory, size_t *bytes);

// Fills the chips with all that is sound in a file, which may be empty.
const char *save_memory_load(SaveMemory *memory, Bytes file);

// Whether a save has been finished since they were last settled.
bool save_memory_has_changed(SaveMemory *memory);

// Gives the file as it is with those changes, for free(); or no bytes, if they changed nothing.
// Another console may have written to it meanwhile.
const char *save_memory_merge(SaveMemory *memory, Bytes file, Bytes *merged);

// Changes that were not kept are undone, which the program finds when it reads them back.
void save_memory_settle(SaveMemory *memory, bool kept);

// The file (save_file.c). Neither call ends the program: each says on standard error what is wrong.

// Powers on both chips with the file's contents: no saves if the file is absent, empty or no save
// file. `path` may be NULL, and must outlive the memory. A flash that is already fitted stays.
void save_memory_open(SaveMemory *memory, const char *path);

// Call it whenever the flash's pins have changed. It replaces the file, in one step, after a save.
void save_memory_store(SaveMemory *memory);

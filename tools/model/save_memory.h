// A flash and an EEPROM, and the file that stands for whichever of them a program uses. The file is
// the same for both, so it moves between boards and the desktop.
#pragma once

#include <stddef.h>

#include "model/eeprom.h"
#include "model/flash.h"

#define SAVE_SIGNATURE "rvcade saves v1\n"

enum { SAVE_AREAS = 2, SAVE_AREA_BYTES = EEPROM_BYTES / SAVE_AREAS };

// A signature, and then the two areas of hal/storage.h.
typedef struct {
    char signature[sizeof SAVE_SIGNATURE - 1];
    uint8_t areas[SAVE_AREAS][SAVE_AREA_BYTES];
} SaveFile;

typedef struct {
    FlashModel flash;
    EepromModel eeprom;

    const char *path;
    SaveFile stored; // what the chips held when the file last had all their changes
    unsigned changes_stored;
    bool complained; // since then
} SaveMemory;

// The chips as plain bytes (save_memory.c). These and save_merge() need no operating system.
void save_memory_get(const SaveMemory *memory, SaveFile *file);
void save_memory_put(SaveMemory *memory, const SaveFile *file);
bool is_save_file(const void *bytes, size_t size);

// Makes in `theirs`, which another console has written, the changes to scores that lead from `base`
// to `ours`. False, with `theirs` as it was, if it is full or a newer release's (save_merge.c).
bool save_merge(SaveFile *theirs, const SaveFile *base, const SaveFile *ours);

// The file (save_file.c). Neither call ends the program: each says on standard error what is wrong.

// Powers on both chips with the file's contents: blank if `path` is NULL, or the file is absent,
// empty or no save file. `path` must outlive the memory. A flash that is already fitted stays.
void save_memory_open(SaveMemory *memory, const char *path);

// Call it whenever a chip's pins have changed. If the chip has too, it replaces the file in one
// step; and if it cannot, it undoes the change, which the program then finds when it reads back.
void save_memory_store(SaveMemory *memory);

// Moves the areas between the chips and a save file's bytes.
#include "model/save_memory.h"

#include <string.h>

enum { FLASH_STRIDE = FLASH_WINDOW_BYTES / SAVE_AREAS };

void save_memory_get(const SaveMemory *memory, SaveFile *file) {
    memcpy(file->signature, SAVE_SIGNATURE, sizeof file->signature);
    if (memory->eeprom.changes)
        memcpy(file->areas, memory->eeprom.memory, sizeof file->areas);
    else
        for (size_t area = 0; area < SAVE_AREAS; area++)
            memcpy(file->areas[area], &memory->flash.window[area * FLASH_STRIDE], SAVE_AREA_BYTES);
}

void save_memory_put(SaveMemory *memory, const SaveFile *file) {
    memcpy(memory->eeprom.memory, file->areas, sizeof file->areas);
    for (size_t area = 0; area < SAVE_AREAS; area++)
        memcpy(&memory->flash.window[area * FLASH_STRIDE], file->areas[area], SAVE_AREA_BYTES);
}

bool is_save_file(const void *bytes, size_t size) {
    return size == sizeof(SaveFile) &&
           memcmp(bytes, SAVE_SIGNATURE, sizeof SAVE_SIGNATURE - 1) == 0;
}

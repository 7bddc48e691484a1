// Moves records between a save file's bytes and the flash.
#include "model/save_memory.h"

#include <stdlib.h>
#include <string.h>

#include "hal/flash_map.h"
#include "model/save_records.h"

static const char DAMAGED[] =
    "it is damaged, or not a save file that this rvcade knows, and is left as it is";
static const char TOO_FULL[] = "it holds more than this board's flash has room for";

typedef struct {
    uint8_t *bytes;
    int cell_bytes, first_cell;
} Area;

uint8_t *save_memory_region(SaveMemory *memory, size_t *bytes) {
    const uint32_t chip = memory->flash.chip->bytes, start = flash_saves_start(chip);
    *bytes = chip - start;
    return flash_model_at(&memory->flash, start);
}

static Area area_of(SaveMemory *memory, int number) {
    size_t bytes;
    uint8_t *region = save_memory_region(memory, &bytes);
    const int cell_bytes = (int)(bytes / SAVE_AREAS / SAVE_CELLS);
    return (Area){region + bytes / SAVE_AREAS * number, cell_bytes,
                  SAVE_DIRECTORY_BYTES / cell_bytes};
}

static uint8_t *slot_of(Area area, int cell) {
    return area.bytes + cell * sizeof(SaveEntry);
}

static uint8_t *cell_of(Area area, int cell) {
    return area.bytes + (size_t)cell * area.cell_bytes;
}

static SaveEntry entry_of(Area area, int cell) {
    SaveEntry entry;
    memcpy(&entry, slot_of(area, cell), sizeof entry);
    return entry;
}

static SaveMoment present(SaveMemory *memory) {
    SaveMoment now = {0};
    for (int number = 0; number < SAVE_AREAS; number++) {
        const Area area = area_of(memory, number);
        SaveHeader header;
        memcpy(&header, area.bytes, sizeof header);
        if (!save_header_is_sound(&header) || header.version != SAVE_VERSION ||
            header.generation <= now.generation)
            continue;
        now = (SaveMoment){header.generation, number, SAVE_END_CELL};
        while (now.end_cell > area.first_cell && entry_of(area, now.end_cell - 1).unfinished)
            now.end_cell--;
    }
    return now;
}

// The EEPROM, which nothing writes, still has what the flash had of version 1.
static SaveRecords records_at(SaveMemory *memory, SaveMoment moment) {
    SaveRecords records = {0};
    const Area area = area_of(memory, moment.area);
    if (!moment.generation)
        records_from_version1(&records, memory->eeprom.memory);
    for (int slot = area.first_cell; slot < moment.end_cell; slot++) {
        const SaveEntry entry = entry_of(area, slot);
        const int cell = slot + 1 - save_cells(&entry, area.cell_bytes);
        if (save_entry_is_finished(&entry) &&
            entry.checksum == save_entry_checksum(&entry, cell_of(area, cell), entry.bytes))
            records_put(&records, &entry, cell_of(area, cell));
    }
    return records;
}

// Fills an area, or only tries if it has no bytes. False if some records are left out.
static bool lay_out(Area area, const SaveRecords *records) {
    int end = area.first_cell;
    size_t laid = 0;
    for (; laid < records->count; laid++) {
        const SaveRecord *record = &records->items[laid];
        const int cells = save_cells(&record->entry, area.cell_bytes);
        if (end + cells > SAVE_END_CELL)
            break;
        if (area.bytes) {
            memcpy(cell_of(area, end), record->data, record->entry.bytes);
            memcpy(slot_of(area, end + cells - 1), &record->entry, sizeof record->entry);
        }
        end += cells;
    }
    const SaveHeader header = save_header(1, SAVE_END_CELL - end);
    for (size_t i = 0; area.bytes && i < SAVE_HEADERS; i++)
        memcpy(area.bytes + i * sizeof header, &header, sizeof header);
    return laid == records->count;
}

// Version 1 goes where that release had it, and the program carries it over as on a board.
const char *save_memory_load(SaveMemory *memory, Bytes file) {
    size_t region_bytes;
    uint8_t *region = save_memory_region(memory, &region_bytes);
    memset(region, 0xff, region_bytes);

    SaveRecords records = {0};
    const char *trouble = records_from_file(&records, file) ? NULL : DAMAGED;
    const uint8_t *old = version1_areas_in(file);
    const int area = old ? records_from_version1(&records, old) : -1;
    if (area >= 0 && memory->flash.chip->bytes > VERSION1_FLASH_AT) {
        old += (size_t)area * VERSION1_AREA_BYTES;
        memcpy(memory->eeprom.memory, old, VERSION1_AREA_BYTES);
        memcpy(flash_model_at(&memory->flash, VERSION1_FLASH_AT), old, VERSION1_AREA_BYTES);
    } else if (!lay_out(area_of(memory, 0), &records)) {
        trouble = TOO_FULL;
    }
    free(records.items);
    save_memory_settle(memory, true);
    return trouble;
}

bool save_memory_has_changed(SaveMemory *memory) {
    if (memory->changes_seen == memory->flash.changes)
        return false;
    const SaveMoment now = present(memory);
    if (memcmp(&now, &memory->stored, sizeof now) != 0)
        return true;
    memory->changes_seen = memory->flash.changes;
    return false;
}

const char *save_memory_merge(SaveMemory *memory, Bytes file, Bytes *merged) {
    SaveRecords base = records_at(memory, memory->stored);
    SaveRecords ours = records_at(memory, present(memory));
    SaveRecords theirs = file.size ? (SaveRecords){0} : records_at(memory, memory->stored);
    const bool is_sound = records_from_file(&theirs, file);
    const char *trouble = NULL;
    *merged = (Bytes){0};
    if (records_merge(&theirs, &base, &ours)) {
        Area nowhere = area_of(memory, 0);
        nowhere.bytes = NULL;
        trouble = !is_sound ? DAMAGED : !lay_out(nowhere, &theirs) ? TOO_FULL : NULL;
        if (!trouble)
            *merged = records_to_file(&theirs);
    }
    free(base.items);
    free(ours.items);
    free(theirs.items);
    return trouble;
}

void save_memory_settle(SaveMemory *memory, bool kept) {
    const SaveMoment now = present(memory);
    const Area area = area_of(memory, now.area);
    if (kept) {
        memory->stored = now;
    } else if (now.generation != memory->stored.generation) {
        const size_t claim = offsetof(SaveHeader, generation);
        memset(area.bytes + claim, 0xff, SAVE_HEADERS * sizeof(SaveHeader) - claim);
    } else {
        for (int slot = memory->stored.end_cell; slot < now.end_cell; slot++)
            memset(slot_of(area, slot) + offsetof(SaveEntry, unfinished), 0xff, sizeof(uint32_t));
    }
    memory->changes_seen = memory->flash.changes;
}

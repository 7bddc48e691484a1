#include "model/save_records.h"

#include <string.h>

#define VERSION1_SIGNATURE "rvcade saves v1\n"
#define SIGNATURE "rvcade saves v2\n"

enum {
    SIGNATURE_BYTES = sizeof SIGNATURE - 1,
    ENTRY_BYTES = offsetof(SaveEntry, unfinished), // in a file
};

static size_t place_of(const SaveRecords *records, uint32_t key) {
    size_t place = 0;
    while (place < records->count && records->items[place].entry.key < key)
        place++;
    return place;
}

static bool holds(const SaveRecords *records, size_t place, uint32_t key) {
    return place < records->count && records->items[place].entry.key == key;
}

const SaveRecord *records_find(const SaveRecords *records, uint32_t key) {
    static const SaveRecord none;
    const size_t place = place_of(records, key);
    return holds(records, place, key) ? &records->items[place] : &none;
}

void records_put(SaveRecords *records, const SaveEntry *entry, const void *data) {
    const size_t place = place_of(records, entry->key);
    const size_t removed = holds(records, place, entry->key), added = entry->bytes > 0;
    const size_t after = records->count - place - removed;
    records->items = reallocate(records->items, (records->count + 1) * sizeof *records->items);
    SaveRecord *record = &records->items[place];
    if (added != removed)
        memmove(record + added, record + removed, after * sizeof *record);
    records->count += added - removed;
    if (added) {
        *record = (SaveRecord){.entry = {entry->key, entry->bytes, entry->version, 0, 0}};
        memcpy(record->data, data, entry->bytes);
        record->entry.checksum = save_entry_checksum(entry, data, entry->bytes);
    }
}

static SaveHeader version1_header(const uint8_t *areas, int area) {
    SaveHeader header;
    memcpy(&header, areas + (size_t)area * VERSION1_AREA_BYTES, sizeof header);
    return save_header_is_sound(&header) ? header : (SaveHeader){0};
}

static const uint8_t *version1_tables(const uint8_t *areas, int area) {
    return areas + (size_t)area * VERSION1_AREA_BYTES + sizeof(SaveHeader);
}

int records_from_version1(SaveRecords *records, const uint8_t *areas) {
    SaveHeader latest = {0};
    int current = -1;
    for (int area = 0; area < SAVE_AREAS; area++) {
        const SaveHeader header = version1_header(areas, area);
        if (header.version == 1 && header.count <= VERSION1_MOST_TABLES &&
            header.generation > latest.generation &&
            header.tables_checksum ==
                crc32_of(0, version1_tables(areas, area), header.count * sizeof(Version1Table))) {
            latest = header;
            current = area;
        }
    }
    for (size_t i = 0; i < latest.count; i++) {
        Version1Table old;
        SaveEntry entry;
        SaveTable table;
        memcpy(&old, version1_tables(areas, current) + i * sizeof old, sizeof old);
        save_from_version1(&old, &entry, &table);
        records_put(records, &entry, &table);
    }
    return current;
}

const uint8_t *version1_areas_in(Bytes file) {
    return file.size == SIGNATURE_BYTES + SAVE_AREAS * VERSION1_AREA_BYTES &&
                   memcmp(file.data, VERSION1_SIGNATURE, SIGNATURE_BYTES) == 0
               ? file.data + SIGNATURE_BYTES
               : NULL;
}

// Takes bytes from the start of what is left of a file. False if there are too few.
static bool take(Bytes *rest, void *to, size_t bytes) {
    if (rest->size < bytes)
        return false;
    memcpy(to, rest->data, bytes);
    rest->data += bytes;
    rest->size -= bytes;
    return true;
}

bool records_from_file(SaveRecords *records, Bytes file) {
    const uint8_t *areas = version1_areas_in(file);
    if (areas) {
        records_from_version1(records, areas);
        return version1_header(areas, 0).version <= 1 && version1_header(areas, 1).version <= 1;
    }
    if (!file.size)
        return true;
    char signature[SIGNATURE_BYTES];
    uint32_t count;
    if (!take(&file, signature, sizeof signature) ||
        memcmp(signature, SIGNATURE, sizeof signature) != 0 || !take(&file, &count, sizeof count))
        return false;
    bool is_sound = true;
    for (size_t taken = 0; taken < count; taken++) {
        SaveRecord record = {0};
        const SaveEntry *entry = &record.entry;
        if (taken == SAVE_CELLS || !take(&file, &record.entry, ENTRY_BYTES) ||
            entry->bytes > SAVE_MOST_BYTES || !take(&file, record.data, entry->bytes))
            return false;
        if (entry->checksum == save_entry_checksum(entry, record.data, entry->bytes))
            records_put(records, entry, record.data);
        else
            is_sound = false;
    }
    return is_sound && !file.size;
}

Bytes records_to_file(const SaveRecords *records) {
    Bytes file = {0};
    bytes_add(&file, SIGNATURE, SIGNATURE_BYTES);
    bytes_add_number(&file, (uint32_t)records->count, sizeof(uint32_t));
    for (size_t i = 0; i < records->count; i++) {
        const SaveRecord *record = &records->items[i];
        bytes_add(&file, &record->entry, ENTRY_BYTES);
        bytes_add(&file, record->data, record->entry.bytes);
    }
    return file;
}

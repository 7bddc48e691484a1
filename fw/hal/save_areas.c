#include "hal/save_areas.h"

#include <string.h>

#include "hal/eeprom.h"
#include "hal/flash_map.h"
#include "hal/hardware.h"
#include "hal/timer.h"

enum { MOST_READS = 5 };

// An address within the EEPROM's size is the EEPROM's: in the flash, the bitstream is there.
void save_areas_read(void *to, uint32_t address, size_t bytes) {
    uint8_t before[SAVE_PAGE_BYTES];
    for (int reads = 0; reads < MOST_READS; reads++) {
        if (address < SAVE_AREAS * VERSION1_AREA_BYTES && hardware_has(FACTS_HAS_EEPROM))
            eeprom_read(to, address, bytes);
        else
            flash_read(to, address, bytes);
        if (reads && memcmp(to, before, bytes) == 0)
            return;
        memcpy(before, to, bytes);
    }
}

static bool has_its_tables(uint32_t area, const SaveHeader *header) {
    uint32_t sum = 0;
    for (unsigned i = 0; i < header->count && i < VERSION1_MOST_TABLES; i++) {
        Version1Table table;
        save_areas_read(&table, area + sizeof *header + i * sizeof table, sizeof table);
        sum = crc32_of(sum, &table, sizeof table);
    }
    return sum == header->tables_checksum && header->count <= VERSION1_MOST_TABLES;
}

// Makes an area the current one if it is sound, of that version, and later than any so far.
static void consider(SaveAreas *areas, uint32_t area, unsigned offset, unsigned version) {
    SaveHeader header;
    save_areas_read(&header, area + offset, sizeof header);
    if (!save_header_is_sound(&header))
        return;
    areas->is_barred |= header.version > SAVE_VERSION;
    if (header.version == version && header.generation > areas->header.generation &&
        (version == SAVE_VERSION || has_its_tables(area, &header))) {
        areas->header = header;
        areas->current = area;
    }
}

void save_areas_find(SaveAreas *areas) {
    const uint32_t chip = flash_bytes(), start = flash_saves_start(chip);
    const uint32_t bytes = (chip - start) / SAVE_AREAS;
    *areas = (SaveAreas){.bytes = bytes, .is_barred = !chip || start < flash_floor()};
    for (unsigned i = 0; i < SAVE_AREAS * SAVE_HEADERS; i++)
        consider(areas, start + i / SAVE_HEADERS * bytes, i % SAVE_HEADERS * sizeof(SaveHeader),
                 SAVE_VERSION);
    for (unsigned i = 0; areas->header.version != SAVE_VERSION && i < SAVE_AREAS; i++)
        consider(areas,
                 hardware_has(FACTS_HAS_EEPROM) ? i * VERSION1_AREA_BYTES
                                                : VERSION1_FLASH_AT + i * VERSION1_FLASH_STRIDE,
                 0, 1);
    areas->has_tally = areas->current - start < chip - start;
    areas->spare = areas->current == start ? start + bytes : start;
}

uint32_t save_areas_used_end(uint32_t end) {
    uint32_t page[SAVE_PAGE_BYTES / 4];
    flash_read(page, end - sizeof page, sizeof page);
    for (int i = SAVE_PAGE_BYTES / 4; i--; end -= 4)
        if (~page[i])
            return end;
    return 0;
}

uint32_t save_areas_tally(const SaveAreas *areas) {
    uint32_t tally = UINT32_MAX;
    if (areas->has_tally)
        save_areas_read(&tally, areas->current + SAVE_TALLY_AT, sizeof tally);
    return tally;
}

// An area is claimed by writing its magic and version. A claim that the power cut short has only
// some of their zeros, and blank memory has none. Version 1 erased one block.
uint32_t save_areas_owned_end(const SaveAreas *areas, uint32_t area) {
    uint32_t claim[2];
    save_areas_read(claim, area, sizeof claim);
    const bool is_marked = claim[0] == SAVE_MAGIC;
    if ((is_marked && claim[1] == SAVE_VERSION) ||
        (area == areas->spare && tally_is_mid_erase(save_areas_tally(areas))))
        return area + areas->bytes;
    if (is_marked && claim[1] == 1)
        return area + FLASH_BLOCK_BYTES;
    return ~claim[0] & SAVE_MAGIC || ~claim[1] & SAVE_VERSION ? area : area + sizeof claim;
}

static bool erase_and_wait(uint32_t address) {
    flash_erase(address);
    const uint32_t limit = timer_now() + SAVE_PATIENCE_US;
    while (!flash_ready())
        if (timer_reached(limit))
            return false;
    return true;
}

// Whether nothing foreign is left.
static bool look_through(bool may_erase) {
    SaveAreas areas;
    save_areas_find(&areas);
    for (uint32_t area = flash_bytes(), i = 0; !areas.is_barred && i < SAVE_AREAS; i++) {
        area -= areas.bytes;
        if (area == areas.current && areas.header.version == SAVE_VERSION)
            continue;
        const uint32_t owned = save_areas_owned_end(&areas, area);
        for (uint32_t end = area + areas.bytes; end > owned; end -= SAVE_PAGE_BYTES)
            if (save_areas_used_end(end) > owned &&
                !(may_erase && erase_and_wait(end - 1) && !save_areas_used_end(end)))
                return false;
    }
    return true;
}

bool save_areas_are_foreign(void) {
    return !look_through(false);
}

bool save_areas_take_over(void) {
    return look_through(true);
}

// Saves as they lie in memory, for the firmware and the host alike.
// docs/internals/formats.md describes them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hal/crc32.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the format is little-endian");

enum { SAVE_MAGIC = 'r' | 'v' << 8 | 'H' << 16 | 'S' << 24, SAVE_VERSION = 2 };

// Every version must keep magic, version and checksum as they are here.
typedef struct {
    uint32_t magic, version;
    uint32_t generation; // one more than that of the area that this was made from
    uint32_t count;      // version 1: its tables. Version 2: the cells that it had free when new
    uint32_t tables_checksum; // version 1 only
    uint32_t unused[2];
    uint32_t checksum; // of all the above
} SaveHeader;

static inline uint32_t save_header_checksum(const SaveHeader *header) {
    return crc32_of(0, header, offsetof(SaveHeader, checksum));
}

static inline bool save_header_is_sound(const SaveHeader *header) {
    return header->magic == SAVE_MAGIC && header->checksum == save_header_checksum(header);
}

static inline SaveHeader save_header(uint32_t generation, uint32_t free_cells) {
    SaveHeader header = {SAVE_MAGIC, SAVE_VERSION, generation, free_cells, 0, {0}, 0};
    header.checksum = save_header_checksum(&header);
    return header;
}

// A record is a table of scores or a saved game. Its entry is in the directory's slot for the last
// of its cells.
typedef struct {
    uint32_t key;
    uint16_t bytes, version;
    uint32_t checksum;   // of the above and the data
    uint32_t unfinished; // cleared last
} SaveEntry;

enum { SAVE_MOST_BYTES = 2048, SAVE_KEY_IS_GAME = 1 };

static inline uint32_t save_key(uint32_t id_checksum, bool is_game) {
    return (id_checksum & ~(uint32_t)SAVE_KEY_IS_GAME) | is_game;
}

static inline bool save_entry_is_finished(const SaveEntry *entry) {
    return !entry->unfinished && entry->bytes <= SAVE_MOST_BYTES;
}

static inline uint32_t save_entry_checksum(const SaveEntry *entry, const void *data, size_t bytes) {
    return crc32_of(crc32_of(0, entry, offsetof(SaveEntry, checksum)), data, bytes);
}

// An area is 1,024 cells, and the directory fills the first of them. As those need no slots, the
// header is there, twice. The last cell is not used either, and its slot counts erases.
enum {
    SAVE_AREAS = 2,
    SAVE_HEADERS = 2,
    SAVE_CELLS = 1024,
    SAVE_END_CELL = SAVE_CELLS - 1,
    SAVE_DIRECTORY_BYTES = SAVE_CELLS * sizeof(SaveEntry),
    SAVE_TALLY_AT = SAVE_END_CELL * sizeof(SaveEntry),
};

// A record of no bytes takes a cell too, for the sake of its slot.
static inline int save_cells(const SaveEntry *entry, int cell_bytes) {
    return (entry->bytes - 1) / cell_bytes + 1;
}

enum { SAVE_SCORES = 5 };

typedef struct {
    int32_t points;
    char initials[4]; // the last is 0
} SaveScore;

typedef struct {
    SaveScore scores[SAVE_SCORES];
} SaveTable;

// Version 1 kept only scores: in each of two areas, a header and then the tables.
enum {
    VERSION1_FLASH_AT = 0x3c0000,
    VERSION1_FLASH_STRIDE = 0x20000,
    VERSION1_AREA_BYTES = 2048, // half of an EEPROM, or of a file
    VERSION1_MOST_TABLES = 48,
};

typedef struct {
    uint32_t id_checksum;
    uint8_t scores[SAVE_SCORES][5]; // two bytes of points, and the initials
    uint8_t unused[3];
} Version1Table;

// Gives a version 1 table as a record.
static inline void save_from_version1(const Version1Table *old, SaveEntry *entry,
                                      SaveTable *table) {
    for (int i = 0; i < SAVE_SCORES; i++) {
        const uint8_t *score = old->scores[i];
        table->scores[i].points = score[0] | score[1] << 8;
        for (int letter = 0; letter < 4; letter++)
            table->scores[i].initials[letter] = (char)(letter < 3 ? score[2 + letter] : 0);
    }
    *entry = (SaveEntry){.key = save_key(old->id_checksum, false), .bytes = sizeof *table};
    entry->checksum = save_entry_checksum(entry, table, sizeof *table);
}

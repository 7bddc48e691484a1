// Nothing that counts is ever overwritten. A record counts once its entry is finished, and an area
// once it has its header; each comes last, after the rest has been read back.
#include "engine/save_log.h"

#include <string.h>

#include "hal/save_areas.h"

typedef enum {
    CLOSED,
    SEEKING, // the end of the directory
    IDLE,
    CLEARING, // the spare
    CLAIMING,
    BEGINNING, // the caller's record
    WRITING,
    PICKING, // the next record to move, latest first
    PROBING, // for a later one with its key, among those that have moved
    SEALED,
} Phase;

static struct {
    Phase phase;
    SaveAreas areas;
    int cell_bytes, first_cell;
    int end_cell; // of the current area's records. Version 1's tables count as a cell each

    uint32_t scan;         // the address down to which the memory has been found blank
    uint32_t erased_block; // the last

    uint32_t to; // the area being written
    int to_end_cell;
    int from_slot, probe_slot;

    // The record being written, whose data is at `data` or else is that of from_slot.
    SaveEntry entry;
    const uint8_t *data;
    uint32_t data_at, sum;
    int written;

    // What was last programmed, until it has been read back.
    uint32_t page_at, page_bytes;
    union {
        uint8_t bytes[SAVE_PAGE_BYTES];
        uint32_t words[2];
        SaveHeader headers[SAVE_HEADERS];
    } page;
} book;

// ---- Reading.

static uint32_t slot_address(uint32_t area, int slot) {
    return area + slot * sizeof(SaveEntry);
}

static bool read_entry(uint32_t area, int slot, SaveEntry *entry) {
    save_areas_read(entry, slot_address(area, slot), sizeof *entry);
    return save_entry_is_finished(entry);
}

static void read_version1(int slot, SaveEntry *entry, SaveTable *table) {
    Version1Table old;
    save_areas_read(&old,
                    book.areas.current + sizeof(SaveHeader) + (slot - book.first_cell) * sizeof old,
                    sizeof old);
    save_from_version1(&old, entry, table);
}

static bool read_current_entry(int slot, SaveEntry *entry) {
    SaveTable table;
    if (book.areas.header.version == SAVE_VERSION)
        return read_entry(book.areas.current, slot, entry);
    read_version1(slot, entry, &table);
    return true;
}

static int page_share(const SaveEntry *entry, int offset) {
    return entry->bytes - offset < SAVE_PAGE_BYTES ? entry->bytes - offset : SAVE_PAGE_BYTES;
}

// Reads a page of the data of a record in the current area. A table must be aligned as one.
static void read_page(int slot, const SaveEntry *entry, int offset, void *to) {
    SaveEntry again;
    const int cell = slot + 1 - save_cells(entry, book.cell_bytes);
    if (book.areas.header.version == SAVE_VERSION)
        save_areas_read(to, book.areas.current + cell * book.cell_bytes + offset,
                        page_share(entry, offset));
    else
        read_version1(slot, &again, to);
}

static void open_a_little(void) {
    const uint32_t directory = book.areas.current;
    if (book.phase == CLOSED) {
        save_areas_find(&book.areas);
        book.cell_bytes = book.areas.bytes ? book.areas.bytes / SAVE_CELLS : SAVE_PAGE_BYTES;
        book.first_cell = SAVE_DIRECTORY_BYTES / book.cell_bytes;
        book.end_cell = book.first_cell + book.areas.header.count;
        book.scan = book.areas.current + SAVE_TALLY_AT;
        book.phase = book.areas.header.version == SAVE_VERSION ? SEEKING : IDLE;
        return;
    }
    // The header ends the search, if no entry does.
    const uint32_t used = save_areas_used_end(book.scan);
    book.scan -= SAVE_PAGE_BYTES;
    if (used) {
        const int end = (int)(used - directory - 1) / (int)sizeof(SaveEntry) + 1;
        book.end_cell = end > book.first_cell ? end : book.first_cell;
        book.phase = IDLE;
    }
}

static bool is_whole(int slot, const SaveEntry *entry) {
    uint32_t page[SAVE_PAGE_BYTES / 4], sum = save_entry_checksum(entry, NULL, 0);
    for (int offset = 0; offset < entry->bytes; offset += SAVE_PAGE_BYTES) {
        read_page(slot, entry, offset, page);
        sum = crc32_of(sum, page, page_share(entry, offset));
    }
    return sum == entry->checksum;
}

int save_log_find(SaveEntry *entry) {
    const uint32_t key = entry->key;
    while (book.phase < IDLE)
        open_a_little();
    for (int slot = book.end_cell; slot-- > book.first_cell;) {
        uint32_t glimpse = key; // a third of the time that the whole entry takes
        if (book.areas.header.version == SAVE_VERSION)
            flash_read(&glimpse, slot_address(book.areas.current, slot), sizeof glimpse);
        if (glimpse == key && read_current_entry(slot, entry) && entry->key == key &&
            is_whole(slot, entry))
            return slot;
    }
    *entry = (SaveEntry){.key = key};
    return 0;
}

void save_log_read(int slot, const SaveEntry *entry, void *data) {
    for (int offset = 0; offset < entry->bytes; offset += SAVE_PAGE_BYTES)
        read_page(slot, entry, offset, (uint8_t *)data + offset);
}

// ---- Writing. Each step starts one program or erase at most.

static void program_page(uint32_t address, size_t bytes) {
    book.page_at = address;
    book.page_bytes = bytes;
    flash_program(address, &book.page, bytes);
}

static void program_words(uint32_t address, uint32_t first, uint32_t second) {
    book.page.words[0] = first;
    book.page.words[1] = second;
    program_page(address, sizeof book.page.words);
}

static bool page_was_programmed(void) {
    uint8_t found[SAVE_PAGE_BYTES];
    const size_t bytes = book.page_bytes;
    book.page_bytes = 0;
    if (bytes)
        save_areas_read(found, book.page_at, bytes);
    return memcmp(found, &book.page, bytes) == 0;
}

// Brings the tally to say whether the spare is being erased. False if that needed no program.
static bool move_tally(bool is_erasing) {
    const uint32_t tally = save_areas_tally(&book.areas);
    if (!book.areas.has_tally || tally_is_mid_erase(tally) == is_erasing)
        return false;
    program_words(book.areas.current + SAVE_TALLY_AT, tally << 1, UINT32_MAX);
    return true;
}

static LogResult choose_job(const SaveEntry *entry) {
    const SaveAreas *areas = &book.areas;
    const int room = areas->header.version == SAVE_VERSION ? SAVE_END_CELL - book.end_cell : 0;
    if (areas->is_barred)
        return LOG_FAILED;
    book.to = areas->current;
    book.to_end_cell = book.end_cell;
    book.phase = BEGINNING;
    if (entry && save_cells(entry, book.cell_bytes) <= room)
        return LOG_WORKING;
    if (entry || 2 * room < (int)areas->header.count) // as it always is in version 1
        book.to = areas->spare;
    else if (!areas->header.version ||
             save_areas_owned_end(areas, areas->spare) < areas->spare + FLASH_BLOCK_BYTES)
        return LOG_DONE;
    book.scan = areas->spare + areas->bytes;
    book.erased_block = 0;
    book.phase = CLEARING;
    return LOG_WORKING;
}

// It goes from the top down, so that it meets anything foreign before it erases, and erases the
// claim last.
static LogResult clear_a_little(void) {
    if (book.scan == book.areas.spare) {
        move_tally(false);
        book.phase = book.to == book.areas.spare ? CLAIMING : SEALED;
        return LOG_WORKING;
    }
    const uint32_t used = save_areas_used_end(book.scan), block = (used - 1) & -FLASH_BLOCK_BYTES;
    if (!used) {
        book.scan -= SAVE_PAGE_BYTES;
    } else if (used > save_areas_owned_end(&book.areas, book.areas.spare) ||
               block == book.erased_block) {
        return LOG_FAILED;
    } else if (!move_tally(true)) {
        flash_erase(block);
        book.erased_block = block;
    }
    return LOG_WORKING;
}

// The entry goes first, so that cells which a power cut spoils are seen to be taken.
static LogResult begin_record(const void *data) {
    book.data = data;
    book.data_at = book.to + book.to_end_cell * book.cell_bytes;
    book.to_end_cell += save_cells(&book.entry, book.cell_bytes);
    if (book.to_end_cell > SAVE_END_CELL)
        return LOG_FULL;
    if (book.to != book.areas.spare)
        book.end_cell = book.to_end_cell;
    book.written = 0;
    book.sum = save_entry_checksum(&book.entry, NULL, 0);
    program_words(slot_address(book.to, book.to_end_cell - 1), book.entry.key,
                  book.entry.bytes | (uint32_t)book.entry.version << 16);
    book.phase = WRITING;
    return LOG_WORKING;
}

// A damaged record's copy is left unfinished, and so the one before it is moved too.
static void write_a_little(void) {
    const int bytes = page_share(&book.entry, book.written);
    if (!bytes) {
        if (book.data || book.sum == book.entry.checksum)
            program_words(slot_address(book.to, book.to_end_cell - 1) +
                              offsetof(SaveEntry, checksum),
                          book.sum, 0);
        book.phase = book.to == book.areas.spare ? PICKING : SEALED;
        return;
    }
    if (book.data)
        memcpy(&book.page, book.data + book.written, bytes);
    else
        read_page(book.from_slot, &book.entry, book.written, &book.page);
    book.sum = crc32_of(book.sum, &book.page, bytes);
    program_page(book.data_at + book.written, bytes);
    book.written += bytes;
}

static void seal(void) {
    book.page.headers[0] = book.page.headers[1] =
        save_header(book.areas.header.generation + 1, SAVE_END_CELL - book.to_end_cell);
    program_page(book.to, sizeof book.page.headers);
    book.phase = SEALED;
}

static LogResult step(const SaveEntry *entry, const void *data) {
    SaveEntry moved;
    switch (book.phase) {
    case CLOSED:
    case SEEKING:
        open_a_little();
        break;
    case IDLE:
        return choose_job(entry);
    case CLEARING:
        return clear_a_little();
    case CLAIMING:
        program_words(book.to, SAVE_MAGIC, SAVE_VERSION);
        book.to_end_cell = book.first_cell;
        book.from_slot = book.end_cell;
        book.phase = entry ? BEGINNING : PICKING;
        break;
    case BEGINNING:
        book.entry = *entry;
        return begin_record(data);
    case WRITING:
        write_a_little();
        break;
    case PICKING:
        book.probe_slot = book.first_cell;
        if (book.from_slot == book.first_cell)
            seal();
        else if (read_current_entry(--book.from_slot, &book.entry))
            book.phase = PROBING;
        break;
    case PROBING:
        if (book.probe_slot == book.to_end_cell)
            return begin_record(NULL);
        if (read_entry(book.to, book.probe_slot++, &moved) && moved.key == book.entry.key)
            book.phase = PICKING;
        break;
    case SEALED:
        return LOG_DONE;
    }
    return LOG_WORKING;
}

LogResult save_log_step(const SaveEntry *entry, const void *data) {
    const LogResult result = page_was_programmed() ? step(entry, data) : LOG_FAILED;
    // After a move, however it went, the flash says which area is current.
    if (result != LOG_WORKING)
        book.phase = book.to == book.areas.spare ? CLOSED : IDLE;
    return result;
}

void save_log_forget(void) {
    memset(&book, 0, sizeof book);
}

#include "library/sectors.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_SUMS = 16 }; // at once, so that the answer comes within a second or two

uint32_t sector_address(const Library *library, unsigned sector) {
    return sector * library->flash.erase_bytes;
}

unsigned sector_block(const Library *library, unsigned sector) {
    return sector_address(library, sector) / FLASH_BLOCK_BYTES;
}

unsigned sectors_for(const Library *library, size_t bytes) {
    return (unsigned)((bytes + library->flash.erase_bytes - 1) / library->flash.erase_bytes);
}

unsigned sectors_for_entry(const Library *library, size_t image_bytes) {
    return sectors_for(library, STORED_PROGRAM_OFFSET + image_bytes + 2 * sizeof(uint32_t));
}

uint8_t *on_blank(size_t size, const void *start, size_t bytes) {
    return memcpy(memset(allocate(size, 1), 0xff, size), start, bytes);
}

static _Noreturn void fail_as_unwritten(const Library *library, uint32_t address) {
    fail("%s: the flash did not take a change at 0x%x: it is write-protected, or worn out",
         library->flasher->name, address);
}

void sectors_ask(Library *library, FlasherRequest request, void *data) {
    if (!library->flasher->ask(library->flasher, request, data)) {
        fail_as_unwritten(library, request.address);
    }
}

void sectors_sum(Library *library, const bool wanted[LIBRARY_BLOCKS]) {
    const uint32_t bytes = library->flash.erase_bytes;
    for (unsigned first = 0, count; first < LIBRARY_BLOCKS; first += count ? count : 1) {
        for (count = 0; count < MOST_SUMS && first + count < LIBRARY_BLOCKS &&
                        wanted[first + count] && !library->sectors[first + count].summed;) {
            count++;
        }
        uint32_t sums[MOST_SUMS];
        if (count) {
            const uint32_t address = sector_address(library, first);
            sectors_ask(library, (FlasherRequest){FLASHER_SUM, address, bytes, count, bytes}, sums);
        }
        for (unsigned i = 0; i < count; i++) {
            library->sectors[first + i].sum = sums[i];
            library->sectors[first + i].summed = true;
        }
    }
}

bool sector_holds(Library *library, unsigned sector, const uint8_t *bytes) {
    bool wanted[LIBRARY_BLOCKS] = {0};
    wanted[sector] = true;
    sectors_sum(library, wanted);
    return library->sectors[sector].sum == crc32(0, bytes, library->flash.erase_bytes);
}

// Whether the sector has these bytes at its start, and is otherwise blank.
static bool holds_only(Library *library, unsigned sector, const void *start, size_t bytes) {
    uint8_t *expected = on_blank(library->flash.erase_bytes, start, bytes);
    const bool holds = sector_holds(library, sector, expected);
    free(expected);
    return holds;
}

bool sector_is_blank(Library *library, unsigned sector) {
    return holds_only(library, sector, "", 0);
}

static uint32_t label_address(const Library *library) {
    return library->flash.floor + LIBRARY_LAUNCHER_BYTES;
}

// A signature that a power cut left unfinished counts as blank.
static bool label_can_be_written(Library *library) {
    const char *found = library->label.signature;
    for (size_t i = 0; i < sizeof library->label.signature; i++) {
        if (LIBRARY_SIGNATURE[i] & ~found[i]) {
            return false;
        }
    }
    return holds_only(library, sectors_for(library, label_address(library)), found,
                      sizeof library->label.signature);
}

void sectors_label(Library *library, bool agrees) {
    if (library->has_label) {
        return;
    }
    const uint32_t label = label_address(library);
    uint32_t foreign = label_can_be_written(library) ? 0 : label;
    if (agrees && foreign) {
        sectors_ask(library, (FlasherRequest){.job = FLASHER_ERASE, .address = label}, NULL);
    }
    for (uint32_t at = label; !agrees && at > library->flash.floor;) {
        at -= library->flash.erase_bytes;
        foreign = sector_is_blank(library, sectors_for(library, at)) ? foreign : at;
    }
    if (!agrees && foreign) {
        fail("%s: the flash holds something else at 0x%x, where the library would "
             "begin; " LIBRARY_AGREE,
             library->flasher->name, foreign);
    }
    memset(&library->label, 0xff, sizeof library->label);
    memcpy(library->label.signature, LIBRARY_SIGNATURE, sizeof library->label.signature);
    sectors_ask(library,
                (FlasherRequest){.job = FLASHER_WRITE,
                                 .address = label,
                                 .bytes = sizeof library->label.signature},
                library->label.signature);
    library->has_label = true;
}

void sectors_claim(Library *library, const bool wanted[LIBRARY_BLOCKS]) {
    bool changed = false;
    for (unsigned sector = 0; sector < LIBRARY_BLOCKS; sector++) {
        if (wanted[sector] && !library->sectors[sector].ours) {
            const unsigned block = sector_block(library, sector);
            library->label.not_ours[block / 8] &= (uint8_t) ~(1 << block % 8);
            changed = library->sectors[sector].ours = true;
        }
    }
    if (changed) {
        const uint32_t address = label_address(library) + offsetof(LibraryLabel, not_ours);
        sectors_ask(library,
                    (FlasherRequest){.job = FLASHER_WRITE,
                                     .address = address,
                                     .bytes = sizeof library->label.not_ours},
                    library->label.not_ours);
    }
}

// Of one request's worth. Blank bytes at its end need not be sent.
static uint32_t bytes_to_send(const uint8_t *bytes) {
    uint32_t size = FLASHER_MOST_BYTES;
    while (size && bytes[size - 1] == 0xff) {
        size--;
    }
    return size;
}

static void write_sector(Library *library, unsigned sector, const uint8_t *bytes, size_t total) {
    const uint32_t address = sector_address(library, sector);
    for (uint32_t at = 0; at < library->flash.erase_bytes; at += FLASHER_MOST_BYTES) {
        if (library->flasher->progress) {
            library->flasher->progress(library->bytes_written, total);
        }
        const uint32_t size = bytes_to_send(bytes + at);
        if (size) {
            sectors_ask(library, (FlasherRequest){FLASHER_WRITE, address + at, size, 0, 0},
                        (uint8_t *)bytes + at);
        }
        library->bytes_written += size;
    }
    memcpy(library->sectors[sector].glimpse, bytes, LIBRARY_GLIMPSE_BYTES);
    library->sectors[sector].summed = false;
    if (!sector_holds(library, sector, bytes)) { // the erase may have left something
        fail_as_unwritten(library, address);
    }
}

void sectors_write(Library *library, const uint8_t *const contents[LIBRARY_BLOCKS]) {
    bool is_new[LIBRARY_BLOCKS];
    size_t total = library->bytes_written;
    for (unsigned i = 0; i < LIBRARY_BLOCKS; i++) {
        is_new[i] = contents[i] && library->sectors[i].usable && !library->sectors[i].ours;
        for (size_t at = 0; contents[i] && at < library->flash.erase_bytes;
             at += FLASHER_MOST_BYTES) {
            total += bytes_to_send(contents[i] + at);
        }
    }
    sectors_claim(library, is_new);
    for (unsigned i = 0; i < LIBRARY_BLOCKS; i++) {
        // One of ours is erased even if it looks blank, as it may after an erase was cut short.
        if (contents[i] && !is_new[i]) {
            const uint32_t address = sector_address(library, i);
            sectors_ask(library, (FlasherRequest){.job = FLASHER_ERASE, .address = address}, NULL);
        }
        if (contents[i]) {
            write_sector(library, i, contents[i], total);
        }
    }
}

void sector_mark(Library *library, unsigned sector, uint32_t mark) {
    const uint32_t address = sector_address(library, sector);
    sectors_ask(library,
                (FlasherRequest){.job = FLASHER_WRITE, .address = address, .bytes = sizeof mark},
                &mark);
    memcpy(library->sectors[sector].glimpse, &mark, sizeof mark);
    library->sectors[sector].summed = false;
}

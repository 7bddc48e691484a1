// Reading a library, listing it, and removing from it.
#include "library/library.h"

#include <stdlib.h>
#include <string.h>

#include "hal/flash_map.h"
#include "library/sectors.h"
#include "load/checked.h"

enum { KIB = 1024 };

static void read_flash(Library *library, uint32_t address, void *data, uint32_t bytes) {
    sectors_ask(library, (FlasherRequest){FLASHER_READ, address, bytes, 1, 0}, data);
}

// Reads the start of each usable sector that is ours, or of each that is not.
static void glimpse(Library *library, bool ours) {
    enum { MOST = FLASHER_MOST_BYTES / LIBRARY_GLIMPSE_BYTES };
    uint8_t starts[MOST][LIBRARY_GLIMPSE_BYTES];
    for (unsigned first = 0, count; first < LIBRARY_BLOCKS; first += count ? count : 1) {
        Sector *sectors = library->sectors + first;
        for (count = 0; count < MOST && first + count < LIBRARY_BLOCKS && sectors[count].usable &&
                        sectors[count].ours == ours;) {
            count++;
        }
        if (count) {
            sectors_ask(library,
                        (FlasherRequest){FLASHER_READ, sector_address(library, first),
                                         LIBRARY_GLIMPSE_BYTES, count, library->flash.erase_bytes},
                        starts);
        }
        for (unsigned i = 0; i < count; i++) {
            memcpy(sectors[i].glimpse, starts[i], LIBRARY_GLIMPSE_BYTES);
        }
    }
}

static bool is_marked(const Library *library, unsigned sector) {
    const uint32_t mark = library_mark(sector_block(library, sector));
    return memcmp(library->sectors[sector].glimpse, &mark, sizeof mark) == 0;
}

// The flash may have been damaged, so nothing in it may reach a terminal as a command.
static void copy_text(char *to, const char *from, size_t size) {
    for (size_t i = 0; i < size - 1 && from[i]; i++) {
        const uint8_t byte = (uint8_t)from[i], next = (uint8_t)from[i + 1];
        const bool is_control = byte < ' ' || byte == 0x7f || (byte == 0xc2 && next < 0xa0);
        to[i] = (char)(is_control ? '?' : byte);
    }
}

static KeptGame read_game(Library *library, unsigned sector) {
    LibraryEntry entry = {0};
    memcpy(&entry, library->sectors[sector].glimpse, LIBRARY_GLIMPSE_BYTES);
    const CartHeader *header = &entry.cartridge;
    KeptGame game = {.sector = sector, .place = entry.place % LIBRARY_BLOCKS};
    copy_text(game.id, header->id, sizeof game.id);
    copy_text(game.title, header->title, sizeof game.title);

    const unsigned end = sector + sectors_for_entry(library, header->image.bytes);
    for (unsigned i = sector; i < end && i < LIBRARY_BLOCKS; i++) {
        game.uses[i] = true;
    }
    uint8_t table[CART_MOST_BLOCKS];
    const uint32_t blocks = cart_data_blocks(header);
    if (blocks && blocks <= sizeof table) {
        const uint32_t offset = STORED_PROGRAM_OFFSET + sizeof(uint32_t) + header->table_offset;
        read_flash(library, sector_address(library, sector) + offset, table, blocks);
        for (uint32_t i = 0; i < blocks; i++) {
            game.uses[table[i] * FLASH_BLOCK_BYTES / library->flash.erase_bytes] = true;
        }
    }
    return game;
}

static int by_place(const void *one, const void *other) {
    const KeptGame *a = one, *b = other;
    return a->place != b->place ? (int)a->place - (int)b->place : (int)a->sector - (int)b->sector;
}

void library_find_games(Library *library) {
    KeptGame *games = library->games;
    library->game_count = 0;
    for (unsigned sector = 0; sector < LIBRARY_BLOCKS; sector++) {
        if (library->sectors[sector].ours && is_marked(library, sector)) {
            games[library->game_count++] = read_game(library, sector);
        }
    }
    qsort(games, library->game_count, sizeof *games, by_place);
    for (unsigned i = 1; i < library->game_count; i++) {
        games[i - 1].outdated = games[i - 1].place == games[i].place;
    }
}

Library *library_open(Flasher *flasher) {
    Library *library = allocate(1, sizeof *library);
    library->flasher = flasher;
    sectors_ask(library, (FlasherRequest){.job = FLASHER_DESCRIBE}, &library->flash);
    const FlashFacts flash = library->flash;
    if (!flash.bytes) {
        fail("%s: no flash answers, so nothing can be kept; if the board was flashed with SAVES=0, "
             "flash it again without",
             flasher->name);
    }
    const uint32_t label = flash.floor + LIBRARY_LAUNCHER_BYTES;
    const uint32_t first = label + flash.erase_bytes, end = flash_saves_start(flash.bytes);
    if (first >= end) {
        fail("%s: the flash has %u KiB, which leaves no room for a library above 0x%x",
             flasher->name, flash.bytes / KIB, flash.floor);
    }
    read_flash(library, label, &library->label, sizeof library->label);
    library->has_label =
        memcmp(library->label.signature, LIBRARY_SIGNATURE, sizeof library->label.signature) == 0;
    for (unsigned i = sectors_for(library, first); i < sectors_for(library, end); i++) {
        library->sectors[i].usable = true;
        library->sectors[i].ours =
            library->has_label && library_owns(&library->label, sector_block(library, i));
    }
    glimpse(library, true);
    library_find_games(library);
    return library;
}

void library_agree(Library *library) {
    sectors_label(library, true);
    glimpse(library, false);
    bool usable[LIBRARY_BLOCKS];
    for (unsigned i = 0; i < LIBRARY_BLOCKS; i++) {
        usable[i] = library->sectors[i].usable;
        // What is left of a library that has lost its label may have lost its data too.
        if (usable[i] && !library->sectors[i].ours && is_marked(library, i)) {
            sector_mark(library, i, 0);
        }
    }
    sectors_claim(library, usable);
    const uint32_t saves = flash_saves_start(library->flash.bytes);
    sectors_ask(library, (FlasherRequest){.job = FLASHER_TAKE_SAVES, .address = saves}, NULL);
}

const KeptGame *library_find(const Library *library, const char *id) {
    for (const KeptGame *game = library->games; game < library->games + library->game_count;
         game++) {
        if (!game->outdated && strcmp(game->id, id) == 0) {
            return game;
        }
    }
    return NULL;
}

// An outdated entry comes before its replacement, so it never shows again.
void library_forget(Library *library, const char *id) {
    unsigned left = 0;
    for (unsigned i = 0; i < library->game_count; i++) {
        const KeptGame *game = &library->games[i];
        if (game->outdated || (id && strcmp(game->id, id) == 0)) {
            sector_mark(library, game->sector, 0);
        } else {
            library->games[left++] = *game;
        }
    }
    library->game_count = left;
}

void library_remove(Library *library, const char *id) {
    if (!library_find(library, id)) {
        fail("%s: no game with the id '%s' is kept; make library lists them",
             library->flasher->name, id);
    }
    library_forget(library, id);
}

char *library_table(const Library *library) {
    const unsigned sector_kib = library->flash.erase_bytes / KIB;
    bool used[LIBRARY_BLOCKS] = {0};
    Bytes text = {0};
    for (const KeptGame *game = library->games; game < library->games + library->game_count;
         game++) {
        unsigned sectors = 0;
        for (unsigned i = 0; i < LIBRARY_BLOCKS && !game->outdated; i++) {
            sectors += game->uses[i];
            used[i] |= game->uses[i];
        }
        if (sectors) {
            bytes_print(&text, "%-16s %5u KiB  %s\n", game->id, sectors * sector_kib, game->title);
        }
    }
    unsigned room = 0, left = 0;
    for (unsigned i = 0; i < LIBRARY_BLOCKS; i++) {
        room += library->sectors[i].usable;
        left += library->sectors[i].usable && !used[i];
    }
    bytes_print(&text, "%s%u of %u KiB are free\n", text.size ? "" : "No game is kept; ",
                left * sector_kib, room * sector_kib);
    return (char *)text.data;
}

static bool is_checked(Library *library, uint32_t address, uint32_t bytes) {
    uint32_t sum;
    sectors_ask(library, (FlasherRequest){FLASHER_SUM, address, bytes + sizeof sum, 1, 0}, &sum);
    return sum == CRC_OF_CHECKED;
}

bool image_is_launcher(const uint8_t *image) {
    return memcmp(image + offsetof(ImageHeader, magic), &(uint32_t){IMAGE_MAGIC_LAUNCHER}, 4) == 0;
}

bool library_has_launcher(Library *library) {
    Flasher *flasher = library->flasher;
    if (flasher->ask(flasher, (FlasherRequest){.job = FLASHER_COPY_LAUNCHER}, NULL)) {
        return true;
    }
    const uint32_t address = library->flash.floor + STORED_PROGRAM_OFFSET;
    ImageHeader header;
    read_flash(library, address, &header, sizeof header);
    return header.bytes > sizeof header && header.bytes < LIBRARY_LAUNCHER_BYTES &&
           is_checked(library, address, sizeof header) &&
           is_checked(library, address + sizeof header + sizeof(uint32_t),
                      header.bytes - sizeof header);
}

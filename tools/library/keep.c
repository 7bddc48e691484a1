// Putting a game in the flash. All that is new goes to free sectors, and one word then makes it
// the game, so that a power cut leaves the old version or the new.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "library/sectors.h"
#include "load/checked.h"

enum { KIB = 1024, NOWHERE = 0 }; // sector 0 is always the bitstream's

// A sector's worth of the game's data.
typedef struct {
    const uint8_t *bytes;
    uint32_t sum;
    unsigned sector;
    bool is_there;
} Piece;

typedef struct {
    Library *library;
    const Cartridge *cartridge;
    uint32_t sector_bytes;
    uint8_t *data; // filled out with blank bytes
    Piece pieces[LIBRARY_BLOCKS];
    unsigned piece_count;
    unsigned entry, entry_sectors; // where the entry goes, if it has any sectors
    bool taken[LIBRARY_BLOCKS];
} Plan;

static Plan *new_plan(Library *library, const Cartridge *cartridge) {
    Plan *plan = allocate(1, sizeof *plan);
    const uint32_t bytes = cartridge->header.data.bytes;
    plan->library = library;
    plan->cartridge = cartridge;
    plan->sector_bytes = library->flash.erase_bytes;
    plan->piece_count = sectors_for(library, bytes);
    const size_t size = (size_t)plan->piece_count * plan->sector_bytes + 1;
    plan->data = on_blank(size, cartridge->data, bytes);
    for (unsigned i = 0; i < plan->piece_count; i++) {
        plan->pieces[i].bytes = plan->data + (size_t)i * plan->sector_bytes;
        plan->pieces[i].sum = (uint32_t)crc32(0, plan->pieces[i].bytes, plan->sector_bytes);
    }
    return plan;
}

static void free_plan(Plan *plan) {
    free(plan->data);
    free(plan);
}

// ---- Choosing sectors.

// Whether these bytes would be taken for an entry there.
static bool would_mimic(const Plan *plan, const uint8_t *bytes, unsigned sector) {
    const uint32_t mark = library_mark(sector_block(plan->library, sector));
    return memcmp(bytes, &mark, sizeof mark) == 0;
}

static bool may_hold(const Plan *plan, const Piece *piece, unsigned sector) {
    const Sector *found = &plan->library->sectors[sector];
    return found->ours && memcmp(found->glimpse, piece->bytes, sizeof found->glimpse) == 0 &&
           !would_mimic(plan, piece->bytes, sector);
}

// Finds the pieces that the flash has already, whether in a game or left over from one.
static void find_pieces(Plan *plan) {
    bool likely[LIBRARY_BLOCKS] = {0};
    for (unsigned sector = 0; sector < LIBRARY_BLOCKS; sector++) {
        for (unsigned i = 0; i < plan->piece_count; i++) {
            likely[sector] |= may_hold(plan, &plan->pieces[i], sector);
        }
    }
    sectors_sum(plan->library, likely);
    for (Piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count; piece++) {
        piece->sector = NOWHERE;
        for (unsigned sector = 0; sector < LIBRARY_BLOCKS; sector++) {
            // One that a game is using costs no room.
            if (may_hold(plan, piece, sector) && plan->library->sectors[sector].sum == piece->sum &&
                !plan->taken[piece->sector]) {
                piece->sector = sector;
            }
        }
        piece->is_there = piece->sector != NOWHERE;
    }
}

static bool holds_a_piece(const Plan *plan, unsigned sector) {
    for (unsigned i = 0; i < plan->piece_count; i++) {
        if (plan->pieces[i].sector == sector) {
            return true;
        }
    }
    return false;
}

static bool is_free(const Plan *plan, unsigned sector) {
    const Sector *sectors = plan->library->sectors;
    return sector < LIBRARY_BLOCKS && sectors[sector].usable && !plan->taken[sector] &&
           (sectors[sector].ours || sector_is_blank(plan->library, sector));
}

// Its sectors must be side by side. If it `evicts`, they may hold pieces, which then go elsewhere.
static bool place_entry(Plan *plan, bool evicts) {
    unsigned run = 0, sector = 0;
    for (; run < plan->entry_sectors && sector < LIBRARY_BLOCKS; sector++) {
        run = (evicts || !holds_a_piece(plan, sector)) && is_free(plan, sector) ? run + 1 : 0;
    }
    if (run < plan->entry_sectors) {
        return false;
    }
    plan->entry = sector - run;
    memset(plan->taken + plan->entry, true, run);
    for (Piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count; piece++) {
        if (piece->sector >= plan->entry && piece->sector < sector) {
            piece->sector = NOWHERE;
            piece->is_there = false;
        }
    }
    return true;
}

static bool place_piece(Plan *plan, Piece *piece) {
    for (const Piece *twin = plan->pieces; twin < piece && !piece->sector; twin++) {
        if (twin->sum == piece->sum && !memcmp(twin->bytes, piece->bytes, plan->sector_bytes)) {
            piece->sector = twin->sector;
            piece->is_there = true; // by the time that it is needed
        }
    }
    for (unsigned sector = 0; sector < LIBRARY_BLOCKS && !piece->sector; sector++) {
        if (!holds_a_piece(plan, sector) && !would_mimic(plan, piece->bytes, sector) &&
            is_free(plan, sector)) {
            piece->sector = sector;
        }
    }
    return piece->sector != NOWHERE;
}

// `leaving` is a game whose sectors count as free, or NULL.
static void take_games(Plan *plan, const KeptGame *leaving) {
    const Library *library = plan->library;
    memset(plan->taken, false, sizeof plan->taken);
    for (const KeptGame *game = library->games; game < library->games + library->game_count;
         game++) {
        for (unsigned i = 0; i < LIBRARY_BLOCKS && game != leaving; i++) {
            plan->taken[i] |= game->uses[i];
        }
    }
}

static bool find_room(Plan *plan, const KeptGame *leaving) {
    take_games(plan, leaving);
    find_pieces(plan);
    bool fits = place_entry(plan, false) || place_entry(plan, true);
    for (unsigned i = 0; fits && i < plan->piece_count; i++) {
        fits = place_piece(plan, &plan->pieces[i]);
    }
    return fits;
}

static _Noreturn void fail_as_full(Plan *plan, const KeptGame *leaving) {
    Library *library = plan->library;
    const unsigned kib = plan->sector_bytes / KIB, needed = plan->entry_sectors + plan->piece_count;
    unsigned room = 0, left = 0, foreign = 0;
    take_games(plan, leaving);
    for (unsigned i = 0; i < LIBRARY_BLOCKS; i++) {
        room += library->sectors[i].usable;
        left += is_free(plan, i);
        foreign += library->sectors[i].usable && !plan->taken[i] && !is_free(plan, i);
    }
    Bytes text = {0};
    bytes_print(&text, "%s: it needs %u KiB of flash, and ", plan->cartridge->name, needed * kib);
    if (needed > room) {
        fail("%sthis board's whole library has %u; make it smaller, or use another BOARD",
             (char *)text.data, room * kib);
    }
    bytes_print(&text, "the library has %u free%s", left * kib,
                left >= needed ? ", but in pieces too small for its program" : "");
    if (foreign) {
        bytes_print(&text, "; %u KiB more hold something else, and " LIBRARY_AGREE, foreign * kib);
    }
    const char *lead = "; make library REMOVE=id would free, in KiB:";
    for (const KeptGame *game = library->games; game < library->games + library->game_count;
         game++) {
        unsigned frees = 0;
        take_games(plan, game);
        for (unsigned i = 0; i < LIBRARY_BLOCKS && game != leaving; i++) {
            frees += game->uses[i] && !plan->taken[i];
        }
        if (frees) {
            bytes_print(&text, "%s %s %u", lead, game->id, frees * kib);
            lead = ",";
        }
    }
    fail("%s", (char *)text.data);
}

// ---- Writing.

static void fill_table(const Plan *plan) {
    const unsigned blocks_in_sector = plan->sector_bytes / FLASH_BLOCK_BYTES;
    uint8_t table[CART_MOST_BLOCKS];
    for (unsigned i = 0; i < cart_data_blocks(&plan->cartridge->header); i++) {
        const unsigned sector = plan->pieces[i / blocks_in_sector].sector;
        table[i] = (uint8_t)(sector_block(plan->library, sector) + i % blocks_in_sector);
    }
    cartridge_place(plan->cartridge, table);
}

// The entry's sectors, for free(). Its mark is still blank.
static uint8_t *make_entry(const Plan *plan, unsigned place) {
    const Cartridge *cartridge = plan->cartridge;
    LibraryEntry entry = {.mark = UINT32_MAX, .place = place, .cartridge = cartridge->header};
    entry.crc =
        (uint32_t)crc32(0, (uint8_t *)&entry + sizeof entry.mark, LIBRARY_ENTRY_CHECKED_BYTES);
    Bytes program = {0};
    add_program(&program, cartridge->image, cartridge->header.image.bytes, IMAGE_MAGIC_KEPT);

    const size_t size = (size_t)plan->entry_sectors * plan->sector_bytes;
    uint8_t *bytes = on_blank(size, &entry, sizeof entry);
    memcpy(bytes + STORED_PROGRAM_OFFSET, program.data, program.size);
    free(program.data);
    return bytes;
}

// `entry` is NULL if there is none.
static void carry_out(Plan *plan, const uint8_t *entry) {
    const uint8_t *contents[LIBRARY_BLOCKS] = {0};
    for (const Piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count; piece++) {
        if (!piece->is_there) {
            contents[piece->sector] = piece->bytes;
        }
    }
    for (unsigned i = 0; entry && i < plan->entry_sectors; i++) {
        contents[plan->entry + i] = entry + (size_t)i * plan->sector_bytes;
    }
    sectors_write(plan->library, contents);
}

// ---- The uses.

static Plan *begin(Library *library, const Cartridge *cartridge) {
    sectors_label(library, false);
    library_forget(library, NULL);
    return new_plan(library, cartridge);
}

void library_place_data(Library *library, const Cartridge *cartridge) {
    Plan *plan = begin(library, cartridge);
    if (!find_room(plan, NULL)) {
        fail_as_full(plan, NULL);
    }
    fill_table(plan);
    carry_out(plan, NULL);
    free_plan(plan);
}

static bool is_kept_already(Plan *plan, const KeptGame *game) {
    Library *library = plan->library;
    take_games(plan, NULL);
    find_pieces(plan);
    fill_table(plan);
    uint8_t *entry = make_entry(plan, game->place);
    const uint32_t mark = library_mark(sector_block(library, game->sector));
    memcpy(entry, &mark, sizeof mark);
    bool same = !holds_a_piece(plan, NOWHERE) &&
                !memcmp(entry, library->sectors[game->sector].glimpse, LIBRARY_GLIMPSE_BYTES);
    for (unsigned i = 0; same && i < plan->entry_sectors; i++) {
        same = sector_holds(library, game->sector + i, entry + (size_t)i * plan->sector_bytes);
    }
    free(entry);
    return same;
}

static unsigned first_free_place(const Library *library) {
    unsigned place = 0;
    while (place < library->game_count && library->games[place].place == place) {
        place++;
    }
    return place;
}

unsigned library_keep(Library *library, const Cartridge *cartridge) {
    Plan *plan = begin(library, cartridge);
    plan->entry_sectors = sectors_for_entry(library, cartridge->header.image.bytes);
    const KeptGame *old = library_find(library, cartridge->header.id);
    const unsigned place = old ? old->place : first_free_place(library);
    unsigned old_sector = old ? old->sector : NOWHERE;
    if (old && is_kept_already(plan, old)) {
        free_plan(plan);
        return sector_block(library, old_sector);
    }
    if (!find_room(plan, NULL)) {
        if (!old || !find_room(plan, old)) {
            fail_as_full(plan, old);
        }
        fprintf(stderr, "%s: there is no room for both versions, so the old one goes first\n",
                cartridge->name);
        library_forget(library, cartridge->header.id);
        old_sector = NOWHERE;
    }
    fill_table(plan);
    uint8_t *entry = make_entry(plan, place);
    carry_out(plan, entry);
    const unsigned block = sector_block(library, plan->entry);
    sector_mark(library, plan->entry, library_mark(block));
    if (old_sector) {
        sector_mark(library, old_sector, 0);
    }
    library_find_games(library);
    free(entry);
    free_plan(plan);
    return block;
}

unsigned library_keep_launcher(Library *library, const uint8_t *image) {
    ImageHeader header;
    memcpy(&header, image, sizeof header);
    Bytes stored = {0};
    memset(bytes_grow(&stored, STORED_PROGRAM_OFFSET), 0xff, STORED_PROGRAM_OFFSET);
    add_program(&stored, image, header.bytes, header.magic);
    if (stored.size > LIBRARY_LAUNCHER_BYTES) {
        fail("the launcher has %u bytes, which is more than its part of the flash", header.bytes);
    }
    sectors_label(library, false);
    uint8_t *bytes = on_blank(LIBRARY_LAUNCHER_BYTES, stored.data, stored.size);
    const uint8_t *contents[LIBRARY_BLOCKS] = {0};
    const unsigned first = sectors_for(library, library->flash.floor);
    for (unsigned i = 0; i < sectors_for(library, LIBRARY_LAUNCHER_BYTES); i++) {
        const uint8_t *wanted = bytes + (size_t)i * library->flash.erase_bytes;
        contents[first + i] = sector_holds(library, first + i, wanted) ? NULL : wanted;
    }
    sectors_write(library, contents);
    free(stored.data);
    free(bytes);
    return sector_block(library, first);
}

// The library of games in the flash, as the boot ROM, the launcher and the host all see it. From
// the floor: a copy of the launcher, the label's block, and then games.
// docs/internals/formats.md explains it.
#pragma once

#include "boot/cartridge.h"
#include "boot/protocol.h"
#include "hal/flash.h"

enum {
    LIBRARY_BLOCKS = FLASH_MOST_BYTES / FLASH_BLOCK_BYTES,
    LIBRARY_LAUNCHER_BYTES = 0x20000,
};

#define LIBRARY_SIGNATURE "rvcade library 1"

// It is written once, and after that only has bits cleared, so its block is never erased.
typedef struct {
    char signature[sizeof LIBRARY_SIGNATURE - 1];
    // A bit for each block of the chip, cleared once the library may change that block: it was
    // found blank, or the user has agreed.
    uint8_t not_ours[LIBRARY_BLOCKS / 8];
} LibraryLabel;

static inline bool library_owns(const LibraryLabel *label, uint32_t block) {
    return !(label->not_ours[block / 8] >> block % 8 & 1);
}

// A kept game. It begins a block, and its program runs on into the next. Its data is in whichever
// blocks the table in that program names.
typedef struct {
    uint32_t mark;  // library_mark(), written last; removal clears it
    uint32_t place; // in the launcher's list. Of two entries with one place, the higher counts
    CartHeader cartridge;
    uint32_t crc; // of the place and the cartridge's header
} LibraryEntry;

enum { LIBRARY_ENTRY_CHECKED_BYTES = offsetof(LibraryEntry, crc) - offsetof(LibraryEntry, place) };

// It differs from block to block, so that a game's data is not taken for an entry.
static inline uint32_t library_mark(uint32_t block) {
    return 0x0047567f | block << 24;
}

_Static_assert(sizeof(LibraryEntry) <= STORED_PROGRAM_OFFSET, "an entry ends before its program");
_Static_assert((int)CART_BLOCK_BYTES == FLASH_BLOCK_BYTES, "a table names blocks of the flash");

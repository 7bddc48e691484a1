// The two areas of flash that hold the saves: which is in use, and what of them is ours to erase.
// Every call needs flash_ready().
#pragma once

#include "hal/flash.h"
#include "hal/save_format.h"

enum { SAVE_PAGE_BYTES = FLASH_SMALL_PAGE_BYTES };
enum { SAVE_PATIENCE_US = 15000000 }; // outlasts any erase

typedef struct {
    SaveHeader header; // of the current area; all zeros if there is none
    uint32_t current;  // version 1's may lie elsewhere in the flash, or in the EEPROM
    uint32_t spare;
    uint32_t bytes; // of each
    bool has_tally; // the current area is one of the two
    bool is_barred; // the flash is missing, or holds a newer release's saves
} SaveAreas;

void save_areas_find(SaveAreas *areas);

// Reads up to a page, over again until it comes the same twice.
void save_areas_read(void *to, uint32_t address, size_t bytes);

// The address just past the last word that is not blank in the page's worth below `end`, or 0.
uint32_t save_areas_used_end(uint32_t end);

// The current area's tally loses a bit before the spare is erased, and another after. Otherwise an
// erase that the power cut short would look like somebody else's data.
uint32_t save_areas_tally(const SaveAreas *areas);

static inline bool tally_is_mid_erase(uint32_t tally) {
    return !(tally & -tally & 0x55555555);
}

// The address up to which one of the two areas is ours, whatever it holds.
uint32_t save_areas_owned_end(const SaveAreas *areas, uint32_t area);

// Whether either area holds something that is neither blank nor ours, which no save will overwrite.
// This reads them through.
bool save_areas_are_foreign(void);

// Erases the blocks that do, for a user who has agreed. It waits, and returns whether it worked.
bool save_areas_take_over(void);

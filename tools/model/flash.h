// A serial flash chip, at its pins. It holds the 256 KiB below 4 MiB, where the scores are; the
// rest stands for the bitstream, and any attempt to change it is counted.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FLASH_WINDOW_BASE = 0x3c0000, FLASH_WINDOW_BYTES = 0x40000, FLASH_LARGEST_PAGE = 256 };

typedef struct {
    const char *name;
    uint32_t id;                // JEDEC
    uint32_t bytes, page_bytes; // powers of two
    uint32_t block_bytes;       // what D8h erases
    uint32_t small_sectors_end; // 20h erases 4 KiB below this address, and does nothing above
} FlashChip;

// Those fitted to the boards.
enum { FLASH_CHIPS = 5 };
extern const FlashChip flash_chips[FLASH_CHIPS];

typedef struct {
    const FlashChip *chip;
    uint8_t window[FLASH_WINDOW_BYTES];

    // A test may change these.
    uint64_t program_clocks, erase_clocks; // how long the chip is busy
    bool protected;                        // programs and erases silently do nothing

    // What the chip has seen.
    unsigned changes; // programs and erases that altered the window, wholly or partly
    unsigned strays;  // those aimed outside it, and commands that this model does not know
    unsigned faults;  // breaches of timing, of a command's length, or of the busy state

    struct FlashState {
        bool select_n, clock, data_in, data_out, write_enabled;
        unsigned swallowed; // clocks lost since power-on
        uint64_t last_edge;
        // The command on the pins.
        unsigned bits;
        uint8_t byte_in, command;
        uint32_t address;
        bool ignored;
        // The program or erase in hand.
        bool busy, erasing;
        uint32_t first, size;
        uint64_t began;
        uint8_t page[FLASH_LARGEST_PAGE];
    } state;
} FlashModel;

// A blank chip, just powered on.
void flash_model_reset(FlashModel *flash, const FlashChip *chip);

// Takes the pins' levels at a time in system clocks, and returns the data line (1 if undriven).
// Call it at least whenever a pin changes.
bool flash_model_pins(FlashModel *flash, bool select_n, bool clock, bool data, uint64_t now);

// Cuts the power and restores it. An erase or program in hand is left partly done.
void flash_model_cut_power(FlashModel *flash, uint64_t now);

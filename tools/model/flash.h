// A serial flash chip, at its pins. It holds its user to the chip's clock and its busy times, and
// counts any attempt to change the bitstream.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FLASH_WINDOW_BASE = 0x3c0000, FLASH_WINDOW_BYTES = 0x40000, FLASH_LARGEST_PAGE = 256 };

typedef struct {
    const char *name;
    uint32_t id;                   // JEDEC; 0 for a chip that has only a signature
    uint32_t bytes, page_bytes;    // powers of two
    uint32_t block_bytes;          // what D8h erases
    uint32_t small_sectors_end;    // 20h erases 4 KiB below this address, and does nothing above
    uint32_t read_mhz;             // the fastest clock for 03h, which is its slowest command
    uint32_t program_us, erase_ms; // typical
} FlashChip;

// Those fitted to the boards.
enum { FLASH_CHIPS = 8 };
extern const FlashChip flash_chips[FLASH_CHIPS];

typedef struct {
    const FlashChip *chip;
    uint32_t floor; // the bitstream lies below it

    // The chip's bytes. Those of the saves are here, so that a copy of the model has its own. The
    // rest are in `cells`, which its owner may point at chip->bytes; until then they cannot change.
    uint32_t window_base;
    uint8_t window[FLASH_WINDOW_BYTES];
    uint8_t *cells;

    bool wired_straight; // or else the first three clocks are lost, as on an Artix-7

    // A test may change these.
    uint64_t program_clocks, erase_clocks; // how long the chip is busy
    bool write_protected;                  // programs and erases silently do nothing

    // What the chip has seen.
    unsigned changes; // programs and erases that altered the chip, wholly or partly
    unsigned strays;  // those aimed at the bitstream, and commands that this model does not know
    unsigned faults;  // breaches of timing, of a command's length, or of the busy state

    struct FlashState {
        bool select_n, clock, data_in, data_out, write_enabled;
        unsigned swallowed;                   // clocks lost since power-on
        uint64_t last_edge, rose_at, fell_at; // of select, and of the clock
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

// A chip just powered on, with a blank window at FLASH_WINDOW_BASE, which is also its floor.
void flash_model_reset(FlashModel *flash, const FlashChip *chip);

// Where a byte of the chip is kept, and the rest of its erase block after it; or NULL.
uint8_t *flash_model_at(FlashModel *flash, uint32_t address);

// Takes the pins' levels at a time in system clocks, and returns the data line (1 if undriven).
// Call it at least whenever a pin changes. A bit is wrong until the clock after it is asked for.
bool flash_model_pins(FlashModel *flash, bool select_n, bool clock, bool data, uint64_t now);

// Lets time pass with no pin moving.
void flash_model_wait(FlashModel *flash, uint64_t now);

// Cuts the power and restores it. An erase or program in hand is left partly done.
void flash_model_cut_power(FlashModel *flash, uint64_t now);

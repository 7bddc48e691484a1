// The SPI flash that also holds the bitstream. No call waits for the chip, and each holds off
// interrupts while the chip is selected, so a handler may read it too.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "hal/reg.h"

// An erase clears one block, or two on some chips. Every chip takes a small page at a time.
enum { FLASH_BLOCK_BYTES = 0x10000, FLASH_SMALL_PAGE_BYTES = 64, FLASH_MOST_BYTES = 1 << 24 };

// No program or erase reaches below this, where the bitstream is.
static inline uint32_t flash_floor(void) {
    return reg_read(FACTS_FLASH_FLOOR);
}

// False while the chip is busy, which an erase may keep it for seconds. A missing chip is
// ready, and has no bytes. The calls below need it true.
bool flash_ready(void);
// It has been seen ready, and has been given no work since.
extern volatile bool flash_is_idle;

// The chip's size, or 0 if it is missing; what one erase clears; and the size of its pages.
uint32_t flash_bytes(void);
uint32_t flash_erase_bytes(void);
uint32_t flash_page_bytes(void);

void flash_read(void *to, uint32_t address, size_t bytes);

// These two only start the work, and only reading back shows that it was done. They do nothing, and
// return false, at an address below the floor or beyond the chip.
// Programming clears bits, of one byte or more within a page.
bool flash_program(uint32_t address, const void *from, size_t bytes);
bool flash_erase(uint32_t address);

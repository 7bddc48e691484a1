// Who has which part of the flash. From the bottom: the bitstream, which ends where the hardware
// says; the library; and the saves. docs/library.md has each board's addresses.
#pragma once

#include <stdint.h>

// The saves have the top sixteenth of the chip, unless the bitstream reaches into it.
static inline uint32_t flash_saves_start(uint32_t chip_bytes) {
    return chip_bytes - chip_bytes / 16;
}

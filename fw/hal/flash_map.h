// Who has which part of the flash. From the bottom: the bitstream, which ends where the hardware
// says; the library; and the saves. docs/internals/formats.md has the addresses.
#pragma once

#include <stdint.h>

// The saves have the top sixteenth of the chip, or eighth of 16 MiB, unless the bitstream is there.
static inline uint32_t flash_saves_start(uint32_t chip_bytes) {
    return chip_bytes - chip_bytes / (chip_bytes < 1 << 24 ? 16 : 8);
}

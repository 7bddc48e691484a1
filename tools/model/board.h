// A board, as its board.mk describes it, with VIDEO and SAVES; and hw/facts.sv, which tells of it.
#pragma once

#include "hal/hardware.h"
#include "model/emulator/raster.h"

typedef struct {
    uint32_t ram_bytes;   // a power of two
    uint32_t cache_bytes; // or 0, if RAM is on the FPGA
    bool cellular;        // the RAM chip is the Nexys 3's, which shares the flash's wires
    uint32_t baud;
    RasterMode mode;
    uint32_t pixel_hz; // 0 is the mode's usual rate
    bool eight_bit;    // 3:3:2 colour
    bool flash, slow_flash, eeprom, codec;
    uint32_t flash_chip; // its place in flash_chips
    uint32_t flash_floor;
} EmulatorBoard;

static inline bool board_can_lend(const EmulatorBoard *board) {
    return !board->cache_bytes && board->ram_bytes == RAM_BYTES;
}

// What its FACTS registers say while so many banks are lent.
static inline Hardware board_hardware(const EmulatorBoard *board, unsigned lent) {
    return (Hardware){
        .version = FACTS_NEWEST,
        .ram_bytes = board->ram_bytes - lent * FACTS_BANK_BYTES,
        .vram_bytes = VRAM_BYTES + lent * FACTS_BANK_BYTES,
        .features = TO_FIELD(FACTS_HAS_FLASH, board->flash) |
                    TO_FIELD(FACTS_HAS_EEPROM, board->eeprom) |
                    TO_FIELD(FACTS_HAS_CODEC, board->codec) |
                    TO_FIELD(FACTS_HAS_ALL_LINES, board->mode != RASTER_1280X800) |
                    TO_FIELD(FACTS_HAS_LENDING, board_can_lend(board)) |
                    TO_FIELD(FACTS_HAS_CACHE, board->cache_bytes != 0) |
                    TO_FIELD(FACTS_HAS_FAST_CLOCK, SYSTEM_CLOCK_HZ == FACTS_FAST_HZ) |
                    TO_FIELD(FACTS_HAS_VIDEO_MODE, board->mode),
    };
}

// One of those registers, or 0 at any other address.
static inline uint32_t board_fact(const EmulatorBoard *board, unsigned lent, uint32_t address) {
    const Hardware has = board_hardware(board, lent);
    switch (address) {
    case FACTS_VERSION:
        return has.version;
    case FACTS_RAM:
        return has.ram_bytes;
    case FACTS_VRAM:
        return has.vram_bytes;
    case FACTS_HAS:
        return has.features;
    default:
        return address == FACTS_FLASH_FLOOR ? board->flash_floor : 0;
    }
}

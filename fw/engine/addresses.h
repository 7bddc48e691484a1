// Places in video RAM, as the fields of a sprite's look and a layer's shape hold them.
#pragma once

#include "hal/reg.h"

enum { BANK_BYTES = VIDEO_BANK_PATTERNS * VIDEO_PATTERN_BYTES };

static inline uint32_t look_at(uint32_t address) {
    return TO_FIELD(SPRITE_LOOK_PATTERN, address / VIDEO_PATTERN_BYTES) |
           TO_FIELD(SPRITE_LOOK_BANK, address / BANK_BYTES);
}

static inline uint32_t look_address(uint32_t look) {
    return FROM_FIELD(SPRITE_LOOK_PATTERN, look) * VIDEO_PATTERN_BYTES +
           FROM_FIELD(SPRITE_LOOK_BANK, look) * BANK_BYTES;
}

// A look whose patterns have moved on by so many bytes.
static inline uint32_t look_moved(uint32_t look, uint32_t bytes) {
    return (look & ~(SPRITE_LOOK_PATTERN | SPRITE_LOOK_BANK)) | look_at(look_address(look) + bytes);
}

// `tiles` is any address in the bank that has the layer's patterns.
static inline uint32_t shape_at(uint32_t cells, uint32_t tiles) {
    return TO_FIELD(VIDEO_LAYER_MAP, cells / VIDEO_TABLE_UNIT) |
           TO_FIELD(VIDEO_LAYER_BANK, tiles / BANK_BYTES);
}

static inline uint32_t cells_address(uint32_t shape) {
    return FROM_FIELD(VIDEO_LAYER_MAP, shape) * VIDEO_TABLE_UNIT;
}

// A tile is 1 << this many pixels a side on the screen.
static inline int tile_shift(uint32_t shape) {
    return 3 + !!(shape & VIDEO_LAYER_BIG) + !!(shape & VIDEO_LAYER_ZOOM);
}

static inline unsigned tile_bytes(uint32_t shape) {
    return shape & VIDEO_LAYER_BIG ? 4 * VIDEO_PATTERN_BYTES : VIDEO_PATTERN_BYTES;
}

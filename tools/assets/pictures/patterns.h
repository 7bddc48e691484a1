// Turns parts of pictures into the console's patterns, keeping one copy of any that repeat or
// mirror each other.
#pragma once

#include "assets/pictures/palettes.h"
#include "engine/addresses.h"
#include "engine/assets.h"

#define PATTERN_SIDE 8

typedef struct {
    const Palettes *palettes;
    size_t start; // in video RAM
    Table blocks; // its keys, end to end, are what is there
} Patterns;

// How to show a box. If that flips it, its padding lies at the left or the top.
typedef struct {
    size_t address;
    uint16_t style; // the palette and flips of a VIDEO_TILE
} Placed;

// Adds a box, flipped and then padded to whole patterns at the right and the bottom, to `bytes`.
void patterns_encode(Bytes *bytes, const Image *image, Box box, int flips, const Palette *palette);
// Adds a box in one of the palettes; or a tile, in the first that suits it.
Placed patterns_add(Patterns *patterns, const Image *image, Box box, int palette);
Placed patterns_add_tile(Patterns *patterns, const Image *image, Box box);

static inline size_t patterns_end(const Patterns *patterns) {
    return patterns->start + patterns->blocks.keys.size;
}

// As SPRITE_LOOK, whose low half is a VIDEO_TILE.
static inline uint32_t look_of(Placed placed) {
    return look_at(placed.address) | placed.style;
}

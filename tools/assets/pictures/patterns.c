// Turns parts of pictures into the console's patterns.
#include "assets/pictures/patterns.h"

#include <stdlib.h>

#include "hal/reg.h"

_Static_assert(VIDEO_TILE_PATTERN == SPRITE_LOOK_PATTERN &&
                   VIDEO_TILE_PALETTE == SPRITE_LOOK_PALETTE &&
                   VIDEO_TILE_FLIP_X == SPRITE_LOOK_FLIP_X &&
                   VIDEO_TILE_FLIP_Y == SPRITE_LOOK_FLIP_Y,
               "a sprite's look begins with a tile's");

enum { PIXEL_BITS = 4, ROW_BYTES = VIDEO_PATTERN_BYTES / PATTERN_SIDE };

void patterns_encode(Bytes *bytes, const Image *image, Box box, int flips, const Palette *palette) {
    size_t columns = DIVIDE_UP(box.width, PATTERN_SIDE);
    size_t column_bytes = (size_t)DIVIDE_UP(box.height, PATTERN_SIDE) * VIDEO_PATTERN_BYTES;
    uint8_t *block = bytes_grow(bytes, columns * column_bytes);
    uint8_t slots[PIXEL_PEN] = {0};
    for (int slot = PALETTE_COLOURS - 1; slot; slot--)
        if (palette->slots[slot] < PIXEL_PEN)
            slots[palette->slots[slot]] = slot;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            Pixel pixel = image_flipped(image, box, flips, x, y);
            uint8_t *row = block + x / PATTERN_SIDE * column_bytes + (size_t)y * ROW_BYTES;
            if (pixel != PIXEL_CLEAR)
                row[x % PATTERN_SIDE / 2] |=
                    (pixel < PIXEL_PEN ? slots[pixel] : palette_slot(palette, pixel))
                    << x % 2 * PIXEL_BITS;
        }
}

// The number of the block that shows the box when flipped so, or -1; `add` makes sure of one.
static int find_block(Patterns *patterns, const Image *image, Box box, int flips, int palette,
                      bool add) {
    Bytes bytes = {0};
    patterns_encode(&bytes, image, box, flips, &patterns->palettes->palettes[palette]);
    int block = add ? table_add(&patterns->blocks, bytes.data, bytes.size)
                    : table_find(&patterns->blocks, bytes.data, bytes.size);
    free(bytes.data);
    return block;
}

Placed patterns_add(Patterns *patterns, const Image *image, Box box, int palette) {
    int flips = 0;
    int block = find_block(patterns, image, box, flips, palette, false);
    while (block < 0 && flips < (MIRROR_X | MIRROR_Y))
        block = find_block(patterns, image, box, ++flips, palette, false);
    if (block < 0) {
        flips = 0;
        block = find_block(patterns, image, box, flips, palette, true);
    }
    return (Placed){patterns->start + patterns->blocks.entries.items[block].start,
                    TO_FIELD(VIDEO_TILE_PALETTE, patterns->palettes->first + palette) |
                        (flips & MIRROR_X ? VIDEO_TILE_FLIP_X : 0) |
                        (flips & MIRROR_Y ? VIDEO_TILE_FLIP_Y : 0)};
}

Placed patterns_add_tile(Patterns *patterns, const Image *image, Box box) {
    ColourSet set = colours_of(image, box, "tile", REDUCE);
    return patterns_add(patterns, image, box, palettes_find(patterns->palettes, &set));
}

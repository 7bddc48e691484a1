// What the asset compiler makes of a picture that is a layer by itself.
#pragma once

#include "engine/assets.h"

typedef struct {
    Packed pixels;           // CART_DATA, in blocks: each different row, after its margin
    const uint16_t *rows;    // where each begins in those, in words; or BITMAP_CLEAR_ROW
    const uint16_t *colours; // as 0xRGB
    const Assets *assets;    // that it is shown with
    uint32_t address;        // in video RAM, of its tables of lines, which the pixels follow
    uint32_t shape;          // as VIDEO_LAYER, without a table
    uint16_t width, height;
    uint16_t margin;
    uint8_t first_colour, colour_count;
    uint8_t layer;
    _Bool repeats_x, repeats_y;
} Bitmap;

enum { BITMAP_CLEAR_ROW = 0xffff, BITMAP_TABLES_BYTES = 4096 };

// What the asset compiler makes of a picture that has `font` in art.txt.
#pragma once

#include "engine/assets.h"

// All but the first two are in screen pixels.
typedef struct {
    uint16_t code; // in Unicode
    uint16_t frame;
    uint8_t left;    // of the frame, left out before the letter
    uint8_t advance; // to the next letter
    uint8_t middle;  // of the letter, in its frame
    uint8_t rise;    // of its top above the top of an x
} Glyph;

typedef struct Font {
    const Sheet *sheet;
    const Glyph *glyphs; // in order of code
    uint16_t count;
} Font;

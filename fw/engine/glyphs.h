// Inside the engine: where the built-in font has each letter.
#pragma once

#include <stdbool.h>

enum { SPACE_GLYPH, NO_GLYPH = -1, FONT_SIDE = 8 };

// A letter beyond ASCII is several bytes of UTF-8, of which only the first counts.
static inline bool begins_letter(unsigned byte) {
    return byte >> 6 != 2;
}

static inline int glyph_of(unsigned byte) {
    const unsigned glyph = byte - ' ' - (byte - 'a' <= 'z' - 'a' ? 'a' - 'A' : 0);
    if (glyph <= '_' - ' ') {
        return (int)glyph;
    }
    return begins_letter(byte) ? '?' - ' ' : NO_GLYPH;
}

// The picture reads across, and its patterns run down.
static inline unsigned glyph_pattern(unsigned glyph) {
    return glyph % FONT_SIDE * FONT_SIDE + glyph / FONT_SIDE;
}

// Copies pixels to the canvas: a program's own, the console's patterns, and its font.
#include RVCADE_ASSETS
#include "engine/effects/canvas.h"
#include "engine/effects/canvas_page.h"
#include "engine/glyphs.h"
#include "engine/motion.h"
#include "engine/scene_parts.h"

enum { SIDE = 8, WORD_BITS = 32, NIBBLES = 0x11111111 };

// Replaces the pixels of a word with those of `ink` that are not 0.
static inline void lay_over(CanvasWord *word, uint32_t ink) {
    if (ink) {
        const uint32_t pairs = ink | ink >> 2;
        *word = (*word & ~(((pairs | pairs >> 1) & NIBBLES) * 0xf)) | ink;
    }
}

static void blit_bytes(const uint8_t *from, const uint8_t *end, uint8_t *to) {
    for (; from < end; from++, to++) {
        if (*from) {
            *to = *from;
        }
    }
}

static void blit_nibbles(const uint8_t *from, const uint8_t *end, unsigned place) {
    CanvasWord *word = (CanvasWord *)canvas_page.pixels + place / 8;
    for (unsigned shift = place % 8 * 4; from < end; shift = 0) {
        const uint8_t *first = from, *stop = from + min(end - from, (WORD_BITS - shift) / 4);
        uint32_t ink = 0, all = 0;
        for (; from < stop; from++, shift += 4) {
            all |= *from;
            ink |= (uint32_t)*from << shift;
        }
        for (const uint8_t *colour = first; all >> 4 && colour < stop; colour++) {
            canvas_require(*colour);
        }
        lay_over(word++, ink);
    }
}

void canvas_blit(const uint8_t *colours, int x, int y, int width, int height) {
    canvas_require(0);
    const CanvasPage *page = &canvas_page;
    const CanvasSpan across = canvas_span(x, width, page->left, page->right);
    const CanvasSpan down = canvas_span(y, height, page->top, page->bottom);
    for (int row = down.first; row < down.end && across.first < across.end; row++) {
        const uint8_t *from = colours + (row - y) * width + (across.first - x);
        const uint8_t *end = from + (across.end - across.first);
        if (page->bits == 8) {
            blit_bytes(from, end, page->pixels + row * page->width + across.first);
        } else {
            blit_nibbles(from, end, row * page->width + across.first);
        }
    }
}

// ---- Patterns. A row of one is a word.

static inline uint32_t mirrored(uint32_t row) {
    row = row >> 16 | row << 16;
    row = (row >> 8 & 0x00ff00ff) | (row & 0x00ff00ff) << 8;
    return (row >> 4 & 0x0f0f0f0f) | (row & 0x0f0f0f0f) << 4;
}

// Whatever is clipped is 0, and so touches no memory.
static inline void put_row(const CanvasPage *page, uint32_t row, int place,
                           const uint8_t colours[16]) {
    if (page->bits == 8) {
        for (; row; row >>= 4, place++) {
            if (colours[row & 0xf]) {
                page->pixels[place] = colours[row & 0xf];
            }
        }
        return;
    }
    uint32_t ink = 0;
#pragma GCC unroll 8
    for (int shift = 0; shift < WORD_BITS; shift += 4) {
        ink |= (uint32_t)colours[row >> shift & 0xf] << shift;
    }
    CanvasWord *word = (CanvasWord *)page->pixels + (place >> 3);
    const unsigned shift = place % 8u * 4;
    lay_over(word, ink << shift);
    lay_over(word + 1, ink >> 1 >> (WORD_BITS - 1 - shift));
}

void canvas_pattern(const uint8_t *pattern, uint32_t look, int x, int y,
                    const uint8_t colours[16]) {
    const CanvasPage copy = canvas_page, *page = &copy; // which no store of pixels can change
    const CanvasSpan across = canvas_span(x, SIDE, page->left, page->right);
    const CanvasSpan down = canvas_span(y, SIDE, page->top, page->bottom);
    if (across.first >= across.end) {
        return;
    }
    const uint32_t shown = ~0u << 4 * (across.first - x) & ~0u >> 4 * (x + SIDE - across.end);
    const int flip = look & SPRITE_LOOK_FLIP_Y ? SIDE - 1 : 0;
    for (int line = down.first; line < down.end; line++) {
        uint32_t row = ((const CanvasWord *)pattern)[(line - y) ^ flip];
        row = (look & SPRITE_LOOK_FLIP_X ? mirrored(row) : row) & shown;
        if (row) {
            put_row(page, row, line * page->width + x, colours);
        }
    }
}

void canvas_text(int x, int y, const char *text, unsigned colour) {
    canvas_require(colour);
    REQUIRE(colour, "canvas_text: colour 0 is transparent, so the text would not show");
    const uint32_t look = engine_font.pieces->look;
    const uint8_t *font = vram() + FROM_FIELD(SPRITE_LOOK_PATTERN, look) * VIDEO_PATTERN_BYTES;
    const uint16_t *inks = art_palette(FROM_FIELD(SPRITE_LOOK_PALETTE, look));
    uint8_t colours[PALETTE_COLOURS] = {0};
    for (int i = 1; i < PALETTE_COLOURS; i++) {
        colours[i] = inks[i] & 0x888 ? colour : 0; // which leaves out the letters' shadow
    }
    for (int left = x; *text && y < canvas_page.bottom; text++) {
        const int glyph = glyph_of((uint8_t)*text);
        if (*text == '\n') {
            left = x;
            y += SIDE + SIDE / 4;
        } else if (glyph != NO_GLYPH && left < canvas_page.right) {
            canvas_pattern(font + glyph_pattern(glyph) * VIDEO_PATTERN_BYTES, 0, left, y, colours);
            left += SIDE;
        }
    }
}

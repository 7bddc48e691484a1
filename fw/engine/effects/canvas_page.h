// Inside the canvas: the page that is being drawn on.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/assets.h"
#include "hal/mistake.h"

// A canvas of 16 colours has the last of a game's palettes.
enum { CANVAS_PALETTE = GAME_PALETTES - 1 };

typedef uint32_t __attribute__((may_alias)) CanvasWord;

typedef struct {
    uint8_t *pixels;
    int left, top, right, bottom; // the clip, which holds `left` but not `right`
    int width, height;
    unsigned bits;    // of a pixel
    unsigned colours; // or 0 until the page is ready for this frame
} CanvasPage;

extern CanvasPage canvas_page;

// Readies the page, or stops the program. One that is about to be covered need not catch up.
void canvas_prepare(unsigned colour, bool is_covered);

// Every call begins with this. One that has no colour gives 0.
static inline void canvas_require(unsigned colour) {
    if (colour >= canvas_page.colours) {
        canvas_prepare(colour, false);
    }
}

// Sets the pixel that has `place` others before it.
static inline void canvas_put(uint8_t *pixels, unsigned bits, unsigned place, unsigned colour) {
    if (bits == 8) {
        pixels[place] = (uint8_t)colour;
    } else {
        const unsigned shift = place % 2 * 4;
        pixels[place / 2] = (uint8_t)((pixels[place / 2] & 0xf0 >> shift) | colour << shift);
    }
}

// The part of `length` pixels from `start` that lies in [low, high), which is empty unless
// first < end. No value of either overflows it.
typedef struct {
    int first, end;
} CanvasSpan;

static inline CanvasSpan canvas_span(int start, int length, int low, int high) {
    const int64_t end = (int64_t)start + length;
    return (CanvasSpan){start > low ? start : low, end > high ? high : end < low ? low : (int)end};
}

// Draws an 8x8 pattern with the flips of a look. Each of its colours becomes colours[that], unless
// that is 0.
void canvas_pattern(const uint8_t *pattern, uint32_t look, int x, int y, const uint8_t colours[16]);

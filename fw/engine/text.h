// Text and panels, drawn as sprites in the built-in font: ASCII from space to underscore, with
// lower case shown as upper and anything else as "?".
// A letter is 16 pixels a side, or 8 with TEXT_SMALL.
#pragma once

#include <stdint.h>

// An ink, or'ed with any of the flags.
typedef unsigned TextStyle;
enum {
    INK_WHITE,
    INK_GOLD,
    INK_DIM,
    INK_FLAT, // all white, with no shadow
    INK_MASK = 3,
    TEXT_SMALL = 4,
    TEXT_CENTRED = 8, // x is the middle of the text
    TEXT_RIGHT = 16,  // x is its right end
};

enum { LETTER_SIZE = 16 };

// A "\n" begins a new line, a letter and a quarter lower, which is aligned on its own.
void draw_text(int x, int y, const char *text, TextStyle style);

// Draws a number, signed or not, padded with zeros to at least `digits` of them.
void draw_number(int x, int y, int64_t value, int digits, TextStyle style);

// A rectangle in the colour of an ink's shadow: near black for INK_WHITE. It takes a sprite for
// each 64x48 pixels, or if it is under 8 thick, for each 16x2.
void draw_block(int x, int y, int width, int height, TextStyle ink);

// A dark panel with a gold edge, for text to stand on.
void draw_panel(int x, int y, int width, int height);

// The hardware palette that holds an ink.
unsigned ink_palette(TextStyle ink);

// A canvas: pixels that a program draws itself, which fill the screen. It keeps what is drawn on
// it. Places are in its own pixels, and whatever falls outside it is cut off. A colour is a number;
// 0 is transparent, and shows the backdrop or the layer behind.
#pragma once

#include <stdint.h>

#include "engine/assets.h"
#include "rvcade_facts.h"

enum { CANVAS_WIDTH = 320, CANVAS_HEIGHT = 240 };

// Each of these starts an empty canvas, which hides the display for this frame.
// 320x240 in 16 colours. What is drawn appears all at once, with its frame.
void canvas_start(void);
// The same, but 160x120 in 256 colours.
void canvas_start_small(void);
// 320x240 in 256 colours. Video RAM holds only one such page, so drawing shows as it happens.
void canvas_start_direct(void);

// Shows the canvas in place of a layer, for this frame.
void draw_canvas(int layer);

// The 16 colours at the start. In a canvas of 256, the numbers are the console's own: the art has
// the first, in its palettes of 16, and the built-in font the last 64.
enum {
    CANVAS_CLEAR,
    CANVAS_BLACK,
    CANVAS_NAVY,
    CANVAS_SLATE,
    CANVAS_SILVER,
    CANVAS_WHITE,
    CANVAS_RED,
    CANVAS_ORANGE,
    CANVAS_YELLOW,
    CANVAS_LIME,
    CANVAS_GREEN,
    CANVAS_CYAN,
    CANVAS_BLUE,
    CANVAS_PURPLE,
    CANVAS_PINK,
    CANVAS_BROWN,
};

// Shows a colour as 0xRGB from this frame on, wherever it is drawn. Colour 0 is the backdrop.
void canvas_colour(unsigned colour, uint16_t rgb);

// Keeps the drawing within a rectangle, until the next such call.
void canvas_clip(int x, int y, int width, int height);

// Fills all that is within the clip. It is the fastest way to begin a frame.
void canvas_clear(unsigned colour);

void canvas_pixel(int x, int y, unsigned colour);
unsigned canvas_pixel_at(int x, int y);

// It has both its ends.
void canvas_line(int x0, int y0, int x1, int y1, unsigned colour);

void canvas_rectangle(int x, int y, int width, int height, unsigned colour);
void canvas_fill_rectangle(int x, int y, int width, int height, unsigned colour);

// They are 2 x radius + 1 pixels across, round the pixel (x, y).
void canvas_circle(int x, int y, int radius, unsigned colour);
void canvas_fill_circle(int x, int y, int radius, unsigned colour);

// Copies a frame of a sheet, without its zoom; in a canvas of 16 colours, as the nearest of those.
// The style is as for draw_sprite(), but cannot blend.
void canvas_sprite(const Sheet *sheet, int frame, int x, int y, Style style);

// Copies rows of colours, a byte to each pixel, except those that are 0.
void canvas_blit(const uint8_t *colours, int x, int y, int width, int height);

// Writes in the built-in font, 8 pixels a letter. A "\n" begins a new line, 10 pixels lower.
void canvas_text(int x, int y, const char *text, unsigned colour);

// The pixels themselves, row after row, until this frame is presented. With 16 colours a byte holds
// two, and the left one is in its low bits.
uint8_t *canvas_pixels(void);

// Makes art files in a scratch folder, which is the working directory, and compiles them.
#pragma once

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "assets/draw.h"
#include "assets/emit.h"
#include "assets/pack.h"
#include "common/file.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// How to save a PNG. All zeros is 8-bit RGBA.
typedef struct {
    enum { AS_RGBA, AS_RGB, AS_INDEXED, AS_GREY, AS_GREY_ALPHA } mode;
    int depth;
    bool interlaced;
    bool colour_chunks; // gAMA, cHRM, sRGB and iCCP
    const Pixel *order; // the palette, which is otherwise shuffled
    int order_length;
} Encoding;

// A clear pixel and a blue one.
enum { SMALL_GIF_BYTES = 43 };
extern const uint8_t SMALL_GIF[SMALL_GIF_BYTES];

// Scratch folders go in this one.
void enter_scratch(const char *path);
// Moves to an empty scratch folder, and seeds below().
void start_afresh(uint32_t seed);
int below(int bound);

// No two numbers give the same colour.
Pixel colour_number(int number);
// Noise in `count` colours from number `first`, a quarter of it clear if `holes`.
Image noise(int width, int height, int first, int count, bool holes);
// One of Tiled's eight flips, done a step at a time.
Image flipped(Image image, int flips);
Image cropped(Image image, Box box);
void paste(Image canvas, int x, int y, Image image);

void save_text(const char *name, const char *pattern, ...) PRINTF_LIKE(2);
// Each ' becomes ".
void save_json(const char *name, const char *text);
// Clear pixels get random colours where the encoding allows it.
void save_encoded(const char *name, Image image, Encoding encoding);
void save_png(const char *name, Image image);
// 8-bit RGBA, as 0xRRGGBBAA.
void save_rgba(const char *name, const uint32_t *pixels, int width, int height);
// A map of these cells and size, whose first tileset is `tiles.png` in tiles of the same size.
void save_map(const char *name, int columns, int rows, int size, const char *attributes,
              const char *body);
char *csv_layer(const char *attributes, const uint32_t *cells, int count);

Art compile(void);

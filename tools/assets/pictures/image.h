// Pictures in the console's colours, and reading them from files.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/picture.h"
#include "regs.h"

enum { IMAGE_MOST_SIDE = 16384, IMAGE_MOST_PIXELS = 1 << 24 };

// Which pixels of a file are clear, beside those that it says are: a colour as 0xRRGGBB, or one of
// these.
enum { KEY_UNSAID = -1, KEY_NONE = -2, KEY_CORNER = -3, KEY_FIRST_INDEX = -4 };

enum { LEVEL_STEP = 0x11 }; // from one 4-bit level to the next, in 8 bits

// A colour as 0xRGB, or one of the values below.
typedef uint16_t Pixel;
enum {
    PIXEL_PEN = 0x1000,   // plus 16 x palette + slot: a colour whose place is already settled
    PIXEL_FAINT = 0x4000, // partly transparent, which is an error only if it is to be drawn
    PIXEL_CLEAR = PICTURE_CLEAR,
};

typedef struct {
    int x, y, width, height;
} Box;

typedef struct {
    const char *path;
    int width, height;
    Pixel *pixels;
    uint32_t *rgba; // the same before rounding, as 0xRRGGBBAA, for blending; or NULL
    int left, top;  // where it lies in its file, for errors
} Image;

// Mirrorings. The diagonal one, which swaps x and y, comes first.
enum { MIRROR_X = 1, MIRROR_Y = 2, MIRROR_DIAGONAL = 4 };

static inline Pixel *image_at(const Image *image, int x, int y) {
    return &image->pixels[(size_t)y * image->width + x];
}

static inline Box image_box(const Image *image) {
    return (Box){0, 0, image->width, image->height};
}

// The smallest box that holds both. One without a width counts for nothing.
Box box_union(Box a, Box b);

static inline uint32_t rgba_of(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    return red << 24 | green << 16 | blue << 8 | alpha;
}

// The nearest colour, or else faint or clear.
Pixel pixel_from_rgba(uint32_t rgba);
// The nearest colour to 0xRRGGBB.
Pixel pixel_from_rgb(uint32_t rgb);
// Reads RRGGBB or RGB into 0xRRGGBB; -1 if the text is neither.
long rgb_from_hex(const char *text, size_t length);

// If `order` is given, the file must be indexed: its first 16 colours go there, and the pixels are
// pens of palette 0.
Image image_read(const char *path, long key, Pixel *order);
Image image_blank(const char *path, int width, int height);
// The same, with `rgba`.
Image image_canvas(const char *path, int width, int height);
void image_free(Image *image);
// Fails if a pixel in the box is faint.
void image_check_alpha(const Image *image, Box box);
// The smallest box that holds all that is drawn in `box`. Its width is 0 if nothing is.
Box image_trim(const Image *image, Box box);
// The pixel at (x, y) of a box as it looks once flipped.
Pixel image_flipped(const Image *image, Box box, int flips, int x, int y);
// Copies a box of one image into another, where it must fit. Both have `rgba`.
void image_copy(const Image *to, int x, int y, const Image *image, Box box);
// The image with clear pixels at its right and bottom, to at least this size.
Image image_padded(const Image *image, int width, int height);

#define NO_TINT 0xffffffffu
// Draws a box of one image over another, with its top left corner at (x, y), clipped. Each channel
// is multiplied by the tint's, and what is then partly transparent is blended, which takes `rgba`.
void image_paint(const Image *canvas, int x, int y, const Image *image, Box box, int flips,
                 uint32_t tint);
// Blends each faint pixel with a colour behind it.
void image_back(const Image *canvas, uint32_t rgb);

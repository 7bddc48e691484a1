// Pictures in the console's colours.
#include "assets/pictures/image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/list.h"

enum {
    ALPHA_SLACK = 8, // alpha is rounded to 4 bits like the colours: this near an end counts as it
    FULL = UINT8_MAX,
};

Box box_union(Box a, Box b) {
    if (!a.width || !b.width)
        return a.width ? a : b;
    int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (Box){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                 MAX(a.y + a.height, b.y + b.height) - y};
}

Pixel pixel_from_rgb(uint32_t rgb) {
    Pixel pixel = 0;
    for (int shift = 16; shift >= 0; shift -= 8)
        pixel = pixel << 4 | ((rgb >> shift & 0xff) + LEVEL_STEP / 2) / LEVEL_STEP;
    return pixel;
}

Pixel pixel_from_rgba(uint32_t rgba) {
    uint32_t alpha = rgba & FULL;
    if (alpha <= ALPHA_SLACK)
        return PIXEL_CLEAR;
    return alpha < FULL - ALPHA_SLACK ? PIXEL_FAINT : pixel_from_rgb(rgba >> 8);
}

long rgb_from_hex(const char *text, size_t length) {
    if ((length != 3 && length != 6) || strspn(text, "0123456789abcdefABCDEF") < length)
        return -1;
    char digits[7] = {0};
    for (size_t i = 0; i < 6; i++)
        digits[i] = text[i * length / 6];
    return strtol(digits, NULL, 16);
}

Image image_blank(const char *path, int width, int height) {
    size_t count = (size_t)width * height;
    Image image = {path, width, height, .pixels = allocate(count, sizeof(Pixel))};
    for (size_t i = 0; i < count; i++)
        image.pixels[i] = PIXEL_CLEAR;
    return image;
}

Image image_canvas(const char *path, int width, int height) {
    Image image = image_blank(path, width, height);
    image.rgba = allocate((size_t)width * height, sizeof(uint32_t));
    return image;
}

void image_free(Image *image) {
    free(image->pixels);
    free(image->rgba);
}

void image_check_alpha(const Image *image, Box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (*image_at(image, x, y) == PIXEL_FAINT)
                fail("%s: the pixel at (%d, %d) is partly transparent, and only whole sprites and "
                     "layers blend; make it solid or clear, or give the file `reduce` in art.txt",
                     image->path, image->left + x, image->top + y);
}

static bool is_clear(const Image *image, Box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (*image_at(image, x, y) != PIXEL_CLEAR)
                return false;
    return true;
}

Box image_trim(const Image *image, Box box) {
    for (; box.height && is_clear(image, (Box){box.x, box.y, box.width, 1}); box.y++)
        box.height--;
    while (box.height && is_clear(image, (Box){box.x, box.y + box.height - 1, box.width, 1}))
        box.height--;
    for (; box.width && is_clear(image, (Box){box.x, box.y, 1, box.height}); box.x++)
        box.width--;
    while (box.width && is_clear(image, (Box){box.x + box.width - 1, box.y, 1, box.height}))
        box.width--;
    return box;
}

static size_t flipped_index(const Image *image, Box box, int flips, int x, int y) {
    bool diagonal = flips & MIRROR_DIAGONAL;
    if (flips & MIRROR_X)
        x = (diagonal ? box.height : box.width) - 1 - x;
    if (flips & MIRROR_Y)
        y = (diagonal ? box.width : box.height) - 1 - y;
    return image_at(image, box.x + (diagonal ? y : x), box.y + (diagonal ? x : y)) - image->pixels;
}

Pixel image_flipped(const Image *image, Box box, int flips, int x, int y) {
    return image->pixels[flipped_index(image, box, flips, x, y)];
}

void image_copy(const Image *to, int x, int y, const Image *image, Box box) {
    for (int row = 0; row < box.height; row++) {
        size_t from = image_at(image, box.x, box.y + row) - image->pixels;
        size_t at = image_at(to, x, y + row) - to->pixels;
        memcpy(&to->pixels[at], &image->pixels[from], box.width * sizeof *to->pixels);
        memcpy(&to->rgba[at], &image->rgba[from], box.width * sizeof *to->rgba);
    }
}

Image image_padded(const Image *image, int width, int height) {
    if (width <= image->width && height <= image->height)
        return *image;
    Image padded = image_canvas(image->path, MAX(width, image->width), MAX(height, image->height));
    image_copy(&padded, 0, 0, image, image_box(image));
    return padded;
}

static uint32_t over(uint32_t upper, uint32_t tint, uint32_t lower) {
    double share = (double)((upper & FULL) * (tint & FULL)) / (FULL * FULL);
    double rest = (double)(lower & FULL) / FULL * (1 - share);
    if (share == 0)
        return lower;
    uint32_t blend = lround((share + rest) * FULL);
    for (int shift = 8; shift < 32; shift += 8) {
        double tinted = (double)((upper >> shift & FULL) * (tint >> shift & FULL)) / FULL;
        double mixed = (tinted * share + (lower >> shift & FULL) * rest) / (share + rest);
        blend |= (uint32_t)lround(mixed) << shift;
    }
    return blend;
}

void image_paint(const Image *canvas, int x, int y, const Image *image, Box box, int flips,
                 uint32_t tint) {
    int width = MIN(flips & MIRROR_DIAGONAL ? box.height : box.width, canvas->width - x);
    int height = MIN(flips & MIRROR_DIAGONAL ? box.width : box.height, canvas->height - y);
    for (int down = MAX(0, -y); down < height; down++)
        for (int across = MAX(0, -x); across < width; across++) {
            size_t from = flipped_index(image, box, flips, across, down);
            size_t to = image_at(canvas, x + across, y + down) - canvas->pixels;
            Pixel pixel = image->pixels[from];
            if (pixel == PIXEL_CLEAR)
                continue;
            if (canvas->rgba && (pixel == PIXEL_FAINT || tint != NO_TINT)) {
                canvas->rgba[to] = over(image->rgba[from], tint, canvas->rgba[to]);
                pixel = pixel_from_rgba(canvas->rgba[to]);
            } else if (canvas->rgba) {
                canvas->rgba[to] = image->rgba[from] | FULL;
            }
            canvas->pixels[to] = pixel;
        }
}

void image_back(const Image *canvas, uint32_t rgb) {
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->pixels[i] == PIXEL_FAINT)
            canvas->pixels[i] = pixel_from_rgba(over(canvas->rgba[i], NO_TINT, rgb << 8 | FULL));
}

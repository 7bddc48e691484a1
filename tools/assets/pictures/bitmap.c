#include "assets/pictures/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "assets/notes.h"
#include "assets/pack.h"
#include "assets/pictures/colours.h"
#include "assets/pictures/reduce.h"
#include "hal/reg.h"

enum {
    MOST_ZOOM = 4,
    WORD_BITS = 32,
    MOST_PIXEL_BYTES = VIDEO_WIDTH / 2 * VIDEO_HEIGHT / 2, // of a picture that fills the screen
    MOST_WIDTH = (1 << VIDEO_ROW_X_BITS) - VIDEO_WIDTH,
};

// The zoom at which a picture fills the screen, or 0.
static int filling_zoom(const Image *image) {
    for (int zoom = 1; zoom <= MOST_ZOOM; zoom *= 2)
        if (image->width * zoom == VIDEO_WIDTH && image->height * zoom == VIDEO_HEIGHT)
            return zoom;
    return 0;
}

bool bitmap_is_implied(const char *path, const Settings *settings) {
    if (settings->wants_sheet || settings->frame_width || settings->keep_order ||
        settings->stream || settings->whole)
        return false;
    Image image = image_read(path, settings->key, NULL);
    bool fills = filling_zoom(&image) && filling_zoom(&image) < MOST_ZOOM;
    for (int i = 0; fills && i < image.width * image.height; i++)
        fills = image.pixels[i] < PIXEL_PEN;
    image_free(&image);
    return fills;
}

static bool is_doubled(const Image *image) {
    bool doubled = image->width % 2 == 0 && image->height % 2 == 0;
    for (int y = 0; doubled && y < image->height; y++)
        for (int x = 0; doubled && x < image->width; x++)
            doubled = *image_at(image, x, y) == *image_at(image, x & ~1, y & ~1);
    return doubled;
}

// The mean of the solid pixels in a square of four, or clear if most are not.
static uint32_t mean_of(const Image *image, int x, int y) {
    uint32_t red = 0, green = 0, blue = 0, count = 0;
    for (int i = 0; i < 4; i++) {
        size_t at = image_at(image, x + i % 2, y + i / 2) - image->pixels;
        if (image->pixels[at] == PIXEL_CLEAR)
            continue;
        red += image->rgba[at] >> 24;
        green += image->rgba[at] >> 16 & UINT8_MAX;
        blue += image->rgba[at] >> 8 & UINT8_MAX;
        count++;
    }
    return count < 2 ? 0 : rgba_of(red / count, green / count, blue / count, UINT8_MAX);
}

static void halve(ArtBitmap *art) {
    Image half = image_canvas(art->image.path, art->image.width / 2, art->image.height / 2);
    for (int y = 0, i = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++, i++)
            half.pixels[i] = pixel_from_rgba(half.rgba[i] = mean_of(&art->image, 2 * x, 2 * y));
    image_free(&art->image);
    art->image = half;
    art->zoom *= 2;
}

// Rounds each level up or down by its place in Bayer's square. Exact colours stay as they are.
static void dither(const Image *image) {
    static const uint8_t SQUARE[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int i = 0; i < image->width * image->height; i++) {
        Pixel pixel = 0;
        for (int shift = 24; shift; shift -= 8)
            pixel = pixel << 4 | ((image->rgba[i] >> shift & UINT8_MAX) + 1 +
                                  SQUARE[i / image->width % 4][i % image->width % 4]) /
                                     LEVEL_STEP;
        image->pixels[i] = image->pixels[i] == PIXEL_CLEAR ? PIXEL_CLEAR : pixel;
    }
}

// Numbers the colours from 1, in the order that they come.
static int number_colours(const Image *image, uint16_t numbers[PIXEL_PEN]) {
    int count = 0;
    memset(numbers, 0, PIXEL_PEN * sizeof *numbers);
    for (const Pixel *pixel = image->pixels; pixel < image_at(image, 0, image->height); pixel++)
        if (*pixel < PIXEL_PEN && !numbers[*pixel])
            numbers[*pixel] = ++count;
    return count;
}

int bitmap_colour_count(const ArtBitmap *art) {
    uint16_t numbers[PIXEL_PEN];
    return number_colours(&art->image, numbers);
}

static size_t distinct_pixels(const Image *image) {
    Table rows = {0};
    for (int y = 0; y < image->height; y++)
        if (image_trim(image, (Box){0, y, image->width, 1}).width)
            table_add(&rows, image_at(image, 0, y), image->width * sizeof(Pixel));
    size_t pixels = rows.entries.count * image->width;
    table_free(&rows);
    return pixels;
}

static bool must_be_halved(const ArtBitmap *art) {
    int colours = bitmap_colour_count(art), most = art->settings->reduce;
    int to_a_byte = (most ? MIN(most, colours) : colours) <= MOST_COLOURS ? 2 : 1;
    return art->zoom == 1 && filling_zoom(&art->image) == 1 &&
           distinct_pixels(&art->image) / to_a_byte > MOST_PIXEL_BYTES;
}

ArtBitmap bitmap_load(const char *path, const Settings *settings) {
    ArtBitmap art = {settings, .image = image_read(path, settings->key, NULL)};
    const Image *image = &art.image;
    bool is_told = settings->as_bitmap && settings->has_zoom;
    art.zoom = is_told || !filling_zoom(image) ? settings->zoom : filling_zoom(image);
    if (image->width * art.zoom > MOST_WIDTH)
        fail("%s: with its zoom it is %d pixels wide, and a bitmap can be %d; make it narrower",
             path, image->width * art.zoom, MOST_WIDTH);
    if (settings->reduce)
        reduce(image, PIXEL_PEN, 0); // which only makes each pixel solid or clear
    image_check_alpha(image, image_box(image));
    while (art.zoom < MOST_ZOOM && is_doubled(image))
        halve(&art);
    if (must_be_halved(&art)) {
        note("%s: video RAM cannot hold it whole, so it is halved; to choose how, save it as %d x "
             "%d",
             path, VIDEO_WIDTH / 2, VIDEO_HEIGHT / 2);
        halve(&art);
    }
    if (settings->dither)
        dither(image);
    if (settings->reduce)
        reduce(image, settings->reduce, 0);
    return art;
}

// A row that repeats goes on for a screen more. One that is narrower than the screen has a clear
// margin before it, which is also the margin after the row before.
static void make_rows(ArtBitmap *art, const uint16_t *numbers, int bits, int offset) {
    Bitmap *bitmap = &art->bitmap;
    const Image *image = &art->image;
    int screen = VIDEO_WIDTH / art->zoom;
    int length = image->width + (bitmap->repeats_x ? screen : 0), margin = MAX(screen - length, 0);
    size_t row_bytes = DIVIDE_UP((size_t)(margin + length) * bits, WORD_BITS) * sizeof(uint32_t);
    uint8_t *row = allocate(row_bytes, 1);
    uint16_t *rows = allocate(image->height, sizeof(uint16_t));
    Table stored = {0};
    for (int y = 0; y < image->height; y++) {
        memset(row, 0, row_bytes);
        for (int x = 0, bit = margin * bits; x < length; x++, bit += bits) {
            Pixel pixel = *image_at(image, x % image->width, y);
            row[bit / 8] |= pixel == PIXEL_CLEAR ? 0 : (numbers[pixel] + offset) << bit % 8;
        }
        rows[y] = image_trim(image, (Box){0, y, image->width, 1}).width
                      ? table_add(&stored, row, row_bytes) * row_bytes / sizeof(uint32_t)
                      : BITMAP_CLEAR_ROW;
    }
    if (margin)
        bytes_grow(&stored.keys, DIVIDE_UP(margin * bits, 8));
    bitmap->margin = margin * art->zoom;
    bitmap->rows = rows;
    bitmap->pixels = pack_blocks(&stored.keys);
    art->bytes = BITMAP_TABLES_BYTES + stored.keys.size;
    table_free(&stored);
    free(row);
}

int bitmap_compile(ArtBitmap *art, int first, int end) {
    const Image *image = &art->image;
    if (first >= end)
        fail("%s: the rest of the art leaves no palette for it; in art.txt give %s", image->path,
             art->settings->set
                 ? "`reduce` to the maps and large pictures that are loaded with it"
                 : "it a `set` of its own, or `reduce` to the maps and large pictures");
    int count = bitmap_colour_count(art), room = (end - first) * PALETTE_COLOURS - 1;
    if (count > room) {
        note("%s: its %d colours are rounded to the %d that there is room for; `reduce N` in "
             "art.txt "
             "chooses fewer",
             image->path, count, room);
        reduce(image, room, 0);
    }
    uint16_t numbers[PIXEL_PEN];
    count = number_colours(image, numbers);
    uint16_t *colours = allocate(count, sizeof(uint16_t));
    for (int rgb = 0; rgb < PIXEL_PEN; rgb++)
        if (numbers[rgb])
            colours[numbers[rgb] - 1] = rgb;
    bool is_deep = count > MOST_COLOURS;
    art->bitmap =
        (Bitmap){.colours = colours,
                 .shape = VIDEO_LAYER_ENABLE | TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_BITMAP) |
                          TO_FIELD(VIDEO_BITMAP_DEEP, is_deep) |
                          TO_FIELD(VIDEO_BITMAP_ZOOM, __builtin_ctz(art->zoom)) |
                          TO_FIELD(VIDEO_BITMAP_PALETTE, first),
                 .width = image->width * art->zoom,
                 .height = image->height * art->zoom,
                 .first_colour = first * PALETTE_COLOURS + 1,
                 .colour_count = count,
                 .layer = art->settings->in_front,
                 .repeats_x = art->settings->repeat_x,
                 .repeats_y = art->settings->repeat_y};
    make_rows(art, numbers, is_deep ? 8 : 4, is_deep ? first * PALETTE_COLOURS : 0);
    return first + count / PALETTE_COLOURS + 1;
}

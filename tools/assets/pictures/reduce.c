// Takes colours away from art that has too many, with libimagequant. It does not dither, which
// would stop tiles from repeating.
#include "assets/pictures/reduce.h"

#include <libimagequant.h>
#include <stdlib.h>

#include "assets/list.h"
#include "assets/pictures/colours.h"

enum { LEVEL_BITS = 4, HALF_ALPHA = 0x80 };

// Replaces each of the colours with one of at most `most`.
static void choose(const Image *image, liq_histogram_entry *entries, int count, int most) {
    static liq_color colours[PIXEL_PEN];
    static uint8_t chosen[PIXEL_PEN];
    for (int i = 0; i < count; i++)
        colours[i] = entries[i].color;
    liq_attr *options = liq_attr_create();
    liq_set_max_colors(options, most);
    liq_set_min_posterization(options, LEVEL_BITS);
    liq_histogram *histogram = liq_histogram_create(options);
    liq_image *row = liq_image_create_rgba(options, colours, count, 1, 0);
    liq_result *result = NULL;
    if (liq_histogram_add_colors(histogram, options, entries, count, 0) ||
        liq_histogram_quantize(histogram, options, &result) || liq_set_dithering_level(result, 0) ||
        liq_write_remapped_image(result, row, chosen, count))
        fail("%s: its colours could not be reduced; merge some in a paint program", image->path);
    for (int i = 0; i < count; i++)
        entries[i].color = liq_get_palette(result)->entries[chosen[i]];
    liq_result_destroy(result);
    liq_image_destroy(row);
    liq_histogram_destroy(histogram);
    liq_attr_destroy(options);
}

static void reduce_box(const Image *image, Box box, int most) {
    static liq_histogram_entry entries[PIXEL_PEN];
    uint16_t numbers[PIXEL_PEN] = {0}; // of each colour's entry, from 1
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (Pixel *at = image_at(image, box.x, y); at < image_at(image, box.x + box.width, y);
             at++) {
            if (*at >= PIXEL_PEN)
                continue;
            if (!numbers[*at]) {
                liq_color colour = {(*at >> 8) * LEVEL_STEP, (*at >> 4 & 0xf) * LEVEL_STEP,
                                    (*at & 0xf) * LEVEL_STEP, UINT8_MAX};
                entries[count] = (liq_histogram_entry){colour, 0};
                numbers[*at] = ++count;
            }
            entries[numbers[*at] - 1].count++;
        }
    if (count <= most)
        return;
    choose(image, entries, count, most);
    for (int y = box.y; y < box.y + box.height; y++)
        for (Pixel *at = image_at(image, box.x, y); at < image_at(image, box.x + box.width, y);
             at++)
            if (*at < PIXEL_PEN) {
                liq_color colour = entries[numbers[*at] - 1].color;
                *at = pixel_from_rgba(rgba_of(colour.r, colour.g, colour.b, UINT8_MAX));
            }
}

void reduce(const Image *image, int colours, int grid) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i] == PIXEL_FAINT) {
            uint32_t rgba = image->rgba[i];
            image->rgba[i] = (rgba & UINT8_MAX) < HALF_ALPHA ? 0 : rgba | UINT8_MAX;
            image->pixels[i] = pixel_from_rgba(image->rgba[i]);
        }
    reduce_box(image, image_box(image), colours);
    for (int y = 0; grid && colours > MOST_COLOURS && y < image->height; y += grid)
        for (int x = 0; x < image->width; x += grid) {
            Box box = {x, y, MIN(grid, image->width - x), MIN(grid, image->height - y)};
            ColourSet set;
            if (!colours_in(image, box, &set))
                reduce_box(image, box, MOST_COLOURS);
        }
}

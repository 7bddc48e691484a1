// Turns a picture file's pixels into the console's.
#include <stdlib.h>

#include "assets/pictures/image.h"
#include "assets/pictures/raster.h"

static void clear_key(const char *path, Raster *raster, long key) {
    if (key == KEY_FIRST_INDEX && !raster->indices)
        fail("%s: `transparent first` needs a palette, and this picture has none; give it "
             "`transparent none`, `transparent corner` or a colour",
             path);
    if (key == KEY_CORNER)
        key = raster->rgba[0] >> 8;
    for (int i = 0; i < raster->width * raster->height; i++)
        if (key == KEY_FIRST_INDEX ? !raster->indices[i] : raster->rgba[i] >> 8 == key)
            raster->rgba[i] = 0;
}

static void make_pens(const Image *image, const Raster *raster, Pixel *order) {
    if (!raster->indices)
        fail("%s: keep-order needs a palette, and this picture has none; save it in indexed mode",
             image->path);
    for (int i = 0; i < PALETTE_COLOURS; i++)
        order[i] = pixel_from_rgb(raster->palette[i] >> 8);
    for (int i = 0; i < image->width * image->height; i++) {
        int index = raster->indices[i];
        if (image->pixels[i] >= PIXEL_PEN)
            continue;
        if (index == 0 || index >= PALETTE_COLOURS)
            fail("%s: the pixel at (%d, %d) is drawn with index %d; with keep-order, draw with 1 "
                 "to %d, and make 0 clear or give `transparent first`",
                 image->path, i % image->width, i / image->width, index, PALETTE_COLOURS - 1);
        image->pixels[i] = PIXEL_PEN + index;
    }
}

Image image_read(const char *path, long key, Pixel *order) {
    Raster raster = raster_read(path);
    clear_key(path, &raster, key);
    Image image = image_blank(path, raster.width, raster.height);
    image.rgba = raster.rgba;
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = pixel_from_rgba(image.rgba[i]);
    if (order)
        make_pens(&image, &raster, order);
    free(raster.indices);
    return image;
}

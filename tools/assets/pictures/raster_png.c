// Reads a PNG of any encoding. Samples are taken as stored: gamma and colour profiles are ignored.
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "assets/pictures/image.h"
#include "assets/pictures/raster.h"

enum { RGBA_BYTES = 4 };

typedef struct {
    const char *path;
    Bytes file;
    size_t at;
} Source;

static void on_error(png_struct *png, const char *message) {
    const Source *source = png_get_error_ptr(png);
    fail("%s: the PNG is damaged (%s); export it again", source->path, message);
}

static void on_warning(png_struct *png, const char *message) {
    (void)png, (void)message;
}

static void on_read(png_struct *png, uint8_t *to, size_t size) {
    Source *source = png_get_io_ptr(png);
    if (size > source->file.size - source->at)
        png_error(png, "it is cut short");
    memcpy(to, source->file.data + source->at, size);
    source->at += size;
}

static uint8_t *read_samples(png_struct *png, png_info *info) {
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t height = png_get_image_height(png, info);
    size_t row_bytes = png_get_rowbytes(png, info);
    uint8_t *samples = allocate(height, row_bytes);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, samples + y * row_bytes, NULL);
    return samples;
}

static void read_colours(png_struct *png, png_info *info, Raster *raster) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    uint8_t *samples = read_samples(png, info);
    for (size_t i = 0; i < (size_t)raster->width * raster->height; i++) {
        const uint8_t *at = &samples[RGBA_BYTES * i];
        raster->rgba[i] = rgba_of(at[0], at[1], at[2], at[3]);
    }
    free(samples);
}

static void read_indices(png_struct *png, png_info *info, Raster *raster) {
    png_color *colours = NULL;
    uint8_t *alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < RASTER_MOST_INDICES; i++) {
        png_color colour = i < colour_count ? colours[i] : (png_color){0};
        raster->palette[i] =
            rgba_of(colour.red, colour.green, colour.blue, i < alpha_count ? alphas[i] : UINT8_MAX);
    }
    png_set_packing(png);
    raster->indices = read_samples(png, info);
}

Raster raster_from_png(const char *path, Bytes file) {
    Source source = {path, file, 0};
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning);
    png_info *info = png_create_info_struct(png);
    png_set_read_fn(png, &source, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // ours says more
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // all but pixels and tRNS
    png_read_info(png, info);

    Raster raster =
        raster_start(path, png_get_image_width(png, info), png_get_image_height(png, info));
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
        read_indices(png, info, &raster);
    else
        read_colours(png, info, &raster);
    png_destroy_read_struct(&png, &info, NULL);
    return raster;
}

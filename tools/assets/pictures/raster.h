// A picture file's pixels, as they are stored.
#pragma once

#include "common/bytes.h"

enum { RASTER_MOST_INDICES = 256 };

typedef struct {
    int width, height;
    uint32_t *rgba;   // each 0xRRGGBBAA
    uint8_t *indices; // into the palette, or NULL if the file has none
    uint32_t palette[RASTER_MOST_INDICES];
} Raster;

// Of any format, which is told from the contents.
Raster raster_read(const char *path);

// For the readers: a raster with room for its pixels, unless it is too large.
Raster raster_start(const char *path, long width, long height);
Raster raster_from_png(const char *path, Bytes file);

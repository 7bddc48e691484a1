// Reads BMP, GIF, JPEG and the rest with SDL_image. PNG has a stricter reader of its own.
#define _GNU_SOURCE // NOLINT: for memmem
#include "assets/pictures/raster.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "assets/notes.h"
#include "assets/pictures/image.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define MOST_BYTES (sizeof(uint32_t) * (IMAGE_MOST_PIXELS + IMAGE_MOST_SIDE))
#define MOST_SIZE "it can have %d pixels, and %d to a side, so cut it up"

// The decoders believe any size that a header claims, and make up what is missing from a short
// file.
static bool too_large, cut_short;
static size_t (*plain_read)(SDL_RWops *, void *, size_t, size_t);

static void *limited_malloc(size_t size) {
    too_large |= size > MOST_BYTES;
    return too_large ? NULL : malloc(size);
}

static size_t watched_read(SDL_RWops *stream, void *to, size_t size, size_t count) {
    size_t got = plain_read(stream, to, size, count);
    cut_short |= size && count && !got;
    return got;
}

Raster raster_start(const char *path, long width, long height) {
    if (width > IMAGE_MOST_SIDE || height > IMAGE_MOST_SIDE || width * height > IMAGE_MOST_PIXELS)
        fail("%s: the picture is %ld x %ld pixels; " MOST_SIZE, path, width, height,
             IMAGE_MOST_PIXELS, IMAGE_MOST_SIDE);
    return (Raster){(int)width, (int)height,
                    .rgba = allocate((size_t)width * height, sizeof(uint32_t))};
}

static SDL_Surface *decode(const char *path, Bytes file) {
    SDL_SetMemoryFunctions(limited_malloc, calloc, realloc, free);
    too_large = cut_short = false;
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
    if (!stream || !(IMG_isBMP(stream) || IMG_isGIF(stream) || IMG_isJPG(stream)))
        fail("%s: this is not a PNG, BMP, GIF or JPEG file; export the picture as PNG", path);
    bool is_gif = IMG_isGIF(stream);
    plain_read = stream->read;
    stream->read = watched_read;
    SDL_Surface *surface = IMG_Load_RW(stream, true);
    if (too_large)
        fail("%s: the picture is too large; " MOST_SIZE, path, IMAGE_MOST_PIXELS, IMAGE_MOST_SIDE);
    if (!surface || cut_short || !surface->w || !surface->h)
        fail("%s: the picture is damaged (%s); export it again", path,
             surface || cut_short ? "it is cut short" : SDL_GetError());
    if (is_gif && memmem(file.data, file.size, "NETSCAPE2.0", strlen("NETSCAPE2.0")))
        note("%s: only the first frame of this animation is used; export its frames side by side",
             path);
    return surface;
}

static void take_indices(Raster *raster, SDL_Surface *surface) {
    const SDL_Palette *palette = surface->format->palette;
    uint32_t key = RASTER_MOST_INDICES;
    SDL_GetColorKey(surface, &key);
    for (int i = 0; i < palette->ncolors && i < RASTER_MOST_INDICES; i++) {
        SDL_Color colour = palette->colors[i];
        raster->palette[i] = rgba_of(colour.r, colour.g, colour.b, i == (int)key ? 0 : UINT8_MAX);
    }
    raster->indices = allocate(raster->width, raster->height);
    for (size_t y = 0; y < (size_t)raster->height; y++)
        memcpy(raster->indices + y * raster->width, (uint8_t *)surface->pixels + y * surface->pitch,
               raster->width);
}

static Raster from_other(const char *path, Bytes file) {
    SDL_Surface *surface = decode(path, file);
    Raster raster = raster_start(path, surface->w, surface->h);
    if (surface->format->format == SDL_PIXELFORMAT_INDEX8)
        take_indices(&raster, surface);
    else if (SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                               surface->pitch, SDL_PIXELFORMAT_RGBA8888, raster.rgba,
                               raster.width * (int)sizeof(uint32_t)))
        fail("%s: its pixels are of an odd kind; export the picture as PNG", path);
    SDL_FreeSurface(surface);
    return raster;
}

Raster raster_read(const char *path) {
    Bytes file = read_art(path);
    size_t length = strlen(PNG_SIGNATURE);
    bool is_png = file.size >= length && memcmp(file.data, PNG_SIGNATURE, length) == 0;
    Raster raster = is_png ? raster_from_png(path, file) : from_other(path, file);
    for (int i = 0; raster.indices && i < raster.width * raster.height; i++)
        raster.rgba[i] = raster.palette[raster.indices[i]];
    free(file.data);
    return raster;
}

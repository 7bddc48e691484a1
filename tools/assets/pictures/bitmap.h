// Turns a picture into a layer of its own: rows of 4-bit or 8-bit pixels.
#pragma once

#include "assets/settings.h"
#include "engine/effects/bitmap_format.h"

typedef struct {
    const Settings *settings;
    size_t set;
    Image image;
    int zoom;
    size_t bytes; // of video RAM, with its tables
    Bitmap bitmap;
} ArtBitmap;

// Whether a picture that art.txt does not call anything else fills the screen, and so is a bitmap.
bool bitmap_is_implied(const char *path, const Settings *settings);
ArtBitmap bitmap_load(const char *path, const Settings *settings);
int bitmap_colour_count(const ArtBitmap *art);
// Fills in the Bitmap but for its address and its Assets. It takes what it needs of the palettes
// from `first` up to `end`, and returns the first that it leaves.
int bitmap_compile(ArtBitmap *art, int first, int end);

// Loads pictures as art.txt asks, and remembers which of them the maps draw from.
#pragma once

#include "assets/pictures/palettes.h"
#include "assets/settings.h"

typedef struct {
    Image image;
    int palette;             // the first of its own, if it is recoloured or keep-order; else -1
    int margin, spacing;     // round and between its tiles or frames
    int columns, tile_width; // as a Tiled tileset numbers its tiles, or 0
    long key;
} Picture;

typedef struct {
    SettingsFile settings;
    Palettes *palettes;
    LIST(Picture *) in_maps;
    Table paths; // of those, resolved
} Pictures;

// A fresh copy for a sheet, with any recolourings, and clear wherever the sheet has no frame.
Picture pictures_load(Pictures *pictures, const char *path, const Settings *settings);
// The copy that maps share.
Picture *pictures_for_map(Pictures *pictures, const char *path, long key);
// That copy if there is one, or NULL.
Picture *pictures_in_map(const Pictures *pictures, const char *path);

// How many whole tiles of a size a tileset has across or down, and where one of them lies.
int picture_tiles_along(const Picture *picture, int length, int size);
int picture_columns(const Picture *picture, int width);
Box picture_tile(const Picture *picture, int width, int height, int number);

// How many frames a sheet takes from a picture, and where one of them lies.
int picture_frames(const Picture *picture, const Settings *settings);
Box picture_frame(const Picture *picture, const Settings *settings, int frame);

// The tilesets of a Tiled map or template, and the tile that a cell's number stands for.
#pragma once

#include "assets/maps/xml.h"
#include "assets/pictures/pictures.h"

#define TILED_FARTHEST 8192 // that anything may be offset, in pixels

typedef struct {
    const Xml *element;
    const char *source; // the whole path of its own file, or NULL
    const Xml *lost;    // what names that file, if it is missing
    uint32_t first;     // the cell number of its tile 0
    Picture picture;    // has no pixels if each tile has an image of its own
    int width, height, count;
    int offset_x, offset_y;
    Table ids; // of the tiles that have an element
    LIST(const Xml *) elements;
    LIST(const Image *) images;
} TiledTileset;

typedef LIST(TiledTileset) TiledTilesets;

typedef struct {
    const TiledTileset *tileset; // NULL if no tileset has the tile
    const Xml *element;          // NULL if nothing is said of it
    uint32_t id;
    const Image *image; // NULL if its file is missing
    Box box;
    int flips;
} TiledTile;

TiledTilesets tiled_tilesets(const Xml *map, Pictures *pictures);
// The tile's number, without the flags. 0 is no tile.
uint32_t tiled_number(uint32_t cell);
TiledTile tiled_tile(const TiledTilesets *tilesets, uint32_t cell);
// Fails if the tile's picture is missing, which matters only once it is drawn.
void tiled_require_picture(TiledTile tile);
// The picture of an <image>; NULL if its file is missing.
Picture *tiled_picture(const Xml *image, Pictures *pictures);
// An element's class, which some versions of Tiled call its type; "" if it has none.
const char *tiled_class(const Xml *element);
// The path in an attribute, which must be that of a file.
const char *tiled_path(const Xml *element, const char *attribute);
// Fails, as it is not.
_Noreturn void tiled_lost(const Xml *element, const char *attribute);

// Turns a flattened Tiled map into the console's layers, a Grid and MapObjects; and a picture into
// a Tileset.
#pragma once

#include "assets/kinds.h"
#include "assets/patterns.h"

#define MAP_ALIGNMENT 1024
#define MISFITS_BYTES ((1 << VIDEO_TILE_PATTERN_BITS) / 8)

// How a map lies in the hardware along one axis, in the console's tiles.
typedef struct {
    int own;    // the map's own length
    int stored; // with padding or repeats
    int shift;  // as VIDEO_LAYER's WIDTH or HEIGHT
    bool repeats;
} MapSpan;

typedef struct {
    const char *name, *whole_path;
    TiledMap tiled;
    int tile, zoom;
    MapSpan across, down;
    Map map;
    Table ids; // Tiled's, of the objects
    Numbers with_id;
} ArtMap;

typedef struct {
    const char *name;
    Picture picture;
    int tile;
    Tileset tileset;
} ArtTileset;

ArtMap map_load(Pictures *pictures, const char *path);
void map_wish(const ArtMap *map, Palettes *palettes);
// Fills in the Map, once the palettes are packed, all but the addresses of its layers.
void map_compile(ArtMap *map, Patterns *patterns, const Kinds *kinds);
// Lays its layers out from an address, and returns the first byte beyond them.
size_t map_place(ArtMap *map, size_t address);
size_t grid_bytes(const Grid *grid);
MapDetails map_details(const ArtMap *map, const TiledObject *object);
// The object's place in the list, or -1.
int map_object_with_id(const ArtMap *map, long id);

ArtTileset tileset_load(Picture picture, const Settings *settings);
void tileset_wish(const ArtTileset *tileset, Palettes *palettes);
void tileset_compile(ArtTileset *tileset, Patterns *patterns);
// Fills in the Map's `misfits`, once it and the tilesets are compiled.
void map_find_misfits(ArtMap *map, const ArtTileset *tilesets, size_t count);

// Turns a flattened Tiled map into the console's layers, a Grid and MapObjects; and a picture into
// a Tileset.
#pragma once

#include "assets/maps/kinds.h"
#include "assets/pictures/patterns.h"
#include "engine/streams/art_sources.h"

#define MISFITS_BYTES (VIDEO_BANK_PATTERNS / 8)

enum { LEAST_COLUMNS = 32, LEAST_ROWS = 16 }; // of a layer in the hardware

// How a whole map lies in the hardware along one axis, in the console's tiles.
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
    size_t set;
    MapSpan across, down;
    bool is_streamed;
    Bytes cells[LAYERS];              // of a whole map; a streamed one's StreamedLayer.data
    size_t bank;                      // of a whole map's patterns
    MapStream stream;                 // without slots until it is measured
    size_t pattern_bytes, room_bytes; // of video RAM: its own patterns, and what other maps share
    Map map;
    Table ids; // Tiled's, of the objects
    Numbers with_id;
} ArtMap;

typedef struct {
    const char *name;
    Picture picture;
    int tile;
    size_t pattern_bytes;
    Tileset tileset;
} ArtTileset;

ArtMap map_load(Pictures *pictures, const char *path);
void map_wish(const ArtMap *map, Palettes *palettes);
// Fills in what the Map has beside its layers.
void map_compile(ArtMap *map, const Kinds *kinds);
// What each of its layers has in VIDEO_LAYER, but for sizes and addresses.
uint32_t map_shape(const ArtMap *map);
// Makes a whole map's cells, once the palettes are packed. False unless its tiles are in one bank.
bool map_add_tiles(ArtMap *map, Patterns *patterns);
// Lays those out from an address, and returns the first byte beyond them.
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

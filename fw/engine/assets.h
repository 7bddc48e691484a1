// What the asset compiler makes of a folder in roms/. All sizes and places are in screen pixels.
#pragma once

#include <stdint.h>

// The engine keeps the start of video RAM and the last palettes for its font and panels.
enum { ENGINE_VRAM_BYTES = 2560, GAME_PALETTES = 12 };

// Bytes compressed as one LZ4 block, unless they name unpack_dense(), which only then is linked.
typedef struct Packed {
    const uint8_t *bytes;
    uint32_t size;
    void (*dense)(const struct Packed *packed, uint32_t *to);
} Packed;

// For art in sets and art that is streamed: see art_sources.h.
typedef struct ArtSet ArtSet;
typedef struct SheetSource SheetSource;
typedef struct MapSource MapSource;

// A folder's patterns and palettes, or those of one of its sets, which are loaded together.
typedef struct {
    Packed patterns;
    const uint16_t *colours; // 16 for each palette, as 0xRGB
    const ArtSet *set;       // NULL if the folder's art is simply all in the first 32 KiB
    uint32_t vram_start;     // where the patterns go, in bytes
    uint32_t vram_end;       // the first byte beyond all that the folder's art ever takes
    uint8_t first_palette;
    uint8_t palettes;
    uint8_t
        streamed_palettes; // how many of the last of GAME_PALETTES streamed sheets take turns in
} Assets;

// One hardware sprite of a frame.
typedef struct {
    uint32_t look; // as SPRITE_LOOK, or PIECE_EMPTY
    // From the frame's top left corner. In a simple sheet each is two signed bytes: that, and the
    // same when it is flipped that way.
    int16_t x, y;
} Piece;

enum { PIECE_EMPTY = 0xffffffffu };

// A picture file: one picture, or frames of one size.
typedef struct {
    union {
        const Piece *pieces;       // pieces_per_frame for each frame in turn
        const SheetSource *source; // instead, if it is streamed or in a set
    };
    // Which pixels are solid, or NULL unless asked for. Frame by frame and row by row, before zoom,
    // each row padded to whole words, with the leftmost pixel in bit 0.
    const uint32_t *mask;
    // The palette of each recolouring, or NULL. Entry 0 is the picture's own.
    const uint8_t *recolours;
    uint16_t width, height;
    uint16_t frames;
    uint16_t
        simple_frames; // the same if it is simple: no source, and one piece for each frame; or 0
    uint8_t pieces_per_frame;
    uint8_t zoom;         // 1 or 2
    uint8_t recolourings; // beside its own colours
    _Bool has_source;
} Sheet;

// Frames of a sheet, each shown for `ticks` sixtieths of a second.
typedef struct {
    const Sheet *sheet;
    const uint8_t *frames;
    uint8_t length;
    uint8_t ticks;
} Animation;

// One of the console's two layers. Its cells are padded to the hardware's map width.
typedef struct {
    Packed cells;   // as VIDEO_TILE; none if the map is streamed
    uint32_t shape; // as VIDEO_LAYER, with the map's address; 0 if the map does not use this layer
} MapLayer;

// A map's collision layer: the kind of each cell, row by row, packed from bit 0 up. 0 is empty.
typedef struct {
    const uint8_t *cells;
    uint16_t columns, rows;
    uint8_t cell_shift; // a cell is 1 << cell_shift pixels a side
    uint8_t bits;       // for each cell: 1, 2, 4 or 8
} Grid;

// Whether it is so large that its cells are CART_DATA.
static inline _Bool grid_is_cart_data(const Grid *grid) {
    return (uint32_t)grid->columns * grid->rows > 1 << 15;
}

// Something placed on an object layer, as the box that holds it.
typedef struct {
    int16_t x, y, width, height;
    uint8_t kind; // its class in Tiled, as a generated constant; 0 without one
} MapObject;

typedef struct {
    int16_t x, y;
} MapPoint;

enum { MAP_RECTANGLE, MAP_ELLIPSE, MAP_POINT, MAP_POLYGON, MAP_POLYLINE };

// The rest of an object, from NAME_details_of(object).
typedef struct {
    const char *name, *layer; // "" if it has none
    const MapPoint *points;   // of a polygon, a polyline or a rotated shape, in the map
    int32_t tile;             // that it shows, numbered as for `collision` in art.txt; or -1
    uint16_t point_count;
    int16_t angle; // clockwise, from 0 to 359 degrees
    uint8_t shape; // one of those above
    _Bool flip_x, flip_y;
} MapDetails;

// A Tiled map.
typedef struct {
    MapLayer layers[2]; // back, front
    Grid grid;
    const MapSource *source; // NULL if its folder's Assets have no `set`
    // A bit for each pattern, set where a Tileset's tile of the wrong size for this map begins.
    // NULL if there are none.
    const uint8_t *misfits;
    const MapObject *objects; // in the file's order
    uint16_t object_count;
    uint16_t width, height;
    uint16_t backdrop; // the map's background colour, as 0xRGB
    uint16_t empty;    // a cell that draws nothing, as VIDEO_TILE
    _Bool stops;       // at its top and bottom
    _Bool is_whole;    // all its rows are in video RAM, as turning or shifting it needs
} Map;

// Map cells by number, for changing a map in play: a tileset whose tiles were all asked for.
typedef struct {
    const uint16_t *tiles; // as VIDEO_TILE
    uint16_t count;
} Tileset;

// icon.png, which the launcher shows: one sprite of ICON_SIZE a side, outside the folder's Assets.
enum { ICON_SIZE = 48 };
typedef struct {
    Packed patterns;
    uint16_t colours[16];
} Icon;

// A file that is not art.
typedef struct {
    const uint8_t *bytes; // which may be in the cartridge, so use rom_file_read()
    uint32_t size;
} RomFile;

// A piece of music or a sound effect.
typedef struct {
    const uint8_t *bytes;
} Tune;

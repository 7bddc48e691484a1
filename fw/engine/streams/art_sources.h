// How art that is not simply in video RAM gets there: sets, streamed maps and streamed frames. Only
// the asset compiler's output names the functions below, so only a program with such art holds
// them.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "hal/cart.h"

// ---- Sets. In a folder that has any of this, each Packed but the icon's is CART_DATA, in blocks.

struct ArtSet {
    void (*load)(const Assets *assets);
    const Assets *shared; // the folder's art that stays loaded, which may be this
    // Streamed frames go into two rooms by turns, so as not to touch what is being shown.
    uint32_t frame_rooms[2], frame_room_bytes;
};

void art_load_set(const Assets *assets);

// ---- Sheets.

struct SheetSource {
    const Piece *(*pieces)(const Sheet *sheet, int frame);
    const Assets *assets;
    // A set's Pieces. Or for a streamed sheet, as CART_DATA: each frame's StreamedFrame and Pieces,
    // whose patterns count from the frame's first; and then the patterns.
    const void *data;
    Piece *spare; // room for one streamed frame's
    // If it brings its own palettes: 16 colours of CART_DATA for each that its Pieces name.
    const void *const *palettes;
    unsigned (*palette)(const Sheet *sheet, unsigned own);
};

typedef struct {
    uint32_t offset, bytes; // of its patterns, in the sheet's data
} StreamedFrame;

enum { MOST_STREAMED_FRAMES = 128 }; // in one picture

const Piece *art_set_pieces(const Sheet *sheet, int frame);
const Piece *art_streamed_pieces(const Sheet *sheet, int frame);
unsigned art_streamed_palette(const Sheet *sheet, unsigned own);

// ---- Maps.

// A streamed cell is a VIDEO_TILE with a tile's number in place of the pattern and the palette.
// Tile 0 is empty. Cells are kept in square chunks, each packed as one LZ4 block.
enum { CELL_TILE = 0x3fff, CHUNK_SHIFT = 4, CHUNK_SIDE = 1 << CHUNK_SHIFT };
enum { CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

// A tile's entry is the offset of its patterns plus its palette; or ENTRY_ANIMATED plus, above
// that, the offset of its steps in the layer's data. The first step holds only the end of the last.
enum { ENTRY_PALETTE = 0xf, ENTRY_ANIMATED = 0x10, ENTRY_STEPS_LSB = 5 };
typedef struct {
    uint16_t cell, end; // in sixtieths of a second
} TileStep;

typedef struct {
    // CART_DATA: a word for each tile, its entry; a word for each chunk, row by row, which is the
    // offset of its block; and then steps and blocks.
    const uint8_t *data;
    uint32_t *memory;    // view_memory_bytes() of it
    uint32_t views[2];   // addresses in video RAM, of the cells on the screen, used by turns
    uint32_t first_slot; // and of the tiles that they show
    uint16_t tiles, slots;
} StreamedLayer;

typedef struct {
    const uint8_t *patterns; // CART_DATA
    StreamedLayer layers[2];
    uint16_t columns, rows;
    uint16_t given; // how many different tiles draw_tile() may be given
    bool repeats_x, repeats_y;
} MapStream;

struct MapSource {
    void (*load)(const Map *map);
    const Assets *assets;
    const MapStream *stream; // NULL if the whole map is loaded at once
};

void art_load_whole_map(const Map *map);
void art_load_streamed_map(const Map *map);

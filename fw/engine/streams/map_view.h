// The part of a streamed layer that is on the screen. Whenever that changes, all its cells are
// written to the one of two places that is not being shown, and tiles that have come into view go
// into slots that neither place uses. So nothing waits for blanking, and nothing tears.
#pragma once

#include "engine/addresses.h"
#include "engine/streams/art_sources.h"

enum { VIEW_MARGIN = 16 }; // pixels to each side of the screen, for draw_wave()
enum { MOST_EDITS = 1024, EDIT_CHAINS = 64 };

// The most tiles that a view touches, by tile_shift().
static inline int view_columns(int shift) {
    return ((VIDEO_WIDTH + 2 * VIEW_MARGIN - 1) >> shift) + 2;
}

static inline int view_rows(int shift) {
    return ((VIDEO_HEIGHT - 1) >> shift) + 2;
}

typedef struct {
    uint16_t shown; // as VIDEO_TILE
    uint8_t seen;   // the last view that it was in
    bool has_slot;
} TileState;

// Cells that draw_tile() has changed, in chains by their chunk. Links count from 1.
typedef struct {
    struct {
        uint16_t chunk, cell, next;
        uint8_t layer, place;
    } list[MOST_EDITS];
    uint16_t chains[EDIT_CHAINS], count;
} MapEdits;

typedef struct {
    const MapStream *map;
    const StreamedLayer *layer;
    uint8_t *vram;
    MapEdits *edits; // or NULL
    uint32_t shape;
    int across, down; // how many chunks it keeps
    uint32_t *tags;   // each one's number, from 1
    uint16_t (*chunks)[CHUNK_CELLS];
    TileState *tiles;
    uint16_t *owners; // of the slots
    uint16_t *given;  // the tiles beyond the layer's own, as VIDEO_TILE
    unsigned given_count, slots_used, hand, side;
    uint8_t now;
    int column, row;
    uint32_t clock, lasts; // when it was made, and for how long it stays right
} MapView;

typedef struct {
    uint32_t shape;
    int x, y;
} ViewPlace;

static inline int chunks_in(int cells) {
    return (cells + CHUNK_SIDE - 1) >> CHUNK_SHIFT;
}

static inline int chunks_kept(int view, int map) {
    return chunks_in(view + CHUNK_SIDE - 1 < map ? view + CHUNK_SIDE - 1 : map);
}

static inline size_t view_memory_bytes(const MapStream *map, int layer, uint32_t shape) {
    const size_t chunks = (size_t)chunks_kept(view_columns(tile_shift(shape)), map->columns) *
                          (size_t)chunks_kept(view_rows(tile_shift(shape)), map->rows);
    return chunks * (sizeof(uint32_t) + CHUNK_CELLS * sizeof(uint16_t)) +
           (map->layers[layer].tiles + map->given) * sizeof(TileState) +
           (map->layers[layer].slots + map->given) * sizeof(uint16_t);
}

void view_start(MapView *view, const MapStream *map, int layer, uint32_t shape, uint8_t *vram);

// Makes the view from a point of the map, `clock` frames after it was loaded, and gives the layer's
// shape and scroll. False if the last view's tiles leave too few slots: hide that, and call again.
bool view_show(MapView *view, int x, int y, uint32_t clock, ViewPlace *place);

// Changes a cell within the map to a VIDEO_TILE of the first bank, or 0. False if there is no room.
bool view_edit(MapView *view, int column, int row, uint16_t tile);

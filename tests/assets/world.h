// The art of a large game, as formulas: make_world.c saves it as files, and tests judge the screen
// by it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WORLD_CELLS = 1024, WORLD_TILE = 16, WORLD_TILES = 1024, WORLD_CLEAR = 0x8000 };
// Tile 0 shows tiles 1, 2 and 3 for 6, 12 and 3 ticks.
enum { WATER_MS = 100, WATER_PERIOD = 21 };
enum { FLAME_SIDE = 48, FLAME_FRAMES = 64, GIANT_SIDE = 128, GIANT_COLOURS = 120, CAVE_CELLS = 12 };
// Each picture has its own pixels.
enum { ART_TILES, ART_FLAME, ART_COIN, ART_FOREST_GIANT, ART_CAVE_GIANT, ART_GEM };
enum { GEMS = 16 }; // each with other colours

static inline uint32_t world_hash(uint32_t a, uint32_t b, uint32_t c) {
    uint32_t hash = (a * 0x9e3779b1u ^ b * 0x85ebca6bu ^ c * 0xc2b2ae35u) + 1;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    return hash ^ hash >> 13;
}

// A giant has 15 other colours in each of its eight parts.
static inline uint16_t world_pixel(int art, int frame, int x, int y) {
    const uint32_t hash = world_hash((uint32_t)(art << 16 | frame), (uint32_t)x, (uint32_t)y);
    const int first = art < ART_FOREST_GIANT ? 0 : art * GIANT_COLOURS + (x / 64 + y / 32 * 2) * 15;
    return hash >> 8 & 3 ? (uint16_t)((first + (int)(hash % 15)) * 0x2a7 + 0x135) & 0xfff
                         : WORLD_CLEAR;
}

// As in Tiled: a tile's number from 1, with flips in the top two bits. The tiles change from place
// to place, so that no bank could hold them all. A patch of ground repeats a few cells, as real
// ones do.
static inline uint32_t world_cell(int layer, int column, int row) {
    const uint32_t patch = world_hash((uint32_t)layer, (uint32_t)column / 8, (uint32_t)row / 8);
    const uint32_t hash = world_hash(patch % 8, (uint32_t)column % 4, (uint32_t)row % 2);
    const uint32_t first = (uint32_t)(column / 32 + row / 32) * 16;
    if (layer && patch % 4) {
        return 0;
    }
    return (hash >> 8 & 15 ? 1 + (first + hash % 48) % WORLD_TILES : 1) | (hash & 0xc0000000u);
}

static inline bool world_is_solid(int column, int row) {
    return world_hash(2, (uint32_t)column, (uint32_t)row) % 5 == 0;
}

static inline uint16_t world_cell_pixel(uint32_t cell, int x, int y, uint32_t clock) {
    const uint32_t time = clock % WATER_PERIOD;
    const int tile = (int)(cell & 0xffff) - 1, water = time < 6 ? 1 : time < 18 ? 2 : 3;
    return cell ? world_pixel(ART_TILES, tile ? tile : water, cell >> 31 ? WORLD_TILE - 1 - x : x,
                              cell >> 30 & 1 ? WORLD_TILE - 1 - y : y)
                : WORLD_CLEAR;
}

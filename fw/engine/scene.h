// What lies behind the sprites: loaded art, the two map layers, and the palettes.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "rvcade_facts.h"

// Loads a folder's art in place of the last, which hides the display for this frame. One of its
// sets takes the place of the last set, and the art that is in no set stays.
void load_assets(const Assets *assets);

// Shows a map, scrolled so that its point (x, y) is at the top left of the screen; NULL shows none.
// A map other than the last is loaded first, with its set, which hides the display for this frame
// and undoes every draw_tile(). Returns whether that happened. A map as high as the screen, or
// higher, stops at its top and bottom unless it repeats.
bool draw_map(const Map *map, int x, int y);

// Makes the next draw_map() load its map afresh.
void forget_map(void);

// Scrolls BACK_LAYER or FRONT_LAYER on its own, after draw_map(): parallax.
void draw_scroll(int layer, int x, int y);

// Shifts each line of a layer sideways, for this frame. The array is copied at once.
void draw_wave(int layer, const int16_t lines[VIDEO_HEIGHT]);

// Changes a cell of the map until it is loaded again. `tile` is an entry of a Tileset. A frame may
// change 1,200 cells, however many it draws; more may load them as a new map is loaded. A
// streamed map keeps 1,024 changed cells in all.
void draw_tile(int layer, int column, int row, uint16_t tile);

// Shows every use of the art's colour `from` as `to` (both 0xRGB), until it is changed again.
void draw_colour(uint16_t from, uint16_t to);

// The same as part of a load, so it hides the display. It saves a KiB of RAM in a program that
// changes colours only when draw_map() has loaded.
void load_colour(uint16_t from, uint16_t to);

// The colour behind everything, until a map is loaded.
void draw_backdrop(uint16_t rgb);

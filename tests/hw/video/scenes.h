// Scenes for testing the video engine. They use only hal/reg.h, so that they run on the bench and
// on the console's own CPU. Each writes everything that it shows, and leaves the swap to its
// caller.
#pragma once

#include <stdint.h>

#include "support/random.h"

// Random patterns, maps, colours, fades, and layers and sprites of every kind, with junk in every
// unused bit. Over a few dozen scenes, sprites cross every edge and lines go over their budget.
void scene_random(unsigned vram_bytes);

// Two layers, and SPRITE_COUNT sprites `width` pixels square on the lines from CROWD_TOP. Each is a
// diagonal that no other covers, so every strip of every sprite leaves its mark. Only the first
// CROWD_VRAM_BYTES of video RAM are shown.
enum { CROWD_LEFT = 32, CROWD_TOP = 200, CROWD_VRAM_BYTES = 12288 };
void scene_crowd(unsigned width);

// The same picture from `count` affine sprites, each of which mirrors the diagonal in itself.
void scene_affine_crowd(unsigned width, unsigned count);

// The colour of those scenes' sprite, in the given row. The layers never use it.
uint16_t crowd_colour(unsigned sprite, unsigned row);

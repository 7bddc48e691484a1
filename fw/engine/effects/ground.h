// A map as the ground, seen in perspective (Mode 7), and the sprites that stand on it. Places on
// the ground and heights above it are in the map's pixels.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "engine/effects/angle.h"
#include "rvcade_facts.h"

// The last three may be left 0.
typedef struct {
    Vector at;
    Angle angle;     // the way that it faces on the map
    Fixed height;    // up to 1,024 pixels
    int horizon;     // the line of the screen, which may be above it; raise it to look down
    int top, bottom; // its band of the screen, for a split screen; otherwise all of it
    int lens;        // 64 to 2,048: the distance at which things have their own size; otherwise 320
} GroundCamera;

// Shows a map's back layer below the horizon, for this frame, and loads it as draw_map() does.
// Call it once for each camera. The map needs `whole` in art.txt. Beyond its edges is the backdrop,
// unless it has `repeat xy`.
void draw_ground(const Map *map, const GroundCamera *camera);

// The same in less time: past so many lines under the horizon they come in pairs, and a texel is
// 2x2.
void draw_coarse_ground(const Map *map, const GroundCamera *camera, int fine_lines);

// Where a camera sees a point.
typedef struct {
    int x, y;
    Fixed scale; // of what is there
} GroundView;

// False if the point is behind the camera, or so near that its scale would be over 32.
bool ground_view(const GroundCamera *camera, Vector at, Fixed height, GroundView *view);

// A sprite that faces the camera, with the middle of its frame's bottom edge at a point.
typedef struct {
    const Sheet *sheet; // or NULL, to leave it out
    int frame;
    Vector at;
    Fixed height; // above the ground
    Fixed scale;  // of its picture to the map; 0 is taken for FIXED_ONE
    Style style;
    bool is_coarse; // its texels are 2x2 from 3/4 of its own size, not twice: half the slots
} Scenery;

// Draws those that the camera sees, from far to near and within its band. If they are more than a
// line has time for, the farthest are left out.
void draw_scenery(const GroundCamera *camera, const Scenery *things, int count);

// The same, for a program that knows how many slots of a line its other sprites leave. It counts
// only things that share lines against each other, so low ones nearby do not crowd out far ones.
void draw_scenery_within(const GroundCamera *camera, const Scenery *things, int count, int slots);

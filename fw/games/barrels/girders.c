// How anything moves on girders and ladders, which it knows only from the map's collision layer.
#include "barrels.h"

#define TOP_FALL_SPEED PER_SECOND(360)

enum {
    RAMP_CELLS = 4, // a ramp rises or drops by one cell over this many
    FOOTHOLD = 2,   // the most that a slope changes under one frame's travel
};

// The cells that can be stood on. The surface at a cell's left edge lies `depth` below its top, in
// quarters of a pixel, and each pixel to the right adds `slope`. A belt has a `drift`.
static const struct {
    bool solid;
    int8_t depth, slope, drift;
} surfaces[KINDS] = {
    [BARRELS_QUAY] = {true},
    [BARRELS_GIRDER] = {true},
    [BARRELS_LEFT_END] = {true},
    [BARRELS_RIGHT_END] = {true},
    [BARRELS_LADDER_TOP] = {true},
    [BARRELS_PLATE] = {true},
    [BARRELS_PLANK] = {true},
    [BARRELS_ICE] = {true},
    [BARRELS_SPRING] = {true},
    [BARRELS_BELT_LEFT] = {true, .drift = -1},
    [BARRELS_BELT_RIGHT] = {true, .drift = 1},
    [BARRELS_DOWN_1] = {true, 0, 1},
    [BARRELS_DOWN_2] = {true, 16, 1},
    [BARRELS_DOWN_3] = {true, 32, 1},
    [BARRELS_DOWN_4] = {true, 48, 1},
    [BARRELS_UP_1] = {true, 63, -1},
    [BARRELS_UP_2] = {true, 47, -1},
    [BARRELS_UP_3] = {true, 31, -1},
    [BARRELS_UP_4] = {true, 15, -1},
};

int cell_at(const uint8_t *cells, int x, int y) {
    const unsigned index = cell_index(x, y);
    return index < ROWS * COLUMNS ? cells[index] : 0;
}

int girder_between(const uint8_t *cells, int x, int top, int bottom) {
    for (int cell_y = top & -CELL; cell_y <= bottom; cell_y += CELL) {
        const int kind = cell_at(cells, x, cell_y);
        const int depth = surfaces[kind].depth + surfaces[kind].slope * (x & (CELL - 1));
        const int y = cell_y + (int)((unsigned)depth / RAMP_CELLS);
        if (surfaces[kind].solid && y >= top && y <= bottom) {
            return y;
        }
    }
    return NO_GIRDER;
}

bool thing_at_ladder(const Thing *thing, const uint8_t *cells, int way) {
    return way && thing->footing == ON_GIRDER &&
           cell_at(cells, whole(thing->at.x), whole(thing->at.y) - (way < 0)) ==
               (way < 0 ? BARRELS_LADDER : BARRELS_LADDER_TOP);
}

// Stands the thing on a girder, if there is one between those heights.
static unsigned stand(Thing *thing, const uint8_t *cells, int top, int bottom) {
    const int y = girder_between(cells, whole(thing->at.x), top, bottom);
    if (y == NO_GIRDER) {
        return 0;
    }
    thing->at.y = PIXELS(y);
    thing->fall = 0;
    thing->footing = ON_GIRDER;
    return MOVE_LANDED;
}

// Moves across, following the girder while there is one, and falling otherwise.
unsigned thing_travel(Thing *thing, const uint8_t *cells) {
    const int y = whole(thing->at.y);
    Fixed x = thing->at.x + thing->speed;
    if (thing->footing == ON_GIRDER) {
        x += surfaces[cell_at(cells, whole(thing->at.x), y)].drift * BELT_SPEED;
    }
    thing->at.x = clamp(x, PIXELS(WALL_X), PIXELS(VIDEO_WIDTH - WALL_X));
    const unsigned moves = thing->at.x == x ? 0 : MOVE_MET_WALL;
    if (thing->footing == ON_GIRDER && stand(thing, cells, y - FOOTHOLD, y + FOOTHOLD)) {
        return moves;
    }
    thing->footing = IN_AIR;
    thing->fall = min(thing->fall + GRAVITY, TOP_FALL_SPEED);
    thing->at.y += thing->fall;
    return thing->fall > 0 ? moves | stand(thing, cells, y - FOOTHOLD, whole(thing->at.y)) : moves;
}

// Moves along a ladder by its `fall`, and into the middle of it, until the girder at either end.
unsigned thing_climb(Thing *thing, const uint8_t *cells) {
    const Fixed from = thing->at.y, to = from + thing->fall;
    const int middle = (whole(thing->at.x) & -CELL) + CELL / 2;
    thing->at = (Vector){approach(thing->at.x, PIXELS(middle), PIXELS(2)), to};
    thing->footing = ON_LADDER;
    // The heights that it passes, less the one that it leaves.
    return to > from ? stand(thing, cells, whole(from) + 1, whole(to))
                     : stand(thing, cells, whole(to - 1) + 1, whole(from - 1));
}

#include "engine/grid.h"

#include <stddef.h>

#include "hal/cart.h"
#include "hal/mistake.h"

Kinds kinds_of(int kind) {
    REQUIRE((unsigned)kind < 32, "KIND holds kinds 0 to 31; test the others with grid_at");
    return (Kinds)1 << kind;
}

int grid_cell(const Grid *grid, int column, int row) {
    REQUIRE(grid->cells, "the map has no grid; give it a `collision` layer in Tiled");
    if ((unsigned)column >= grid->columns || (unsigned)row >= grid->rows) {
        return 0;
    }
    const unsigned bit = (unsigned)(row * grid->columns + column) * grid->bits;
    const uint8_t *byte = &grid->cells[bit / 8];
    uint8_t copy;
    if (grid_is_cart_data(grid)) {
        cart_read(&copy, byte, 1);
        byte = &copy;
    }
    return *byte >> bit % 8 & ((1 << grid->bits) - 1);
}

int grid_at(const Grid *grid, int x, int y) {
    return grid_cell(grid, x >> grid->cell_shift, y >> grid->cell_shift);
}

bool grid_touches(const Grid *grid, const Box *box, Kinds kinds) {
    const int shift = grid->cell_shift;
    const int last_column = (box->x + box->width - 1) >> shift;
    const int last_row = (box->y + box->height - 1) >> shift;
    for (int row = box->y >> shift; row <= last_row; row++) {
        for (int column = box->x >> shift; column <= last_column; column++) {
            const int kind = grid_cell(grid, column, row);
            if (kind < 32 && kinds >> kind & 1) {
                return true;
            }
        }
    }
    return false;
}

// Moves along one axis, trying each line of cells that the leading edge enters. `edge` is the box
// that probes such a line, and `edge_at` its coordinate on this axis. Returns whether it stopped.
static bool slide(Fixed *at, Fixed *speed, int size, const Grid *grid, Kinds kinds, const Box *edge,
                  int *edge_at) {
    const int cell = 1 << grid->cell_shift, way = sign(*speed);
    // The leading edge, with its fraction: a body that rests on a floor feels the least pull.
    const Fixed lead = *at + (way > 0 ? PIXELS(size) - 1 : 0);
    const int last = whole(lead + *speed) & -cell;
    for (*edge_at = whole(lead) & -cell; *edge_at != last;) {
        *edge_at += way * cell;
        if (grid_touches(grid, edge, kinds)) {
            *at = PIXELS(way > 0 ? *edge_at - size : *edge_at + cell);
            *speed = 0;
            return true;
        }
    }
    *at += *speed;
    return false;
}

// How many pixels something `size` long covers, when it starts part of the way into one.
static int covered(Fixed at, int size) {
    return size + (at != PIXELS(whole(at)));
}

unsigned body_move(Body *body, const Grid *grid, Kinds walls, Kinds ledges) {
    const bool right = body->speed.x > 0, down = body->speed.y > 0;
    unsigned hit = 0;
    REQUIRE(body->width > 0 && body->height > 0, "body_move: give the Body a width and a height");

    Box edge = {0, whole(body->at.y), 1, covered(body->at.y, body->height)};
    if (slide(&body->at.x, &body->speed.x, body->width, grid, walls, &edge, &edge.x)) {
        hit |= right ? HIT_RIGHT : HIT_LEFT;
    }
    edge = (Box){whole(body->at.x), 0, covered(body->at.x, body->width), 1};
    const Kinds in_the_way = down ? walls | ledges : walls;
    if (slide(&body->at.y, &body->speed.y, body->height, grid, in_the_way, &edge, &edge.y)) {
        hit |= down ? HIT_FLOOR : HIT_CEILING;
    }
    return hit;
}

const MapObject *map_object(const Map *map, int kind, int n) {
    for (int i = 0; i < map->object_count; i++) {
        if (map->objects[i].kind == kind && n-- == 0) {
            return &map->objects[i];
        }
    }
    return NULL;
}

// Collision with a map's collision layer. Outside the map, every cell is empty.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "engine/box.h"
#include "engine/motion.h"

// A set of cell kinds, such as KIND(DINO_WALL) | KIND(DINO_LEDGE). A kind past 31 is refused.
typedef uint32_t Kinds;
#define KIND(kind)                                                                                 \
    (__builtin_constant_p(kind) && (kind) >> 5 == 0 ? (Kinds)1 << (kind) % 32 : kinds_of(kind))
Kinds kinds_of(int kind);

// The kind of a cell, by its column and row or by a pixel in it.
int grid_cell(const Grid *grid, int column, int row);
int grid_at(const Grid *grid, int x, int y);

// Whether any cell under the box is of one of the kinds.
bool grid_touches(const Grid *grid, const Box *box, Kinds kinds);

// Something that moves through a map.
typedef struct {
    Vector at; // the top left corner
    Vector speed;
    int16_t width, height;
} Body;

static inline Box body_box(const Body *body) {
    return (Box){whole(body->at.x), whole(body->at.y), body->width, body->height};
}

// What body_move() ran into.
enum { HIT_LEFT = 1, HIT_RIGHT = 2, HIT_CEILING = 4, HIT_FLOOR = 8 };

// Moves the body by its speed, across and then down, and stops it at the first cell in its way,
// however fast it goes. `walls` block from every side, and `ledges` only feet coming down.
unsigned body_move(Body *body, const Grid *grid, Kinds walls, Kinds ledges);

// The map's n-th object of a kind, counting from 0, or NULL.
const MapObject *map_object(const Map *map, int kind, int n);

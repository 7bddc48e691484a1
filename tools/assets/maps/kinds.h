// Numbers the Tiled classes of all of a folder's maps, from 1. Those of collision cells come first,
// so that a Grid takes few bits, and each group is in alphabetical order, so that edits to a map
// seldom change a number.
#pragma once

#include "assets/maps/tiled.h"

#define KIND_SOLID "solid" // a collision cell without a class

typedef struct {
    LIST(char *) names; // as identifiers, so that "Big door" and "big_door" are one kind
    Table numbers;
} Kinds;

Kinds kinds_collect(const TiledMap *const *maps, size_t count);
// 0 for "".
int kinds_number(const Kinds *kinds, const char *name);

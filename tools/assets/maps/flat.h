// One of the console's layers of a map, flattened into its different tiles.
#pragma once

#include "assets/maps/collage.h"
#include "assets/settings.h"

// A square's picture, from one tick until another.
typedef struct {
    Image image;
    Square square;
    int start, end;
} FlatStep;

// It is animated if it has more than one step.
typedef struct {
    size_t first_step, steps;
} FlatTile;

typedef struct {
    int columns, rows;
    int *cells; // row by row, each an index in `tiles`; NULL if nothing is drawn in the layer
    LIST(FlatTile) tiles;
    LIST(FlatStep) steps;
} Flat;

// What is partly transparent is blended with `backdrop`, unless that is -1.
Flat flat_of(Collage *collage, long backdrop, const Settings *settings);

static inline bool flat_is_animated(const Flat *flat) {
    return flat->steps.count > flat->tiles.count;
}

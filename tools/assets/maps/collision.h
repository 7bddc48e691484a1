// What is solid in a map, gathered to the pixel and then cut into the cells of a grid.
#pragma once

#include "assets/maps/collage.h"
#include "assets/maps/tiled_tilesets.h"

typedef struct {
    const char *path;
    int width, height;
    int size;       // of the grid's cells
    bool may_halve; // that size, until they are exact
    Collage cells;  // from collision layers and art.txt. A pixel is a number in `names`
    Collage shapes; // from the tiles' own shapes, which count only if there is neither
    LIST(const char *) names;
    Table numbers;
    LIST(Image *) blocks; // a cell of each kind, or NULL
    LIST(Image *) masks;  // of each tile's shapes
    Table tiles;
    double work;
} Collision;

typedef struct {
    uint8_t *cells;                   // each 0 if empty; NULL without collision
    const char *kinds[UINT8_MAX + 1]; // the class of each other value that they have, "" for none
    int columns, rows, size;
} CollisionGrid;

// `size` is the one that art.txt gives, or 0.
Collision collision_start(const char *path, int width, int height, int cell_sides, int size);
// The map has a grid from its cells, even if all stay empty.
void collision_begin_cells(Collision *collision);
// Stamps for `cells`, of a kind; and for `shapes`, of a tile's, or -1 if it has none that count.
int collision_cell(Collision *collision, const Xml *layer, Box box, const char *kind);
int collision_shapes(Collision *collision, int x, int y, TiledTile tile);
CollisionGrid collision_grid(Collision *collision);

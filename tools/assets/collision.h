// What is solid in a map, gathered pixel by pixel and then cut into the cells of a grid.
#pragma once

#include "assets/tiled_tilesets.h"

typedef struct {
    int width, height;
    Image cells;  // from collision layers and art.txt. A pixel is a number in `names`
    Image shapes; // from the tiles' own shapes, which count only if there is neither
    LIST(const char *) names;
    Table numbers;
    LIST(Image) masks; // of each tile's shapes
    Table tiles;
    double work;
} Collision;

typedef struct {
    const char **kinds; // each cell's class, "" for none, NULL if empty; NULL without collision
    int columns, rows, size;
} CollisionGrid;

// The map has a grid from its cells, even if all stay empty.
void collision_begin_cells(Collision *collision);
void collision_add_cell(Collision *collision, const Xml *layer, Box box, const char *kind);
// The shapes that the tile has, if any, with its top left corner here.
void collision_add_shapes(Collision *collision, int x, int y, TiledTile tile);
// In cells of `size` pixels; or with `finer`, in the largest up to that which are exact.
CollisionGrid collision_grid(Collision *collision, int size, bool finer);

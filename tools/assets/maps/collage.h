// A picture that is too large to paint: a grid of squares, each of which knows what was pasted on
// it. Squares with the same history are drawn once, so the work goes with the cells and the variety
// of a map, and not with its pixels.
#pragma once

#include "assets/pictures/image.h"
#include "assets/table.h"

// Part of a picture, as image_paint() takes it. Several in turn are an animation.
typedef struct {
    const Image *image;
    Box box;
    int x, y, flips;
    uint32_t tint;
    long ticks;
} Scrap;

// One of the different squares, and where it is first found.
typedef struct {
    int history, x, y;
} Square;

typedef struct {
    const char *path;
    int width, height, side, columns, rows;
    int *cells; // row by row: a history, and after collage_finish() an index in `squares`
    LIST(Square) squares;
    Table stamps, pastes;
    LIST(Box) bounds; // of each stamp
    long pasted, drawn;
} Collage;

Collage collage_blank(const char *path, int width, int height, int side);
// Numbers a scrap or an animation, for pasting.
int collage_stamp(Collage *collage, const Scrap *scraps, size_t count);
void collage_paste(Collage *collage, int stamp, int x, int y);
void collage_finish(Collage *collage);

// The ticks after which a square's animations all start again, and when it next changes after one.
// Both are 1 for a square that is still.
long collage_period(const Collage *collage, Square square, long most);
long collage_next_change(const Collage *collage, Square square, long tick);
// Paints a square as it is at a tick, on a blank canvas of its size.
void collage_draw(Collage *collage, Square square, long tick, const Image *canvas);
// Keeps `cells` and `squares`.
void collage_forget(Collage *collage);

#include "assets/maps/flat.h"

#include <stdlib.h>
#include <string.h>

#include "assets/pictures/reduce.h"

enum { MOST_PIXELS = 1 << 25, LONGEST_PERIOD = 60 * 60 };

static void add_steps(Flat *flat, const Collage *collage, Square square) {
    long period = collage_period(collage, square, LONGEST_PERIOD);
    if (period > UINT16_MAX)
        fail("%s: the animation at (%d, %d) lasts over %d seconds; shorten it", collage->path,
             square.x, square.y, UINT16_MAX / 60);
    size_t first = flat->steps.count;
    for (long tick = 0; tick < period;) {
        int start = (int)tick;
        tick = MIN(collage_next_change(collage, square, tick), period);
        APPEND(flat->steps, (FlatStep){{collage->path, collage->side, collage->side,
                                        .left = square.x, .top = square.y},
                                       square,
                                       start,
                                       (int)tick});
        if (flat->steps.count * collage->side * collage->side > MOST_PIXELS)
            fail("%s: its layers make over %d different tiles; repeat more, or split the map",
                 collage->path, MOST_PIXELS / collage->side / collage->side);
    }
    APPEND(flat->tiles, (FlatTile){first, flat->steps.count - first});
}

Flat flat_of(Collage *collage, long backdrop, const Settings *settings) {
    if (!collage->cells)
        return (Flat){0};
    collage_finish(collage);
    Flat flat = {collage->columns, collage->rows, .cells = collage->cells};
    EACH (square, collage->squares)
        add_steps(&flat, collage, *square);

    // The steps are parts of one tall picture, so that they are reduced together.
    int side = collage->side;
    Image all = image_canvas(collage->path, side, side * (int)flat.steps.count);
    EACH (step, flat.steps) {
        size_t i = step - flat.steps.items;
        step->image.pixels = all.pixels + i * side * side;
        Image canvas = step->image;
        canvas.rgba = all.rgba + i * side * side;
        collage_draw(collage, step->square, step->start, &canvas);
    }
    collage_forget(collage);
    if (backdrop >= 0)
        image_back(&all, backdrop);
    if (settings->reduce)
        reduce(&all, settings->reduce, side);
    free(all.rgba);
    EACH (step, flat.steps)
        image_check_alpha(&step->image, image_box(&step->image));
    return flat;
}

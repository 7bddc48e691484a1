#include "assets/maps/collage.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_PASTED = 1 << 25, MOST_HISTORIES = 1 << 22, MOST_DRAWN = 1 << 28, LEAST_DRAWN = 16 };

// A history is one of these blanks, or beyond them a Paste. The picture may end within a square.
enum { AT_RIGHT = 1, AT_BOTTOM = 2, BLANKS = 4 };

typedef struct {
    int before, stamp, x, y;
} Paste;

typedef struct {
    const Scrap *scraps;
    size_t count;
    long period;
} Stamp;

Collage collage_blank(const char *path, int width, int height, int side) {
    int columns = DIVIDE_UP(width, side), rows = DIVIDE_UP(height, side);
    int *cells = allocate((size_t)columns * rows, sizeof(int));
    for (int row = 0; row < rows && width % side; row++)
        cells[(row + 1) * columns - 1] |= AT_RIGHT;
    for (int column = 0; column < columns && height % side; column++)
        cells[(rows - 1) * columns + column] |= AT_BOTTOM;
    return (Collage){path, width, height, side, columns, rows, .cells = cells};
}

static void require_simple(const Collage *collage, bool is_simple) {
    if (!is_simple)
        fail("%s: its layers overlap in too many ways; merge or hide some, or split the map",
             collage->path);
}

int collage_stamp(Collage *collage, const Scrap *scraps, size_t count) {
    size_t number = table_add(&collage->stamps, scraps, count * sizeof *scraps);
    if (number < collage->bounds.count)
        return (int)number;
    Box bounds = {0};
    for (const Scrap *scrap = scraps; scrap < scraps + count; scrap++) {
        bool turned = scrap->flips & MIRROR_DIAGONAL;
        bounds = box_union(bounds,
                           (Box){scrap->x, scrap->y, turned ? scrap->box.height : scrap->box.width,
                                 turned ? scrap->box.width : scrap->box.height});
    }
    APPEND(collage->bounds, bounds);
    return (int)number;
}

void collage_paste(Collage *collage, int stamp, int x, int y) {
    Box box = collage->bounds.items[stamp];
    int side = collage->side;
    int right = MIN(x + box.x + box.width, collage->width);
    int bottom = MIN(y + box.y + box.height, collage->height);
    collage->pasted++;
    for (int row = MAX(y + box.y, 0) / side; row * side < bottom; row++)
        for (int column = MAX(x + box.x, 0) / side; column * side < right; column++) {
            int *cell = &collage->cells[row * collage->columns + column];
            Paste paste = {*cell, stamp, x - column * side, y - row * side};
            *cell = BLANKS + table_add(&collage->pastes, &paste, sizeof paste);
            require_simple(collage, *cell < MOST_HISTORIES);
            collage->pasted++;
        }
    require_simple(collage, collage->pasted <= MOST_PASTED);
}

void collage_finish(Collage *collage) {
    int *numbers = allocate(BLANKS + collage->pastes.entries.count, sizeof(int)); // from 1
    for (int i = 0; i < collage->columns * collage->rows; i++) {
        int history = collage->cells[i];
        if (!numbers[history]) {
            APPEND(collage->squares, (Square){history, i % collage->columns * collage->side,
                                              i / collage->columns * collage->side});
            numbers[history] = (int)collage->squares.count;
        }
        collage->cells[i] = numbers[history] - 1;
    }
    free(numbers);
}

static const Paste *paste_of(const Collage *collage, int history) {
    return history < BLANKS ? NULL : (const Paste *)collage->pastes.keys.data + history - BLANKS;
}

static Stamp stamp_of(const Collage *collage, const Paste *paste) {
    TableEntry entry = collage->stamps.entries.items[paste->stamp];
    Stamp stamp = {(const Scrap *)(collage->stamps.keys.data + entry.start),
                   entry.size / sizeof(Scrap), 0};
    for (size_t i = 0; i < stamp.count; i++)
        stamp.period += stamp.scraps[i].ticks;
    stamp.period = stamp.count > 1 ? MAX(stamp.period, 1) : 1;
    return stamp;
}

// The scrap that shows at a tick, which becomes the tick at which it ends.
static const Scrap *scrap_at(Stamp stamp, long *tick) {
    const Scrap *scrap = stamp.scraps;
    long left = *tick % stamp.period;
    for (; stamp.count > 1 && left >= scrap->ticks; scrap++)
        left -= scrap->ticks;
    *tick = stamp.count > 1 ? *tick + scrap->ticks - left : LONG_MAX;
    return scrap;
}

#define EACH_PASTE(paste, collage, square)                                                         \
    for (const Paste *(paste) = paste_of(collage, (square).history); (paste);                      \
         (paste) = paste_of(collage, (paste)->before))

// If they would take more than `most` ticks to come round together, the longest cuts the others.
long collage_period(const Collage *collage, Square square, long most) {
    long together = 1, longest = 1;
    EACH_PASTE(paste, collage, square) {
        long period = stamp_of(collage, paste).period;
        longest = MAX(longest, period);
        for (long step = together; together <= most && together % period;)
            together += step;
    }
    return together <= most ? together : longest;
}

long collage_next_change(const Collage *collage, Square square, long tick) {
    long next = LONG_MAX;
    EACH_PASTE(paste, collage, square) {
        long end = tick;
        scrap_at(stamp_of(collage, paste), &end);
        next = MIN(next, end);
    }
    return next == LONG_MAX ? 1 : next;
}

void collage_draw(Collage *collage, Square square, long tick, const Image *canvas) {
    LIST(const Paste *) pastes = {0};
    int blank = square.history, side = collage->side;
    EACH_PASTE(paste, collage, square) {
        APPEND(pastes, paste);
        blank = paste->before;
    }
    while (pastes.count) {
        const Paste *paste = pastes.items[--pastes.count];
        long end = tick;
        const Scrap *scrap = scrap_at(stamp_of(collage, paste), &end);
        collage->drawn += LEAST_DRAWN + MIN(scrap->box.width, side) * MIN(scrap->box.height, side);
        require_simple(collage, collage->drawn <= MOST_DRAWN);
        image_paint(canvas, paste->x + scrap->x, paste->y + scrap->y, scrap->image, scrap->box,
                    scrap->flips, scrap->tint);
    }
    free((void *)pastes.items);
    for (int i = 0; blank && i < side * side; i++)
        if ((blank & AT_RIGHT && i % side >= collage->width % side) ||
            (blank & AT_BOTTOM && i / side >= collage->height % side))
            canvas->pixels[i] = PIXEL_CLEAR;
}

void collage_forget(Collage *collage) {
    table_free(&collage->stamps);
    table_free(&collage->pastes);
}

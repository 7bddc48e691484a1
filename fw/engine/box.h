// Collision between rectangles, in whole pixels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int x, y, width, height;
} Box;

// Whether the two share a pixel.
inline bool boxes_overlap(const Box *a, const Box *b) {
    return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
           b->y < a->y + a->height;
}

// The box, made smaller by `pixels` on every side.
static inline Box box_inset(Box box, int pixels) {
    return (Box){box.x + pixels, box.y + pixels, box.width - 2 * pixels, box.height - 2 * pixels};
}

// Calls hit(context, a, b) once for each pair of boxes that overlap, without trying every pair.
// `order` is `count` entries of working memory, which may hold anything. Keep it from frame to
// frame, and boxes that have moved little are already sorted.
void boxes_find_pairs(const Box boxes[], uint16_t order[], int count,
                      void (*hit)(void *context, int a, int b), void *context);

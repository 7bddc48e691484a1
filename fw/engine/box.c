// Sweep and prune: with the boxes sorted from left to right, each meets only its neighbours.
#include "engine/box.h"

extern inline bool boxes_overlap(const Box *a, const Box *b);

// Whether each box is there once. Each entry marks the entry that it names.
static bool lists_every_box(uint16_t order[], int count) {
    enum { MARK = 0x8000 };
    for (int i = 0; i < count; i++) {
        if (order[i] >= count) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        order[order[i] & ~MARK] |= MARK;
    }
    unsigned all = MARK;
    for (int i = 0; i < count; i++) {
        all &= order[i];
        order[i] &= ~MARK;
    }
    return all;
}

static void sort_by_left_edge(const Box boxes[], uint16_t order[], int count) {
    if (!lists_every_box(order, count)) {
        for (int i = 0; i < count; i++) {
            order[i] = (uint16_t)i;
        }
    }
    for (int i = 1; i < count; i++) {
        const uint16_t moving = order[i];
        const int x = boxes[moving].x;
        uint16_t *place = &order[i];
        for (; place > order && boxes[place[-1]].x > x; place--) {
            *place = place[-1];
        }
        *place = moving;
    }
}

void boxes_find_pairs(const Box boxes[], uint16_t order[], int count,
                      void (*hit)(void *context, int a, int b), void *context) {
    sort_by_left_edge(boxes, order, count);
    const uint16_t *const end = order + count;
    for (const uint16_t *first = order; first < end; first++) {
        const Box a = boxes[*first];
        for (const uint16_t *second = first + 1; second < end; second++) {
            const Box *b = &boxes[*second];
            if (b->x >= a.x + a.width) {
                break;
            }
            if (b->y < a.y + a.height && a.y < b->y + b->height) {
                hit(context, *first, *second);
            }
        }
    }
}

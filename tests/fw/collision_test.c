// Boxes, masks and grids, against the slow and obvious way of doing each.
#include "engine/grid.h"
#include "engine/mask.h"
#include "support/rig.h"

#include <string.h>

enum { BOXES = 200, MASK_WORDS = 3, MASK_ROWS = 12, WALL = 1, LEDGE = 2 };

static void count_pair(void *counts, int a, int b) {
    ((uint8_t(*)[BOXES])counts)[min(a, b)][max(a, b)]++;
}

TEST(boxes_that_only_share_an_edge_do_not_overlap) {
    const Box box = {0, 0, 8, 8}, inner = box_inset(box, 2);
    assert_true(boxes_overlap(&box, &(Box){7, 7, 8, 8}));
    assert_false(boxes_overlap(&box, &(Box){8, 0, 8, 8}));
    assert_false(boxes_overlap(&(Box){0, 8, 8, 8}, &box));
    assert_memory_equal(&inner, (&(Box){2, 2, 4, 4}), sizeof inner);
}

TEST(every_overlapping_pair_is_found_once_as_the_boxes_move_come_and_go) {
    static uint8_t counts[BOXES][BOXES];
    Random random = random_from(2);
    Box boxes[BOXES];
    uint16_t order[BOXES] = {0};
    static const int crowds[] = {BOXES, BOXES, 50, 120, 2, BOXES, 1, 0, 51};
    for (int frame = 0; frame < COUNT_OF(crowds); frame++) {
        const int crowd = crowds[frame];
        for (int i = 0; i < BOXES; i++) {
            boxes[i] = (Box){random_between(&random, -100, 300), random_below(&random, 300),
                             random_between(&random, 1, 40), random_between(&random, 1, 40)};
        }
        memset(counts, 0, sizeof counts);
        boxes_find_pairs(boxes, order, crowd, count_pair, counts);
        for (int a = 0; a < BOXES; a++) {
            for (int b = a; b < BOXES; b++) {
                assert_int_equal(counts[a][b],
                                 a != b && b < crowd && boxes_overlap(&boxes[a], &boxes[b]));
            }
        }
    }
}

static Mask random_mask(Random *random, uint32_t rows[MASK_WORDS * MASK_ROWS]) {
    for (int i = 0; i < MASK_WORDS * MASK_ROWS; i++) {
        rows[i] = random_next(random);
        rows[i] &= random_next(random);
    }
    const uint8_t zoom = (uint8_t)random_between(random, 1, 2);
    const Sheet sheet = {.mask = rows,
                         .zoom = zoom,
                         .frames = 2,
                         .width = (uint16_t)(zoom * random_between(random, 1, 32 * MASK_WORDS)),
                         .height = (uint16_t)(zoom * random_between(random, 1, MASK_ROWS / 2))};
    return mask_of(&sheet, random_below(random, 2), random_between(random, -30, 30),
                   random_between(random, -4, 4), random_one_in(random, 2));
}

static bool is_solid(const Mask *mask, int x, int y) {
    const Box *box = &mask->box;
    if (x < box->x || y < box->y || x >= box->x + box->width || y >= box->y + box->height) {
        return false;
    }
    const int column = (mask->mirrored ? box->x + box->width - 1 - x : x - box->x) / mask->zoom;
    const int words = (box->width / mask->zoom + 31) / 32;
    return mask->rows[(y - box->y) / mask->zoom * words + column / 32] >> column % 32 & 1;
}

TEST(masks_overlap_by_exactly_the_pixels_they_share_at_any_zoom_and_mirroring) {
    Random random = random_from(3);
    uint32_t rows[2][MASK_WORDS * MASK_ROWS];
    for (int i = 0; i < 500; i++) {
        const Mask a = random_mask(&random, rows[0]), b = random_mask(&random, rows[1]);
        int shared = 0;
        for (int y = -5; y < 17; y++) {
            for (int x = -31; x < 223; x++) {
                assert_int_equal(mask_at(&a, x, y), is_solid(&a, x, y));
                shared += is_solid(&a, x, y) && is_solid(&b, x, y);
            }
        }
        assert_true(!shared || masks_overlap(&a, &b, shared));
        assert_false(masks_overlap(&a, &b, shared + 1));
    }
}

// Eight cells of 8 pixels a side: walls all round, and a ledge across row 4.
static const uint8_t room_cells[] = {0x55, 0x55, 0x01, 0x40, 0x01, 0x40, 0x01, 0x40,
                                     0xa9, 0x6a, 0x01, 0x40, 0x01, 0x40, 0x55, 0x55};
static const Grid room = {room_cells, 8, 8, 3, 2};

static unsigned move(Body *body, int across, int down) {
    body->speed = (Vector){PIXELS(across), PIXELS(down)};
    return body_move(body, &room, KIND(WALL), KIND(LEDGE));
}

TEST(cells_outside_the_grid_are_empty) {
    assert_int_equal(grid_at(&room, 7, 20), WALL);
    assert_int_equal(grid_at(&room, 8, 39), LEDGE);
    assert_int_equal(grid_at(&room, -1, 0), 0);
    assert_int_equal(grid_cell(&room, 0, 8), 0);
}

TEST(a_body_stops_flush_with_the_first_thing_in_its_way_at_any_speed) {
    Body body = {{PIXELS(20), PIXELS(10)}, {0, 0}, 5, 6};
    assert_int_equal(move(&body, 1000, 1000), HIT_RIGHT | HIT_FLOOR);
    assert_int_equal(body.at.x, PIXELS(56 - 5));
    assert_int_equal(body.at.y, PIXELS(32 - 6));
    body.at.y = PIXELS(48);
    assert_int_equal(move(&body, -1000, -1000), HIT_LEFT | HIT_CEILING); // up through the ledge
    assert_int_equal(body.at.x, PIXELS(8));
    assert_int_equal(body.at.y, PIXELS(8));
}

TEST(a_body_never_ends_up_in_a_wall) {
    Random random = random_from(4);
    Body body = {{PIXELS(20), PIXELS(10)}, {0, 0}, 9, 7};
    for (int i = 0; i < 100000; i++) {
        const int most = PIXELS(40) >> random_below(&random, 8);
        body.speed =
            (Vector){random_between(&random, -most, most), random_between(&random, -most, most)};
        body_move(&body, &room, KIND(WALL), 0);
        assert_between(body.at.x, PIXELS(8), PIXELS(56 - 9));
        assert_between(body.at.y, PIXELS(8), PIXELS(56 - 7));
    }
}

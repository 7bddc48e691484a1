// Prints what the engine's calls cost on the RTL, in cycles, as `key value` lines.
#include <rvcade_kit.h>
#include <string.h>

#include "assets/story.h"
#include "hal/video.h"
#include "measure.h"

enum { CROWD = 256 };

static Box boxes[CROWD];
static uint16_t order[CROWD];
static Random dice;

// In line, so that the style is a constant, as it is in most calls.
static inline __attribute__((always_inline)) void draw_all(Style style) {
    for (int i = 0; i < SPRITE_COUNT; i++) {
        draw_sprite(&dino_ghost, i & 1, i, i & 255, style);
    }
}

static void count_hit(void *hits, int a, int b) {
    *(int *)hits += a != b;
}

// The second frame of 16-pixel boxes scattered over the screen, each having moved a little.
static void measure_collisions(const char *key, int count) {
    int hits = 0;
    for (int i = 0; i < count; i++) {
        order[i] = 0;
        boxes[i] = (Box){random_below(&dice, VIDEO_WIDTH), 0, 16, 16};
        boxes[i].y = random_below(&dice, VIDEO_HEIGHT);
    }
    boxes_find_pairs(boxes, order, count, count_hit, &hits);
    for (int i = 0; i < count; i++) {
        boxes[i].x += random_between(&dice, -3, 3);
    }
    MEASURE(key, boxes_find_pairs(boxes, order, count, count_hit, &hits));
}

int main(void) {
    console_start(NULL);
    MEASURE("load_dense_assets", load_assets(&dino_assets));
    MEASURE("load_map", draw_map(&dino_room, 0, 0));
    MEASURE("512_sprites", draw_all(0));
    video_free_sprite = SPRITE_BASE;
    MEASURE("512_flipped_sprites", draw_all(FLIP_X));
    video_free_sprite = SPRITE_BASE;
    MEASURE("32_letters", draw_text(0, 0, "Sphinx-of-black-quartz,judge-me!", INK_WHITE));

    measure_collisions("collide_16", 16);
    measure_collisions("collide_256", CROWD);
    const Mask egg = mask_of(&dino_egg, 0, 4, 2, false), body = mask_of(&dino_body, 0, 4, 4, true);
    MEASURE("masks_overlap", masks_overlap(&egg, &body, 12));
    static uint8_t cells[30][10]; // of two bits
    memset(cells[28], 0x55, sizeof cells[28]);
    const Grid floored = {cells[0], 40, 30, 4, 2};
    Body walker = {{PIXELS(100), PIXELS(416)}, {PIXELS(3), PIXELS(1)}, 20, 32};
    MEASURE("body_move", body_move(&walker, &floored, KIND(1), KIND(2)));

    static const TextBox page = {&story_letters, {0, 0, 400, 72}, INK_WHITE};
    MEASURE("load_assets", load_assets(&story_assets));
    MEASURE("100_wrapped_letters",
            draw_wrapped(&page, "Once there was a small robot who wanted to see the sea. It walked "
                                "for a year and a day, to be there."));
    return 0;
}

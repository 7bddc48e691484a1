// Scenes for testing the video engine.
#include "scenes.h"

#include <stdbool.h>

#include "hal/reg.h"

enum { VRAM_WORDS = 8192, COLOURS = PALETTE_COUNT * PALETTE_COLOURS, LARGEST_SPRITE = 128 };

typedef uint32_t __attribute__((may_alias)) Word;

static bool one_in(uint32_t n) {
    return random_below(n) == 0;
}

// Eight pixels, about half of them transparent.
static uint32_t random_pixels(void) {
    uint32_t solid = (random_word() & 0x11111111) * 15;
    return random_word() & solid;
}

// Anywhere at all, or near the screen, or just touching one of its edges from either side.
static int random_coordinate(int screen, int size) {
    const int edges[] = {-size, 0, screen - size, screen};
    if (one_in(8))
        return (int)random_word();
    if (one_in(4)) {
        int edge = edges[random_below(4)];
        return edge - 1 + (int)random_below(3);
    }
    return (int)random_below(screen + LARGEST_SPRITE) - LARGEST_SPRITE;
}

static void put_sprite(unsigned index, uint32_t place, uint32_t look) {
    reg_write(SPRITE_PLACE + index * SPRITE_STRIDE, place);
    reg_write(SPRITE_LOOK + index * SPRITE_STRIDE, look);
}

static uint32_t place_at(int x, int y) {
    return TO_FIELD(SPRITE_PLACE_X, x) | TO_FIELD(SPRITE_PLACE_Y, y);
}

static void random_sprites(void) {
    bool crowded = one_in(3);
    for (unsigned i = 0; i < SPRITE_COUNT; i++) {
        uint32_t look = random_word();
        int unit = look & SPRITE_LOOK_ZOOM ? 16 : 8;
        int x =
            random_coordinate(VIDEO_WIDTH, unit * (int)(FROM_FIELD(SPRITE_LOOK_WIDTH, look) + 1));
        int y =
            random_coordinate(VIDEO_HEIGHT, unit * (int)(FROM_FIELD(SPRITE_LOOK_HEIGHT, look) + 1));
        if (crowded && one_in(2))
            y = CROWD_TOP + (int)random_below(32);
        uint32_t junk = random_word() & ~(SPRITE_PLACE_X | SPRITE_PLACE_Y);
        put_sprite(i, place_at(x, y) | junk, look);
    }

    // Mostly few enough to leave the layers in view; sometimes none, or more than the list holds.
    uint32_t count = one_in(12) ? 0 : random_below(SPRITE_COUNT / 4);
    if (crowded || one_in(4))
        count =
            SPRITE_COUNT / 2 + random_below(one_in(2) ? SPRITE_COUNT / 2 : SPRITE_COUNT * 3 / 2);
    uint32_t split = one_in(4) ? random_word() : one_in(4) ? 0 : random_below(count + 1);
    uint32_t junk = random_word() & ~(VIDEO_SPRITES_COUNT | VIDEO_SPRITES_SPLIT);
    reg_write(VIDEO_SPRITES,
              TO_FIELD(VIDEO_SPRITES_COUNT, count) | TO_FIELD(VIDEO_SPRITES_SPLIT, split) | junk);
}

void scene_random(void) {
    for (unsigned i = 0; i < COLOURS; i++)
        reg_write(PALETTE_COLOUR + i * sizeof(Word), random_word());
    for (unsigned i = 0; i < VRAM_WORDS; i++)
        ((Word *)vram())[i] = random_pixels();
    for (unsigned layer = 0; layer < 2; layer++) {
        uint32_t enable = one_in(5) ? 0 : VIDEO_LAYER_ENABLE;
        reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE,
                  (random_word() & ~VIDEO_LAYER_ENABLE) | enable);
        reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE, random_word());
    }
    random_sprites();
}

// The crowd's video RAM, in KiB: tile patterns, the diagonal, a map for each layer, line scroll.
enum { TILES = 0, DIAGONAL = 4, MAPS = 6, LINE_SCROLL = 10, KIB_WORDS = 256 };
enum { SPRITE_PALETTES = 8 }; // the upper half; tiles have the lower

static uint16_t crowd_entry_colour(unsigned entry) {
    return (uint16_t)(entry * 15 + 7);
}

static unsigned crowd_palette(unsigned sprite) {
    return SPRITE_PALETTES + sprite % SPRITE_PALETTES;
}

static unsigned diagonal_colour(unsigned row) {
    return 1 + row % (PALETTE_COLOURS - 1);
}

uint16_t crowd_colour(unsigned sprite, unsigned row) {
    return crowd_entry_colour(crowd_palette(sprite) * PALETTE_COLOURS + diagonal_colour(row));
}

static void crowd_vram(unsigned width) {
    // Two map cells of any flips, with one of the first 128 patterns and of the first 8 palettes.
    const uint32_t cells = 0xdc7fdc7f;
    Word *words = (Word *)vram();
    for (unsigned i = TILES; i < CROWD_VRAM_BYTES / sizeof(Word); i++)
        words[i] = i < DIAGONAL * KIB_WORDS ? random_pixels()
                   : i < MAPS * KIB_WORDS   ? 0
                                            : random_word() & cells;
    for (unsigned row = 0; row < width; row++)
        words[DIAGONAL * KIB_WORDS + row / 8 * width + row] = diagonal_colour(row) << row % 8 * 4;
}

void scene_crowd(unsigned width) {
    for (unsigned i = 0; i < COLOURS; i++)
        reg_write(PALETTE_COLOUR + i * sizeof(Word), crowd_entry_colour(i));
    crowd_vram(width);
    for (unsigned layer = 0; layer < 2; layer++) {
        reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE,
                  VIDEO_LAYER_ENABLE | VIDEO_LAYER_WAVE | TO_FIELD(VIDEO_LAYER_WIDTH, 1) |
                      TO_FIELD(VIDEO_LAYER_MAP, MAPS + 2 * layer) |
                      TO_FIELD(VIDEO_LAYER_LINES, LINE_SCROLL + layer));
        reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE, random_word());
    }
    uint32_t look = TO_FIELD(SPRITE_LOOK_PATTERN, DIAGONAL * 1024 / VIDEO_PATTERN_BYTES) |
                    TO_FIELD(SPRITE_LOOK_WIDTH, width / 8 - 1) |
                    TO_FIELD(SPRITE_LOOK_HEIGHT, width / 8 - 1);
    for (unsigned i = 0; i < SPRITE_COUNT; i++)
        put_sprite(i, place_at(CROWD_LEFT + (int)i, CROWD_TOP),
                   look | TO_FIELD(SPRITE_LOOK_PALETTE, crowd_palette(i)));
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, SPRITE_COUNT));
}

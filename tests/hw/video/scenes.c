// Scenes for testing the video engine.
#include "scenes.h"

#include <stdbool.h>

#include "hal/reg.h"

enum { COLOURS = PALETTE_COUNT * PALETTE_COLOURS, LARGEST_SPRITE = 128 };
enum { PIXEL = 256 }; // as a step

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
static int random_coordinate(int screen, unsigned size) {
    const int edges[] = {-(int)size, 0, screen - (int)size, screen};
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

// Mostly up to `most` either way, and sometimes anything.
static uint32_t random_within(uint32_t most) {
    return one_in(8) ? random_word() : random_below(2 * most + 1) - most;
}

// One of an affine sprite's two further entries. The middle of its box is near that of its picture.
static void random_axis(unsigned index, uint32_t place, unsigned pixels) {
    uint32_t across = random_within(2 * PIXEL), down = random_within(2 * PIXEL);
    uint32_t start = pixels * PIXEL / 2 + random_within(4 * PIXEL) -
                     across * 4 * (FROM_FIELD(SPRITE_PLACE_BOX_WIDTH, place) + 1) -
                     down * 4 * (FROM_FIELD(SPRITE_PLACE_BOX_HEIGHT, place) + 1);
    put_sprite(index % SPRITE_COUNT,
               TO_FIELD(SPRITE_STEPS_ACROSS, across) | TO_FIELD(SPRITE_STEPS_DOWN, down), start);
}

// Returns how many entries it takes.
static unsigned random_sprite(unsigned index, bool crowded, uint32_t never) {
    uint32_t look = random_word() & ~never, place = random_word();
    look &= one_in(3) ? ~0u : ~(SPRITE_LOOK_HALF | SPRITE_LOOK_ADD);
    look &= one_in(3) ? ~0u : ~SPRITE_LOOK_AFFINE;
    const bool affine = look & SPRITE_LOOK_AFFINE;
    const unsigned width = FROM_FIELD(SPRITE_LOOK_WIDTH, look) + 1,
                   height = FROM_FIELD(SPRITE_LOOK_HEIGHT, look) + 1;
    const unsigned unit = look & SPRITE_LOOK_ZOOM ? 16 : 8;
    int x = random_coordinate(
        VIDEO_WIDTH, unit * (affine ? FROM_FIELD(SPRITE_PLACE_BOX_WIDTH, place) + 1 : width));
    int y = random_coordinate(
        VIDEO_HEIGHT, unit * (affine ? FROM_FIELD(SPRITE_PLACE_BOX_HEIGHT, place) + 1 : height));
    if (crowded && one_in(2))
        y = CROWD_TOP + (int)random_below(32);
    put_sprite(index, place_at(x, y) | (place & ~(SPRITE_PLACE_X | SPRITE_PLACE_Y)), look);
    if (!affine)
        return 1;
    random_axis(index + 1, place, 8 * width);
    random_axis(index + 2, place, 8 * height);
    return SPRITE_AFFINE_ENTRIES;
}

static void random_sprites(void) {
    const bool crowded = one_in(3);
    const uint32_t never = one_in(4) ? SPRITE_LOOK_AFFINE : 0;
    for (unsigned i = 0; i < SPRITE_COUNT;)
        i += random_sprite(i, crowded, never);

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

static Word *table_at(unsigned table) {
    return (Word *)vram() + table * VIDEO_TABLE_UNIT / sizeof(Word);
}

// The words of a table of lines are junk unless it is made of these, which keep in touch with the
// map's edges.
static uint32_t random_line(unsigned kind) {
    const uint32_t skip = one_in(16) ? VIDEO_SHIFT_SKIP : 0;
    if (kind == VIDEO_KIND_AFFINE)
        return skip | TO_FIELD(VIDEO_AXIS_START, random_within(300 * 16)) |
               TO_FIELD(VIDEO_AXIS_STEP, random_within(3 * PIXEL));
    return skip | TO_FIELD(VIDEO_SHIFT_X, random_within(VIDEO_WIDTH)) |
           TO_FIELD(VIDEO_ROW_ADDRESS, random_within(VIDEO_HEIGHT));
}

static void random_layer(unsigned layer, unsigned vram_bytes) {
    uint32_t shape = random_word() | VIDEO_LAYER_ENABLE;
    shape &= one_in(5) ? ~VIDEO_LAYER_ENABLE : ~0u;
    shape &= one_in(3) ? ~0u : ~(VIDEO_LAYER_HALF | VIDEO_LAYER_ADD);
    uint32_t scroll = random_word();
    if (shape & VIDEO_LAYER_CLIP && !one_in(4))
        scroll = TO_FIELD(VIDEO_SCROLL_X, random_within(100)) |
                 TO_FIELD(VIDEO_SCROLL_Y, random_within(100));
    if (!one_in(4)) {
        const unsigned table = random_below(vram_bytes / VIDEO_TABLE_UNIT - 3);
        shape = (shape & ~VIDEO_LAYER_LINES) | TO_FIELD(VIDEO_LAYER_LINES, table);
        for (unsigned i = 0; i < 2 * VIDEO_HEIGHT; i++)
            table_at(table)[i] = random_line(FROM_FIELD(VIDEO_LAYER_KIND, shape));
    }
    reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE, shape);
    reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE, scroll);
}

// A fade hides what is under it, so most scenes and lines have none.
static void random_screen(unsigned vram_bytes) {
    uint32_t screen = random_word() & ~VIDEO_SCREEN_FADE;
    if (one_in(3))
        screen |= TO_FIELD(VIDEO_SCREEN_FADE, random_below(VIDEO_FADE_FULL + 3));
    if (!one_in(4)) {
        const unsigned table = random_below(vram_bytes / VIDEO_TABLE_UNIT - 1);
        screen = (screen & ~VIDEO_SCREEN_LINES) | TO_FIELD(VIDEO_SCREEN_LINES, table);
        for (unsigned y = 0; y < VIDEO_HEIGHT; y++)
            table_at(table)[y] = random_word() & (one_in(4) ? ~0u : ~VIDEO_SKY_FADE);
    }
    reg_write(VIDEO_SCREEN, screen);
}

void scene_random(unsigned vram_bytes) {
    for (unsigned i = 0; i < PALETTE_PAGES * COLOURS; i++)
        reg_write(PALETTE_COLOUR + i * sizeof(Word), random_word());
    for (unsigned i = 0; i < vram_bytes / sizeof(Word); i++)
        ((Word *)vram())[i] = random_pixels();
    random_screen(vram_bytes);
    for (unsigned layer = 0; layer < 2; layer++)
        random_layer(layer, vram_bytes);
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

static uint32_t crowd_look(unsigned width, unsigned sprite) {
    return TO_FIELD(SPRITE_LOOK_PATTERN, DIAGONAL * 1024 / VIDEO_PATTERN_BYTES) |
           TO_FIELD(SPRITE_LOOK_WIDTH, width / 8 - 1) |
           TO_FIELD(SPRITE_LOOK_HEIGHT, width / 8 - 1) |
           TO_FIELD(SPRITE_LOOK_PALETTE, crowd_palette(sprite));
}

void scene_crowd(unsigned width) {
    for (unsigned i = 0; i < COLOURS; i++)
        reg_write(PALETTE_COLOUR + i * sizeof(Word), crowd_entry_colour(i));
    crowd_vram(width);
    reg_write(VIDEO_SCREEN, 0);
    for (unsigned layer = 0; layer < 2; layer++) {
        reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE,
                  VIDEO_LAYER_ENABLE | VIDEO_LAYER_WAVE | TO_FIELD(VIDEO_LAYER_WIDTH, 1) |
                      TO_FIELD(VIDEO_LAYER_MAP, MAPS + 2 * layer) |
                      TO_FIELD(VIDEO_LAYER_LINES, LINE_SCROLL + layer));
        reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE, random_word());
    }
    for (unsigned i = 0; i < SPRITE_COUNT; i++)
        put_sprite(i, place_at(CROWD_LEFT + (int)i, CROWD_TOP), crowd_look(width, i));
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, SPRITE_COUNT));
}

void scene_affine_crowd(unsigned width, unsigned count) {
    scene_crowd(width);
    const uint32_t box = TO_FIELD(SPRITE_PLACE_BOX_WIDTH, width / 8 - 1) |
                         TO_FIELD(SPRITE_PLACE_BOX_HEIGHT, width / 8 - 1);
    for (unsigned i = 0, at = 0; i < count; i++) {
        put_sprite(at++, place_at(CROWD_LEFT + (int)i, CROWD_TOP) | box,
                   crowd_look(width, i) | SPRITE_LOOK_AFFINE);
        put_sprite(at++, TO_FIELD(SPRITE_STEPS_DOWN, PIXEL), PIXEL / 2);
        put_sprite(at++, TO_FIELD(SPRITE_STEPS_ACROSS, PIXEL), PIXEL / 2);
    }
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, count * SPRITE_AFFINE_ENTRIES));
}

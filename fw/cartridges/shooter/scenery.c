// Draws a view: two layers that scroll line by line, and motes at three depths between them.
#include "draw.h"

enum { DEPTHS = 3, MOTE_SIZE = 8, LIGHTNING_EVERY = SECONDS(7), LIGHTNING_TIME = 12 };

// One wave, 127 high.
static const int8_t ripples[32] = {0,    25,   49,   71,   90,   106,  117, 125, 127, 125, 117,
                                   106,  90,   71,   49,   25,   0,    -25, -49, -71, -90, -106,
                                   -117, -125, -127, -125, -117, -106, -90, -71, -49, -25};

// The art's pixels are two lines high, so lines are written in pairs.
typedef union {
    int16_t lines[VIDEO_HEIGHT];
    uint32_t pairs[VIDEO_HEIGHT / 2];
} Scrolls;

static inline uint32_t pair_of(int scroll) {
    return (uint16_t)scroll * 0x10001u;
}

static void scroll_bands(int layer, const Band *band, int travel, unsigned clock) {
    Scrolls scrolls;
    uint32_t *pair = scrolls.pairs;
    for (int top = 0; top < VIDEO_HEIGHT; top = band++->bottom) {
        const uint32_t *end = scrolls.pairs + band->bottom / 2;
        const int scroll = (int)((unsigned)travel * band->speed / 16);
        const int ripple = band->ripple, pitch = band->pitch;
        for (unsigned phase = clock * band->pace + top / 2 * pitch; ripple && pair < end;
             phase += pitch) {
            *pair++ = pair_of(scroll + ((ripples[phase / 8 % 32] * ripple + 64) >> 7));
        }
        while (pair < end) {
            *pair++ = pair_of(scroll);
        }
    }
    draw_wave(layer, scrolls.lines);
}

// A mote has no state. Its place is a fraction of the screen, which wraps as the wind adds to it.
static void draw_motes(const View *view, int depth, int count, unsigned clock) {
    enum { WIDTH = VIDEO_WIDTH + MOTE_SIZE, HEIGHT = VIDEO_HEIGHT + MOTE_SIZE };
    const unsigned time = clock * (2 + 2 * depth);
    const uint32_t blown_x = time * view->wind_x * (UINT32_MAX / WIDTH / SECONDS(2));
    const uint32_t blown_y = time * view->wind_y * (UINT32_MAX / HEIGHT / SECONDS(2));
    const int frame = view->mote * DEPTHS + depth;
    for (uint32_t dice = 0x9e3779b9u * (depth + 1); count > 0; count--) {
        dice ^= dice << 13;
        dice ^= dice >> 17;
        dice ^= dice << 5;
        draw_sprite(&shooter_mote, frame, (((dice + blown_x) >> 17) * WIDTH >> 15) - MOTE_SIZE,
                    ((((dice << 16) + blown_y) >> 17) * HEIGHT >> 15) - MOTE_SIZE, 0);
    }
}

// The ending is the first stage's sea in other colours. They last as long as its set is loaded.
enum { DUSK, DAWN };
static void show_map(const Map *map, int x, int time_of_day) {
    static const uint16_t dusk_and_dawn[][2] = {
        {0x114, 0x139}, {0x215, 0x14a}, {0x326, 0x25b}, {0x427, 0x26c}, {0x638, 0x37d},
        {0x848, 0x59e}, {0xa58, 0x7bf}, {0xc67, 0x9cf}, {0xe76, 0xbdf}, {0xf96, 0xdee},
        {0xfb7, 0xffd}, {0xfc8, 0xfec}, {0xfd8, 0xffb}, {0xfea, 0xffe}, {0xffc, 0xfff},
        {0x426, 0x48d}, {0x637, 0x6ae}, {0xe87, 0xace}, {0xfb9, 0xcef}, {0xb68, 0x7bf},
        {0xf98, 0x9cf}, {0xfc9, 0xbdf}, {0x958, 0x6be}, {0x648, 0x4ad}, {0x547, 0x39c},
        {0x548, 0x4ad}, {0x447, 0x28b}, {0x448, 0x39c}, {0x336, 0x27a}, {0x225, 0x169},
        {0x124, 0x158}, {0x236, 0x27b}, {0x459, 0x4ad}, {0x869, 0x7ce}, {0x76a, 0x7ce},
        {0xe9a, 0xeff}, {0xdac, 0xfff}};
    if (draw_map(map, x, 0) && map == views[SEA].map) {
        for (int i = 0; i < COUNT_OF(dusk_and_dawn); i++) {
            load_colour(dusk_and_dawn[i][DUSK], dusk_and_dawn[i][time_of_day]);
        }
    }
}

void scenery_draw(const View *view, int travel, unsigned clock, int shake, int most_motes) {
    show_map(view->map, -shake, DUSK);
    scroll_bands(BACK_LAYER, view->back, travel, clock);
    if (view->front) {
        scroll_bands(FRONT_LAYER, view->front, travel, clock);
    } else {
        draw_scroll(FRONT_LAYER, travel * WALL_SPEED - shake, 0);
    }
    draw_blend(FRONT_LAYER, view->front_blend);

    // Half of them are far away. Rain falls in front of everything that stands.
    const int motes = min(view->motes, most_motes);
    if (view->mote == RAIN) {
        draw_front_layer();
    }
    draw_motes(view, 0, motes - motes / 3 - motes / 6, clock);
    draw_motes(view, 1, motes / 3, clock);
    draw_motes(view, 2, motes / 6, clock);
    if (view->mote != RAIN) {
        draw_front_layer();
    }

    const int lightning = (int)(clock % LIGHTNING_EVERY) - (LIGHTNING_EVERY - LIGHTNING_TIME);
    if (view->has_lightning && lightning >= 0) {
        draw_fade(0xccf, (LIGHTNING_TIME - lightning) / 3);
    }
}

void scenery_draw_morning(unsigned clock) {
    show_map(views[SEA].map, 0, DAWN);
    scenery_draw(&views[SEA], (int)clock, clock, 0, 0);
}

// What each stage looks like: its colours, its girders, its weather, and how its lines scroll.
#include "draw.h"

enum { CLOUD, BOAT, SNOW, RAIN, EMBER, STAR, SPRAT }; // the frames of far.png
enum { STILL, RIPPLES, CLOUD_BANKS };
enum { HORIZON_Y = 384, LAMP_Y = 288, BAND = 4, LIGHTNING_EVERY = 512, LIGHTNING = 6 };

// The tiles of girders.png that are painted. A belt has four.
enum { BELT_TILES = 4, FIRST_BELT = 10 };
static const uint8_t tiles[KINDS] = {
    [BARRELS_GIRDER] = 1,
    [BARRELS_LEFT_END] = 2,
    [BARRELS_RIGHT_END] = 3,
    [BARRELS_LADDER] = 4,
    [BARRELS_LADDER_TOP] = 5,
    [BARRELS_ICE] = 6,
    [BARRELS_PLANK] = 7,
    [BARRELS_PLATE] = 8,
    [BARRELS_SPRING] = 9,
    [BARRELS_BELT_RIGHT] = FIRST_BELT,
    [BARRELS_BELT_LEFT] = FIRST_BELT + BELT_TILES,
};

typedef struct {
    const Map *map;
    uint16_t colours[4];      // the scenery's dark and light, and the girders'
    uint8_t motion, from_row; // of the lines, from that row of the screen down
    uint8_t weather, specks;  // its frame, and how many
    int8_t across, down;      // their speed, in about 6 pixels a second
} Look;

static const Look looks[SCENES] = {
    [WHARF] = {&barrels_wharf, {0x348, 0x46a, 0x167, 0x3ba}, RIPPLES, 24, CLOUD, 4, 1, 0},
    [CANNERY] = {&barrels_cannery, {0x533, 0x356, 0x465, 0x8a8}, STILL, 0},
    [BOILER] = {&barrels_boiler, {0x411, 0x721, 0x445, 0x889}, RIPPLES, 2, EMBER, 20, 1, -7},
    [CRANES] = {&barrels_cranes, {0x6ae, 0x9cf, 0x940, 0xfb2}, CLOUD_BANKS, 20, CLOUD, 4, 5, 0},
    [ICE_HOUSE] = {&barrels_icehouse, {0x135, 0x257, 0x37a, 0x7be}, STILL, 0, SNOW, 24, 2, 5},
    [FLOOD] = {&barrels_flood, {0x234, 0x456, 0x07a, 0x4de}, RIPPLES, 0, RAIN, 24, -24, 48},
    [LIGHT] = {&barrels_light, {0x225, 0x448, 0x445, 0x889}, CLOUD_BANKS, 20, STAR, 12, 0, 0},
    [TITLE] = {&barrels_title, {0x348, 0x46a, 0x167, 0x3ba}, RIPPLES, 24, CLOUD, 4, 1, 0},
    [SUPPER] = {&barrels_supper, {0x946, 0xd75, 0x167, 0x3ba}, RIPPLES, 24, SPRAT, 16, 3, 9},
};

// Paints the tiles from `least` up on every `step`th row, as the collision map has them.
static void paint_girders(const Barrels *game, int row, int step, int least) {
    const int layer = game->stage == FLOOD ? BACK_LAYER : FRONT_LAYER;
    for (; row < ROWS; row += step) {
        for (int column = 0; column < COLUMNS; column++) {
            const int tile = tiles[game->cells[row * COLUMNS + column]];
            if (tile >= least) {
                const int turn = tile < FIRST_BELT ? 0 : game->world.clock >> 2 & (BELT_TILES - 1);
                draw_tile(layer, column, row, barrels_girders.tiles[tile + turn]);
            }
        }
    }
}

// What is far off shifts a little as the cat runs. Below that, water and hot air ripple and banks
// of cloud drift; above it, the lighthouse's upright beam is made to sweep.
static void scroll_lines(const Look *look, int scene, int shift, unsigned clock) {
    const int sweep = scene == LIGHT ? sine(clock / 2, 256) : 0;
    int16_t lines[VIDEO_HEIGHT];
    for (int y = 0; y < VIDEO_HEIGHT; y += BAND) {
        int x = shift;
        if (y < look->from_row * CELL) {
            x += (LAMP_Y - y) * sweep >> 8;
        } else if (look->motion == RIPPLES) {
            x += abs((int)((y / 2 + clock / 4) & 31) - 16) >> 2;
        } else {
            x = (int)(clock * (y / 64 - 4) / 4 & 31) - CELL;
        }
        lines[y] = lines[y + 1] = lines[y + 2] = lines[y + 3] = (int16_t)x;
    }
    draw_wave(scene == FLOOD ? FRONT_LAYER : BACK_LAYER, lines);
}

// The specks start far apart, go at four speeds, and wrap round beyond the edges of the screen.
static void draw_weather(const Look *look, unsigned clock) {
    for (unsigned i = 0; i < look->specks; i++) {
        const unsigned gone = clock * (5 + (i & 3));
        const unsigned x = 530 + 377 * i + (gone * look->across >> 6);
        const unsigned y = 84 + 71 * i + (gone * look->down >> 6);
        draw_sprite(&barrels_far, look->weather, (int)(x % 1024 * 3 / 4) - 96, (int)(y % 512), 0);
    }
}

// Returns how far the far scenery, or the flood's water, is shifted.
static int dress_stage(const Barrels *game, bool loaded, unsigned clock) {
    if (loaded && game->stage != WHARF) {
        paint_girders(game, 0, 1, 1);
    } else if (game->stage == CANNERY) {
        paint_girders(game, clock & 3, 4, FIRST_BELT); // each belt moves on in every fourth frame
    }
    if (game->stage == FLOOD) {
        // The front layer is the water, so the girders and the cast lie behind it.
        draw_scroll(FRONT_LAYER, CELL, 4 - whole(game->world.tide));
        draw_blend(FRONT_LAYER, TRANSLUCENT);
        draw_fade(0xfff, LIGHTNING - (int)(clock % LIGHTNING_EVERY));
        return (int)(clock / 2 & 31) - CELL;
    }
    return game->stage == LIGHT ? 0 : (whole(game->world.cat.body.at.x) >> 5) - 12;
}

void draw_scene(int scene, const Barrels *game, unsigned clock) {
    const Look *look = &looks[scene];
    const bool loaded =
        draw_map(look->map, CELL + (game ? round_shaken(&game->round) : 0), -FIELD_TOP);
    for (int i = 0; loaded && i < COUNT_OF(look->colours); i++) {
        load_colour(looks[WHARF].colours[i], look->colours[i]);
    }
    const int shift = game ? dress_stage(game, loaded, clock) : 0;
    if (look->motion == STILL) {
        draw_scroll(BACK_LAYER, CELL + shift, -FIELD_TOP);
    } else {
        scroll_lines(look, scene, shift, clock);
    }
    draw_weather(look, clock);
    if (look->from_row * CELL == HORIZON_Y) {
        draw_sprite(&barrels_far, BOAT, (int)((clock / 8 + 380) % 768) - 96, HORIZON_Y, 0);
    }
    if (scene != FLOOD) {
        draw_front_layer();
    }
}

// What a room looks like: its scenery, weather, ledges and sea.
#include "dino.h"

enum { BAND_LINES = VIDEO_HEIGHT / SCENERY_BANDS, HEAT_HEIGHT = 160, MOTES = 8 };
enum { FERN_GAP = 7 * PIECE };
enum { SEA_SURFACE, SEA_DEPTHS, SEA_WIDTH = 128, SEA_HEIGHT = 64 };

// Each band of the scenery slides at its own depth. Lines ripple under water, and over lava.
static void draw_parallax(const Room *room, int pan) {
    const Stage *stage = room->stage;
    const int calm_to = room->sea_y - (stage->sea == LAVA ? HEAT_HEIGHT : 0);
    int16_t lines[VIDEO_HEIGHT];
    pan += stage->wind * room->clock;
    for (int band = 0, y = 0; band < SCENERY_BANDS; band++) {
        const int slide = pan * stage->depths[band] >> 5;
        for (const int end = y + BAND_LINES; y < end; y += 4) {
            const int shift =
                slide + (y < calm_to ? 0 : abs(((y + room->clock) >> 2 & 15) - 8) - 4);
            lines[y] = lines[y + 1] = lines[y + 2] = lines[y + 3] = (int16_t)shift;
        }
    }
    draw_wave(BACK_LAYER, lines);
}

static void draw_motes(const Room *room) {
    const int fallen = room->clock * room->stage->mote_fall >> 2;
    for (int i = 0; i < MOTES; i++) {
        const int y = i * i * 83 + fallen;
        draw_sprite(&dino_spark, 2 + (y >> 4 & 1), 30 + i * (VIDEO_WIDTH / MOTES), y & 511, 0);
    }
}

// A crumbly one shivers, and then falls. Ferns grow here and there on turf.
static void draw_ledge(const Ledge *ledge, int shake) {
    const int falling = max(ledge->wear - CRUMBLE_TIME, 0), y = ledge->y + falling * falling / 4;
    const int frame = min(ledge->kind, FERRY), right = ledge->x + ledge->width;
    const int shiver = (ledge->wear & 2) - shake;
    for (int x = ledge->x; x < right; x += PIECE) {
        draw_sprite(&dino_ledge, frame, x + shiver, y, 0);
        if (frame == TURF && ((x + 2 * y) & FERN_GAP) == 0) {
            draw_sprite(&dino_fern, 0, x, y - CELL, 0);
        }
    }
}

static void draw_sea(const Room *room) {
    const Style style = room->stage->sea == WATER ? TRANSLUCENT : RECOLOUR(DINO_SEA_LAVA);
    int frame = SEA_SURFACE;
    for (int y = room->sea_y - 4; y < VIDEO_HEIGHT; y += SEA_HEIGHT, frame = SEA_DEPTHS) {
        for (int x = -(room->clock >> 1 & (PIECE - 1)); x < VIDEO_WIDTH; x += SEA_WIDTH) {
            draw_sprite(&dino_sea, frame, x, y, style);
        }
    }
}

void draw_room(const Room *room, int pan, int shake) {
    const Stage *stage = room->stage;
    if (draw_map(stage->scenery, shake, 0)) {
        for (int i = 0; i < SCENERY_COLOURS; i++) {
            load_colour(stage_plans[HOLLOW].colours[i], stage->colours[i]);
        }
    }
    draw_parallax(room, pan);
    draw_motes(room);
    for (int i = 0; i < room->ledge_count; i++) {
        draw_ledge(&room->ledges[i], shake);
    }
    draw_sea(room);
    draw_front_layer();
}

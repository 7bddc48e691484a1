// The weather, and all that lies beyond the track.
#include "draw.h"

enum {
    PIECE = 64,              // of a skyline, each way
    ROUND_VIEW = 32 * PIECE, // pixels in a whole turn
    CLOUD_ROWS = 32,         // of a frame, at its foot
    UNDER_TEXT = 50,         // lines at the top that clouds keep out of
    PALETTE_SIZE = 16,
};

const Air airs[WEATHERS] = {
    [DAY] = {0x26e, 0x5af, 0xcef, 0xcef, 8, 54, 800, 0xfff, .clouds = 9},
    [NIGHT] = {0x001, 0x114, 0x237, 0x013, 11, 150, 620, 0x89d, .glow = 0x001, .stars = 44},
    [SHORE] = {0x18f, 0x4cf, 0xcff, 0xcff, 8, 48, 800, 0xfff, .clouds = 12},
    [SUNSET] = {0x327, 0xe57, 0xfc5, 0xf96, 9, 84, 760, 0xeb9, 0x102, .clouds = 7, .stars = 10},
    [SNOW] = {0x45b, 0xa9e, 0xfdc, 0xede, 8, 54, 760, 0xfff, .clouds = 7, .flakes = 20},
    [FOG] = {0x89a, 0xabc, 0xcde, 0xcde, 16, 210, 520, 0xeee, .flakes = 28},
    [SPACE] = {0x001, 0x204, 0x629, 0x82a, 8, 72, 800, 0xfff, .clouds = 2, .stars = 56},
};

static bool has_colour(const Assets *assets, int count, uint16_t rgb) {
    for (int i = 0; i < count; i++) {
        if (assets->colours[i] == rgb) {
            return true;
        }
    }
    return false;
}

static uint16_t lit(uint16_t rgb, const Air *air) {
    int result = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        const int level = ((rgb >> shift & 15) * (air->light >> shift & 15) + 7) / 15;
        result |= min(level + (air->glow >> shift & 15), 15) << shift;
    }
    return (uint16_t)result;
}

// The colours that karts and lamps also have stay bright.
void light_track(const Map *map, const TrackArt *art, const Air *air) {
    draw_backdrop(lit(map->backdrop, air));
    for (int i = 0; i < art->assets->palettes * PALETTE_SIZE; i++) {
        const uint16_t rgb = art->assets->colours[i];
        if (!has_colour(&racer_assets, racer_assets.palettes * PALETTE_SIZE, rgb) &&
            !has_colour(art->assets, i, rgb)) {
            load_colour(rgb, lit(rgb, air));
        }
    }
}

// Where the n-th of some scattered things lies, from 0 to `span`.
static inline int scattered(int n, unsigned salt, int span) {
    const uint32_t mixed = (uint32_t)n * salt;
    return (int)((mixed >> 16) * (uint32_t)span >> 16);
}

static int on_round(int x, int turned) {
    return ((x - turned + PIECE) & (ROUND_VIEW - 1)) - PIECE;
}

// Each letter is a piece, and a capital is that piece mirrored.
static void draw_skyline(const Sheet *skyline, int turned, int horizon) {
    static const uint8_t pieces[ROUND_VIEW / PIECE + 1] = "lshSLsHhSlLshHhSlsSLlsHSLshHSlsS";
    for (int x = -(turned & (PIECE - 1)), i = turned / PIECE; x < VIDEO_WIDTH; x += PIECE, i++) {
        const int letter = pieces[i % (ROUND_VIEW / PIECE)], small = letter | ' ';
        draw_sprite(skyline,
                    small == 'l'   ? LOW_HILLS
                    : small == 's' ? SLOPE
                                   : HIGH_HILLS,
                    x, horizon - PIECE, letter == small ? 0 : FLIP_X);
    }
}

void draw_air(const GroundCamera *camera, const Air *air, int haze_lines) {
    const int horizon = camera->horizon, halfway = (camera->top + horizon) / 2;
    const int amount = air->haze_amount, thinning = horizon + haze_lines / 3;
    draw_gradient(camera->top, halfway, air->zenith, air->sky);
    draw_gradient(halfway, horizon, air->sky, air->horizon);
    if (haze_lines) {
        draw_fog(horizon - 24, horizon, air->haze, 0, amount);
        draw_fog(horizon, thinning, air->haze, amount, amount / 2);
        draw_fog(thinning, horizon + haze_lines, air->haze, amount / 2, 0);
    }
}

void draw_sky(const GroundCamera *camera, const Air *air, const Sheet *skyline, unsigned clock) {
    const int turned = (camera->angle & (WHOLE_TURN - 1)) / (WHOLE_TURN / ROUND_VIEW);
    const int lines = camera->horizon - camera->top, thinned = lines < 2 * PIECE;
    for (int i = 1; i <= air->stars >> 2 * thinned; i++) {
        const int x = on_round(scattered(i, 0x9e3779b9, ROUND_VIEW), turned);
        if (x < VIDEO_WIDTH) {
            draw_sprite(&racer_specks, (clock / 8 + i) % 7 ? TWINKLE : FLAKE, x,
                        camera->top + scattered(i * i, 0xc13fa9a9, lines * 2 / 3), 0);
        }
    }
    for (int i = 1; i <= air->clouds && !thinned; i++) {
        const int blown = (int)(clock * (2 + i % 3) / 32 % ROUND_VIEW);
        const int x = on_round(scattered(i, 0x9e3779b9, ROUND_VIEW) + blown, turned);
        if (x < VIDEO_WIDTH) {
            const int y = UNDER_TEXT + scattered(i, 0xc13fa9a9, max(lines - PIECE - UNDER_TEXT, 8));
            draw_sprite(skyline, CLOUD, x, camera->top + y - (PIECE - CLOUD_ROWS), 0);
        }
    }
    if (air->haze_amount < FADE_FULL) {
        draw_skyline(skyline, turned, camera->horizon);
    }
}

// Flakes fall, and swing past as the kart turns.
void draw_snow(const View *view) {
    const GroundCamera *camera = &view->camera;
    const unsigned clock = view->racer->round.frame, lines = camera->bottom - camera->top - 16;
    for (int i = 1; i <= view->air->flakes >> 2 * view->is_split; i++) {
        const unsigned fallen =
            (clock * (2 + i % 3) + view->kart->rolled / 2) * 128 >> view->is_split;
        const unsigned x = scattered(i, 0x9e3779b9, 1024) + clock / 2 - (camera->angle >> 4);
        const unsigned y =
            (uint16_t)(scattered(i, 0xc13fa9a9, 65536) + (fallen << 2 * view->is_split) / 2);
        draw_sprite(&racer_specks, FLAKE, (int)(x % 1024 * 5 / 8),
                    camera->top + (int)(y * lines >> 16), 0);
    }
}

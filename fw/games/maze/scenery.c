// The sea and the rock. One map serves every reef: its rock is laid, and its colours changed, when
// it is loaded.
#include "draw.h"

#include <string.h>

enum { MAP_ROWS_ABOVE = 3, MAP_Y = MAP_ROWS_ABOVE * SQUARE - REEF_Y, SEA_X = 8, SEA_DISTANCE = 8 };
enum { RAY_Y = 18, RAY_PITCH = 150, BUBBLE_PITCH = 71, RIPPLE_LINES = 80, SWELL = 3, SHIMMER = 1 };

// A row of rock.png is a block of 3 x 3 tiles and its four inner corners. A starfish comes last.
typedef enum { SANDSTONE, MASONRY, CRYSTAL, TIMBER, CORAL } Rock;
enum { HEART = 4, INNER_CORNERS = 9, ROCK_TILES = 13, STARFISH = (CORAL + 1) * ROCK_TILES };
enum { STARFISH_EVERY = 11 }; // squares

enum { ARM_TILES = 2 * FOOD }; // in ground.png, after every Ground

// Rock from its rim to its cracks, water from the top down, kelp, rays, sky, foam and sand. The
// lagoon's are the art's own, and the last are the trench's in the dark.
enum { SHADES = 14, DARKNESS = STAGES };
static const struct {
    uint16_t rock, shades[SHADES];
} looks[STAGES + 1] = {
    // clang-format off
    {CORAL,     {0xf9b, 0xc58, 0x847, 0x636, 0x324,  0x048, 0x036, 0x025, 0x014,  0x024, 0x169, 0x8ce, 0xdfe, 0xdb8}},
    {CRYSTAL,   {0xcef, 0x69d, 0x47b, 0x36a, 0x248,  0x226, 0x115, 0x114, 0x003,  0x115, 0x45a, 0xeff, 0x9cf, 0xcef}},
    {TIMBER,    {0xda6, 0xa64, 0x853, 0x632, 0x311,  0x244, 0x233, 0x133, 0x122,  0x132, 0x366, 0x455, 0x9aa, 0x986}},
    {MASONRY,   {0xbe9, 0x7a6, 0x475, 0x354, 0x132,  0x134, 0x123, 0x022, 0x012,  0x032, 0x256, 0x367, 0x599, 0x7a6}},
    {SANDSTONE, {0xfea, 0xdb7, 0xb85, 0x964, 0x643,  0x067, 0x056, 0x045, 0x034,  0x023, 0x189, 0xfc8, 0xffd, 0xfea}},
    {SANDSTONE, {0x7ee, 0x3aa, 0x267, 0x145, 0x023,  0x013, 0x012, 0x002, 0x001,  0x012, 0x024, 0x001, 0x135, 0x267}},
    {CRYSTAL,   {0xfb3, 0xb31, 0x433, 0x322, 0x211,  0x102, 0x201, 0x301, 0x401,  0x200, 0x312, 0x101, 0x413, 0xf71}},
    {SANDSTONE, {0xcae, 0x86b, 0x549, 0x437, 0x225,  0x113, 0x013, 0x012, 0x002,  0x203, 0x225, 0x001, 0x549, 0x86b}},
    {SANDSTONE, {0x124, 0x012, 0x000, 0x000, 0x000,  0x000, 0x000, 0x000, 0x000,  0x000, 0x001, 0x000, 0x002, 0x001}},
    // clang-format on
};

// The colours that run along a current and round a whirlpool, and the kraken's, healthy and faint.
enum { FLOW_SHADES = 4, SKIN_SHADES = 3 };
static const uint16_t flow[FLOW_SHADES] = {0xbff, 0x6de, 0x39b, 0x267};
static const uint16_t skins[][SKIN_SHADES] = {
    {0xf79, 0xd25, 0x814}, {0xdff, 0x9df, 0x59d}, {0xfff, 0xfff, 0xc9d}};

static int shaken; // pixels, in this frame

void draw_at(const Sheet *sheet, int frame, int x, int y, Style style) {
    x += shaken - sheet->width / 2;
    y += REEF_Y - sheet->height / 2;
    draw_sprite(sheet, frame, x, y, style);
    if (x < 0 || x > REEF_WIDTH - sheet->width) { // in a tunnel's mouth, so it shows at both sides
        draw_sprite(sheet, frame, x < 0 ? x + REEF_WIDTH : x - REEF_WIDTH, y, style);
    }
}

void draw_mirrored(const Sheet *sheet, int parts, int x, int y, Style style) {
    for (int part = 0; part < parts; part++) {
        const int right = part & 1, below = part >> 1;
        draw_sprite(sheet, 0, x + (right - 1) * sheet->width,
                    REEF_Y + y + (below - 1) * sheet->height,
                    style | right * FLIP_X | below * FLIP_Y);
    }
}

static int is_water(const Reef *reef, int column, int row) {
    return row < ROWS && reef->ground[row * COLUMNS + clamp(column, 0, COLUMNS - 1)] > LAIR;
}

// Rock is two squares thick or more, so it has water on two sides at most, or at one corner.
static int rock_tile(const Reef *reef, int column, int row) {
    int tile = HEART;
    for (int side = -1; side <= 1; side += 2) {
        tile +=
            side * (is_water(reef, column + side, row) + 3 * is_water(reef, column, row + side));
    }
    for (int corner = 0; corner < 4 && tile == HEART; corner++) {
        if (is_water(reef, column + (corner & 1) * 2 - 1, row + (corner & 2) - 1)) {
            tile = INNER_CORNERS + corner;
        }
    }
    return tile;
}

static void draw_square(const Maze *maze, int square) {
    const Reef *reef = &maze->reef;
    const int column = square % COLUMNS, row = square / COLUMNS;
    const uint16_t *tile = &maze_ground.tiles[reef->ground[square]];
    if (reef->ground[square] <= LAIR) {
        const int rock = looks[maze->stage].rock * ROCK_TILES + rock_tile(reef, column, row);
        const bool has_starfish =
            rock == CORAL * ROCK_TILES + HEART && square % STARFISH_EVERY == 0;
        tile = &maze_rock.tiles[has_starfish ? STARFISH : rock];
    } else if (has_arm(reef, square)) {
        tile = &maze_ground.tiles[ARM_TILES + reef->trail[square] / ARM];
    }
    draw_tile(FRONT_LAYER, column, MAP_ROWS_ABOVE + row, *tile);
}

static void paint(unsigned look, unsigned shade) {
    draw_colour(looks[LAGOON].shades[shade], looks[look].shades[shade]);
}

static bool load(const Map *map, Stage look) {
    const bool loads = draw_map(map, -shaken, MAP_Y);
    for (unsigned shade = 0; loads && shade < SHADES; shade++) {
        paint(look, shade);
    }
    return loads;
}

// Arcs of a parabola, to left and right by turns, which rise up the screen.
static void draw_ripples(int layer, int size, unsigned clock) {
    enum { ARC = RIPPLE_LINES / 2 };
    int16_t lines[RIPPLE_LINES + VIDEO_HEIGHT];
    for (int y = 0; y < ARC; y++) {
        lines[y] = (int16_t)(y * (ARC - y) * size >> 8);
        lines[ARC + y] = (int16_t)-lines[y];
    }
    for (int y = RIPPLE_LINES; y < COUNT_OF(lines); y += RIPPLE_LINES) {
        memcpy(&lines[y], lines, RIPPLE_LINES * sizeof *lines);
    }
    draw_wave(layer, &lines[clock % RIPPLE_LINES]);
}

// Light and bubbles, between the far water and the rock.
static void draw_sea(unsigned clock, int scroll) {
    draw_scroll(BACK_LAYER, SEA_X + scroll, MAP_Y);
    for (int x = SQUARE; x < VIDEO_WIDTH; x += RAY_PITCH) {
        draw_sprite(&maze_ray, 0, x, RAY_Y, 0);
    }
    for (unsigned x = BUBBLE_PITCH / 2; x < VIDEO_WIDTH; x += BUBBLE_PITCH) {
        const int risen = (int)((clock * (2 + x % 4) / 4 + x * x) % 512);
        draw_sprite(&maze_bubble, SMALL_BUBBLE, (int)x, RAY_Y + 511 - risen, 0);
    }
}

void draw_shallows(unsigned clock) {
    shaken = 0;
    load(&maze_shallows, LAGOON);
    draw_ripples(BACK_LAYER, SWELL, clock / 2);
    draw_sea(clock, (int)(clock / 2 % (REEF_WIDTH / SEA_DISTANCE)));
    draw_front_layer();
}

// The arms are tiles, which change only at their tips.
static void draw_arms(const Maze *maze) {
    for (const Ghost *arm = maze->ghosts; arm < maze->ghosts + GHOSTS; arm++) {
        draw_square(maze, swimmer_ahead(&arm->body));
        draw_square(maze, arm->body.square);
    }
    for (int shade = 0; shade < SKIN_SHADES; shade++) {
        draw_colour(skins[0][shade], skins[(maze->puff_frames > 0) + is_flashing(maze)][shade]);
    }
}

// A colour is slow to change, so they take turns. The dark falls and lifts by that means, and a
// reef that is cleared goes through the colours of the others.
static void draw_shades(const Maze *maze) {
    const unsigned clock = maze->round.frame;
    unsigned look = maze->stage;
    if (maze->round.act == STAGE_CLEARED) {
        look = clock / SHADES % STAGES;
    } else if (is_dark(maze)) {
        look = DARKNESS;
    }
    paint(look, clock % SHADES);
    draw_colour(flow[clock % FLOW_SHADES], flow[(clock + clock / FLOW_SHADES) % FLOW_SHADES]);
}

void draw_reef(const Maze *maze) {
    const unsigned clock = maze->round.frame;
    const Point puffer = swimmer_point(&maze->puffer.body);
    shaken = round_shaken(&maze->round);
    if (load(&maze_sea, maze->stage)) {
        for (int square = COLUMNS; square < SQUARES; square++) {
            draw_square(maze, square);
        }
    }
    draw_square(maze, maze->visited);
    if (maze->stage == KRAKEN) {
        draw_arms(maze);
    } else {
        draw_shades(maze);
    }
    const bool hot = maze->stage == VENTS;
    draw_ripples(hot ? FRONT_LAYER : BACK_LAYER, hot ? SHIMMER : SWELL, clock >> !hot);
    draw_sea(clock, puffer.x / SEA_DISTANCE);
    if (is_dark(maze)) { // behind the rock, so that it lights only the corridors
        draw_mirrored(&maze_lamp, 4, puffer.x, puffer.y, 0);
    }
    draw_front_layer();
}

// What lies behind each stage: its sky, its weather and its skyline.
#include "invaders.h"

enum { GLOWS = 4, SKYLINE_PITCH = 672, SHAKE_MARGIN = 16, MOTES = 24 };
enum { SHIMMER_TOP = 296, SHIMMER_BOTTOM = 432, SEA_TOP = 384 };

// Frames of star.png, which has a star for each depth, and of planet.png.
typedef enum { STARS = 0, DUST = 3, SNOW, SPORES, RAIN, EMBERS } Motes;
typedef enum { PLANET, SUN } Luminary;
typedef enum { STILL, SWELL, HEAT } Ripple;

typedef struct {
    const Map *map;
    uint16_t sky[GLOWS]; // from the top down
    uint16_t space;      // above those
    uint8_t skyline;     // which of those in the map
    uint8_t ripple;
    struct {
        uint8_t frame;
        int16_t x, height; // above the bottom of the screen, so at 0 it is not seen
    } luminary;
    struct {
        uint8_t frame;
        int8_t wind, fall;
    } motes;
} Scene;

// The first sky is the art's own.
static const Scene scenes[STAGES + 1] = {
    [MOON_BASE] = {&invaders_wilds,
                   {0x005, 0x205, 0x405, 0x625},
                   .luminary = {PLANET, 520, 204},
                   .motes = {STARS, -1, 0}},
    [WASP_CANYON] = {&invaders_lands,
                     {0x425, 0x625, 0x945, 0xd65},
                     .space = 0x225,
                     .luminary = {SUN, 260, 150},
                     .motes = {DUST, 40, 1}},
    [IRON_TIDE] = {&invaders_sea,
                   {0x025, 0x045, 0x26a, 0x49a},
                   .space = 0x005,
                   .ripple = SWELL,
                   .luminary = {PLANET, 100, 210},
                   .motes = {SNOW, -4, 6}},
    [WHEEL_WORKS] = {&invaders_wilds,
                     {0x205, 0x20a, 0x42a, 0x94a},
                     .skyline = 1,
                     .luminary = {SUN, 290, 100},
                     .motes = {STARS, 3, -1}},
    [WORM_WOOD] = {&invaders_wilds,
                   {0x020, 0x025, 0x245, 0x465},
                   .skyline = 2,
                   .motes = {SPORES, 2, -3}},
    [DARK_SIDE] = {&invaders_wilds, {0x000, 0x000, 0x005, 0x005}, .motes = {RAIN, -14, 56}},
    [FIRE_RAIN] = {&invaders_lands,
                   {0x200, 0x400, 0x600, 0xb20},
                   .skyline = 1,
                   .ripple = HEAT,
                   .motes = {EMBERS, 3, -10}},
    [MOTHERSHIP] = {&invaders_lands,
                    {0x005, 0x205, 0x605, 0x925},
                    .skyline = 2,
                    .luminary = {PLANET, 60, 210},
                    .motes = {STARS, -2, 0}},
    [DAWN] = {&invaders_lands,
              {0x24a, 0x66a, 0xb6a, 0xf95},
              .space = 0x22a,
              .skyline = 2,
              .luminary = {SUN, 150, 130},
              .motes = {STARS, -1, 0}},
};

// Stars, snow and the like drift by at three depths.
static void draw_motes(const Scene *scene, unsigned clock, int eye_x) {
    const unsigned scatter = 0x9e3779b9; // its powers look random
    const unsigned across = clock * scene->motes.wind - (unsigned)eye_x,
                   down = clock * scene->motes.fall;
    unsigned dice = scatter;
    for (unsigned i = 0, depth = 0; i < MOTES; i++, depth = depth == 2 ? 0 : depth + 1) {
        dice *= scatter;
        const unsigned x = ((dice >> 20) + (across << depth >> 4)) % 1024 * VIDEO_WIDTH / 1024;
        const unsigned y = ((dice >> 8) + (down << depth >> 4)) % 512;
        draw_sprite(&invaders_star, scene->motes.frame ? scene->motes.frame : (int)depth, (int)x,
                    (int)y, 0);
    }
}

// The skyline wavers in heat. The sea runs by, and the nearer a line of it is, the faster.
static void draw_ripple(Ripple ripple, unsigned clock) {
    int16_t lines[VIDEO_HEIGHT] = {0};
    for (int y = ripple == HEAT ? SHIMMER_TOP : SEA_TOP; y < SHIMMER_BOTTOM; y += 4) {
        const int run = ripple == HEAT ? 0 : (int)(clock * (y - SEA_TOP + 4) / 64);
        lines[y] = lines[y + 1] = lines[y + 2] = lines[y + 3] =
            (int16_t)(run + swing((int)(16 * clock) + 24 * y, 3));
    }
    draw_wave(FRONT_LAYER, lines);
}

bool scenery_draw(int number, unsigned clock, int eye_x, int shake) {
    const Scene *scene = &scenes[number];
    const bool loaded =
        draw_map(scene->map, scene->skyline * SKYLINE_PITCH + SHAKE_MARGIN + shake, 0);
    draw_backdrop(scene->space);
    for (int i = 0; loaded && i < GLOWS; i++) {
        load_colour(scenes->sky[i], scene->sky[i]);
    }
    draw_motes(scene, clock, eye_x);
    draw_sprite(&invaders_planet, scene->luminary.frame, scene->luminary.x - (eye_x >> 4),
                VIDEO_HEIGHT - scene->luminary.height, 0);
    draw_front_layer();
    draw_blend(FRONT_LAYER, number == DARK_SIDE ? TRANSLUCENT : 0);
    if (scene->ripple) {
        draw_ripple(scene->ripple, clock);
    }
    return loaded;
}

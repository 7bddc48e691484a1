// What the tests of the effects share. They take their pictures from plain sprites and maps, and
// compare each effect with a formula for one pixel.
#pragma once

#include <math.h>

#include "engine/frame.h"
#include "engine/random.h"
#include "engine/scene.h"
#include "engine/sprite.h"
#include "fw/stops.h"
#include "hal/video.h"
#include "support/rig.h"

enum { BACKDROP = 0x9f1 }; // which no art has

static Random dice;

static inline int between(int low, int high) {
    return random_between(&dice, low, high);
}

static inline void show(void) {
    draw_backdrop(BACKDROP);
    frame_present();
    frame_begin();
}

static inline void start(const Assets *assets) {
    dice = random_from(1);
    console_start(assets);
    frame_begin();
    show();
}

static inline uint32_t screen_hash(void) {
    return rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
}

// A picture, which is BACKDROP outside its size unless it repeats.
typedef struct {
    int width, height;
    bool repeats;
    uint16_t pixels[1024][1024];
} Picture;

static Picture picture;

static inline uint16_t picture_at(double x, double y) {
    int column = (int)floor(x), row = (int)floor(y);
    if (picture.repeats) {
        column &= picture.width - 1;
        row &= picture.height - 1;
    }
    const bool inside = column >= 0 && column < picture.width && row >= 0 && row < picture.height;
    return inside ? picture.pixels[row][column] : BACKDROP;
}

// Whether the picture has the colour within `slack`, at most a half, of a point.
static inline bool picture_has(uint16_t rgb, double x, double y, double slack) {
    return rgb == picture_at(x - slack, y - slack) || rgb == picture_at(x + slack, y - slack) ||
           rgb == picture_at(x - slack, y + slack) || rgb == picture_at(x + slack, y + slack);
}

// Without its zoom.
static inline void take_sprite(const Sheet *sheet, int frame, Style style) {
    draw_sprite(sheet, frame, 0, 0, style);
    show();
    const Screen *screen = rig_screen();
    picture.width = sheet->width / sheet->zoom;
    picture.height = sheet->height / sheet->zoom;
    picture.repeats = false;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            picture.pixels[y][x] = (*screen)[y * sheet->zoom][x * sheet->zoom];
        }
    }
}

static inline void take_map(const Map *map, bool repeats) {
    picture.width = map->width;
    picture.height = map->height;
    picture.repeats = repeats;
    for (int top = 0; top < map->height; top += VIDEO_HEIGHT) {
        for (int left = 0; left < map->width; left += VIDEO_WIDTH) {
            draw_map(map, left, top);
            video_scroll(BACK_LAYER, left, top);
            video_layer(FRONT_LAYER, 0);
            show();
            const Screen *screen = rig_screen();
            for (int y = top; y < map->height && y < top + VIDEO_HEIGHT; y++) {
                for (int x = left; x < map->width && x < left + VIDEO_WIDTH; x++) {
                    picture.pixels[y][x] = (*screen)[y - top][x - left];
                }
            }
        }
    }
    draw_map(NULL, 0, 0);
}

// Runs over the screen, with each pixel's `x`, `y` and `rgb`.
#define assert_each_pixel(condition)                                                               \
    do {                                                                                           \
        const Screen *screen = rig_screen();                                                       \
        for (int y = 0; y < VIDEO_HEIGHT; y++) {                                                   \
            for (int x = 0; x < VIDEO_WIDTH; x++) {                                                \
                const uint16_t rgb = (*screen)[y][x];                                              \
                if (!(condition)) {                                                                \
                    fail_msg("the pixel (%d, %d) is %03x, against %s", x, y, rgb, #condition);     \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
    } while (0)

static inline double radians(int angle) {
    return angle * M_PI / 32768;
}

static inline double real(int32_t fixed) {
    return fixed / 65536.0;
}

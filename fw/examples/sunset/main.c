// A sunset made line by line: the sky is a gradient, and the sea is the same map upside down,
// rippled and in darker colours. The sun sinks, the lighthouse blinks, and the day fades out and
// begins again.
#include <rvcade_kit.h>

enum { SEA = 320, DAY = SECONDS(16), FADE = SECONDS(1), LAMP = 0xffc };

static uint16_t in_the_sea(uint16_t rgb) {
    return colour_between(rgb, 0x308, 1, 4);
}

// Mirrors a layer in the sea, once it has sunk by some lines.
static void draw_mirrored(int layer, int sunk, unsigned time) {
    static LineShift lines[VIDEO_HEIGHT];
    for (int y = 0; y < SEA; y++) {
        lines[y] = (LineShift){0, (int16_t)-sunk};
    }
    for (int depth = 0; depth < VIDEO_HEIGHT - SEA; depth++) {
        const int ripple = sine(9000 / (depth + 24u) * 8 + 3 * time, 2 + depth / 12);
        lines[SEA + depth] = (LineShift){(int16_t)ripple, (int16_t)(-1 - depth * 5 / 2 - sunk)};
    }
    draw_shifts(layer, lines);
}

int main(void) {
    console_start(&sunset_assets);
    for (int time = 0;; time = (time + 1) % DAY) {
        frame_begin();
        const uint16_t high = colour_between(0x347, 0x103, time, DAY);
        const uint16_t middle = colour_between(0xc68, 0x526, time, DAY);
        const uint16_t low = colour_between(0xfc6, 0xd44, time, DAY);
        draw_gradient(0, 190, high, middle);
        draw_gradient(190, SEA, middle, low);
        draw_gradient(SEA, VIDEO_HEIGHT, in_the_sea(low), in_the_sea(high));

        draw_map(&sunset_bay, 0, 0);
        draw_mirrored(BACK_LAYER, ramp(0, 150, time, DAY), time);
        draw_mirrored(FRONT_LAYER, 0, time);
        draw_colour(LAMP, time & 32 ? LAMP : 0x636);
        draw_second_colours(in_the_sea);
        draw_second_band(SEA, VIDEO_HEIGHT);
        draw_fade(0x000, ramp(FADE_FULL, 0, min(time, DAY - time), FADE));
        frame_present();
    }
}

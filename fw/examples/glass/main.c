// A full-screen picture, half-transparent jellyfish, and light that adds to what is behind it. The
// pad steers the lamp; hold A to see it all solid.
#include <rvcade_kit.h>

enum { FISH = 7, JELLYFISH = 5 };

int main(void) {
    int lamp_x = 380, lamp_y = 330;
    console_start(&glass_assets);
    for (unsigned time = 0;; time++) {
        const Input *input = frame_begin();
        const Style half = input->held & BUTTON_A ? 0 : TRANSLUCENT, add = half ? ADDITIVE : 0;
        lamp_x += 3 * input_x(input);
        lamp_y += 3 * input_y(input);

        draw_bitmap(&glass_reef, 0, 0);
        for (unsigned i = 0; i < FISH; i++) {
            const int x = (int)((time * (2 + i % 3) / 2 + 230 * i) % 740) - 80;
            const int y = 110 + 42 * (int)i + sine(time + 50 * i, 12);
            draw_animation(&glass_fish_swim, time + 5 * i, i % 2 ? 576 - x : x, y, i % 2 * FLIP_X);
        }
        draw_front_layer();
        draw_bitmap(&glass_rays, 0, 0);
        draw_blend(FRONT_LAYER, add);
        for (unsigned i = 0; i < JELLYFISH; i++) {
            const int x = 50 + 115 * (int)i + sine(time / 2 + 40 * i, 20);
            const int y = 210 + sine(time / 2 + 95 * i, 110);
            draw_animation(&glass_jelly_pulse, time + 11 * i, x, y, half);
        }
        draw_turned(&glass_glow, 0, lamp_x, lamp_y, 0, PIXELS(4) + sine(3 * time, PIXELS(0.5)),
                    add);
        frame_present();
    }
}

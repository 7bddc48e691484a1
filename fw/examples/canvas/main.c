// An orrery, drawn afresh on every frame from pixels, lines, circles, rectangles, a picture and
// text. The pad flies the saucer.
#include <rvcade_kit.h>

enum { SUN_X = 160, SUN_Y = 108, PLANETS = 4, PANEL_Y = 216 };

static void draw_planets(int time) {
    static const uint8_t COLOURS[PLANETS] = {CANVAS_PINK, CANVAS_CYAN, CANVAS_RED, CANVAS_LIME};
    for (int i = 0; i < PLANETS; i++) {
        const int orbit = 32 + 22 * i, size = 4 + i * 5 % 6;
        const Vector at = angle_vector(time * (260 - 60 * i) + DEGREES(110) * i, PIXELS(orbit));
        const int x = SUN_X + whole(at.x), y = SUN_Y + whole(at.y);
        canvas_circle(SUN_X, SUN_Y, orbit, CANVAS_SLATE);
        canvas_line(SUN_X, SUN_Y, x, y, CANVAS_BROWN);
        canvas_fill_circle(x, y, size, CANVAS_PURPLE);
        canvas_fill_circle(x - 1, y - 1, size - 1, COLOURS[i]);
        canvas_fill_circle(x - size / 2, y - size / 2, size / 5, CANVAS_WHITE);
    }
}

int main(void) {
    int saucer_x = 262, saucer_y = 150;
    console_start(&canvas_assets);
    canvas_start();
    for (int time = 0;; time = (time + 1) % WHOLE_TURN) {
        const Input *input = frame_begin();
        saucer_x += input_x(input);
        saucer_y += input_y(input);

        canvas_clear(CANVAS_CLEAR);
        draw_gradient(0, VIDEO_HEIGHT, 0x002, 0x314);
        Random stars = {0};
        for (int i = 0; i < 150; i++) {
            const int x = (random_below(&stars, CANVAS_WIDTH) + time * (1 + i % 3) / 8);
            canvas_pixel(x % CANVAS_WIDTH, random_below(&stars, PANEL_Y), CANVAS_SLATE + i % 3);
        }
        for (int i = 0; i <= 80; i += 8) {
            canvas_line(0, 80 - i, i, 0, CANVAS_BLUE);
            canvas_line(CANVAS_WIDTH - 1, 80 - i, CANVAS_WIDTH - 1 - i, 0, CANVAS_PURPLE);
        }
        draw_planets(time);
        for (int i = 0; i < 3; i++) {
            canvas_fill_circle(SUN_X, SUN_Y, 18 - 3 * i + sine(4 * time, 2), CANVAS_RED + i);
        }
        canvas_sprite(&canvas_saucer, 0, saucer_x, saucer_y + sine(2 * time, 4), 0);

        canvas_fill_rectangle(4, PANEL_Y, 312, 20, CANVAS_NAVY);
        canvas_rectangle(4, PANEL_Y, 312, 20, CANVAS_BLUE);
        canvas_text(12, PANEL_Y + 7, "320x240, 16 colours", CANVAS_WHITE);
        for (int i = 0; i < 26; i++) {
            const int height = 8 + sine(3 * time + 20 * i, 7);
            canvas_fill_rectangle(180 + 5 * i, PANEL_Y + 18 - height, 4, height,
                                  CANVAS_RED + i / 4);
        }
        draw_canvas(BACK_LAYER);
        frame_present();
    }
}

// Sprites at any angle and size, over a layer that turns too. Left and right wind the gears, and up
// and down zoom.
#include <rvcade_kit.h>

enum { MIDDLE_X = VIDEO_WIDTH / 2, MIDDLE_Y = VIDEO_HEIGHT / 2, PINIONS = 4, SHIPS = 9 };

// Draws a sprite that is some way from the middle of the screen.
static void draw_out(const Sheet *sheet, Angle way, Fixed far, Angle angle, Fixed scale) {
    const Vector at = angle_vector(way, far);
    draw_turned(sheet, 0, MIDDLE_X + whole(at.x), MIDDLE_Y + whole(at.y), angle, scale, 0);
}

int main(void) {
    Angle wound = 0;
    Fixed scale = PIXELS(2.5);
    console_start(&spin_assets);
    for (int time = 0;; time = (time + 1) % WHOLE_TURN) {
        const Input *input = frame_begin();
        wound = (wound + DEGREES(0.5) + input_x(input) * DEGREES(2)) % WHOLE_TURN;
        scale = clamp(scale - input_y(input) * scale / 64, PIXELS(0.25), PIXELS(4));

        draw_map(&spin_floor, 0, 0);
        draw_layer_turned(BACK_LAYER, (Vector){0, 0}, MIDDLE_X, MIDDLE_Y, -32 * time, scale);
        draw_turned(&spin_brass, 0, MIDDLE_X, MIDDLE_Y, wound, scale, 0);
        for (int i = 0; i < PINIONS; i++) { // each has 8 teeth to the wheel's 12
            const Angle way = DEGREES(30) + i * WHOLE_TURN / PINIONS;
            draw_out(&spin_steel, way, 47 * scale, DEGREES(7.5) - wound * 12 / 8, scale);
        }
        for (int i = 0; i < SHIPS; i++) {
            const Angle way = 96 * time + i * WHOLE_TURN / SHIPS;
            const Fixed swell = angle_vector(way + 128 * time, PIXELS(0.7)).x;
            draw_out(&spin_ship, way, 84 * scale, way + DEGREES(90), PIXELS(1.5) + swell);
        }
        frame_present();
    }
}

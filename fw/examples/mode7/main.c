// A Tiled map as the ground, with trees on it and mountains round it. Left and right steer, A
// accelerates, up and down change the camera's height, and Select splits the screen with a view
// behind.
#include <rvcade_kit.h>

enum { KART, TREES = 44, CAMERA_BEHIND = 72 };

static Scenery things[1 + TREES];

static void draw_view(Angle angle, Fixed height, int top, int bottom) {
    const Vector kart = things[KART].at, behind = angle_vector(angle, PIXELS(CAMERA_BEHIND));
    const int horizon = top + (bottom - top) * 3 / 8;
    const GroundCamera camera = {{kart.x - behind.x, kart.y - behind.y},
                                 angle,
                                 height,
                                 horizon,
                                 top,
                                 bottom,
                                 .lens = bottom - top - 80};
    draw_ground(&mode7_track, &camera);
    draw_gradient(top, horizon, 0x27e, 0xcef);
    draw_gradient(horizon, bottom, 0x4a3, 0x4a3);
    draw_bitmap_band(&mode7_horizon, -angle / 32, horizon - mode7_horizon.height, top, bottom);
    draw_scenery(&camera, things, COUNT_OF(things));
}

int main(void) {
    Angle angle = DEGREES(-90);
    Fixed speed = 0, height = PIXELS(40);
    bool is_split = false;
    things[KART] = (Scenery){&mode7_kart, .at = {PIXELS(160), PIXELS(660)}, .scale = PIXELS(0.5)};
    for (int i = 0; i < TREES; i++) {
        const MapObject *tree = &mode7_track.objects[i];
        things[1 + i] = (Scenery){&mode7_tree, .at = {PIXELS(tree->x), PIXELS(tree->y)}};
    }
    console_start(&mode7_assets);
    for (;;) {
        const Input *input = frame_begin();
        is_split ^= !!(input->pressed & BUTTON_SELECT);
        angle += input_x(input) * DEGREES(1.5);
        height = clamp(height - input_y(input) * FIXED_ONE, PIXELS(12), PIXELS(200));
        speed = approach(speed, PER_SECOND(input->held & BUTTON_A ? 200 : 40), PER_SECOND(3));
        const Vector step = angle_vector(angle, speed);
        things[KART].at.x = clamp(things[KART].at.x + step.x, 0, PIXELS(mode7_track.width));
        things[KART].at.y = clamp(things[KART].at.y + step.y, 0, PIXELS(mode7_track.height));

        draw_view(angle, height, 0, is_split ? 238 : VIDEO_HEIGHT);
        if (is_split) {
            draw_view(angle + DEGREES(180), height, 242, VIDEO_HEIGHT);
        }
        frame_present();
    }
}

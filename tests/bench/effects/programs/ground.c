// Prints what the other effects' calls cost, as `key value` lines.
#include <rvcade_kit.h>

#include "../../programs/measure.h"

static const GroundCamera CAMERA = {.height = PIXELS(40), .horizon = 180};
static Scenery trees[32];
static LineShift lines[VIDEO_HEIGHT];

int main(void) {
    for (int i = 0; i < COUNT_OF(trees); i++) {
        trees[i] = (Scenery){&mode7_tree, .at = {PIXELS(1700 + i * 7 % 32), PIXELS(40 * i - 640)}};
    }
    console_start(&mode7_assets);
    draw_map(&mode7_track, 0, 0);
    draw_bitmap(&mode7_horizon, 0, 0);
    frame_present();
    MEASURE("draw_ground", draw_ground(&mode7_track, &CAMERA));
    MEASURE("draw_scenery", draw_scenery(&CAMERA, trees, COUNT_OF(trees)));
    MEASURE("draw_turned", draw_turned(&mode7_kart, 0, 320, 240, DEGREES(30), PIXELS(1.5), 0));
    MEASURE("draw_bitmap", draw_bitmap(&mode7_horizon, 0, 84));
    MEASURE("draw_gradient", draw_gradient(0, VIDEO_HEIGHT, 0x27e, 0xcef));
    frame_present();
    MEASURE("draw_layer_turned",
            draw_layer_turned(BACK_LAYER, CAMERA.at, 0, 0, DEGREES(30), FIXED_ONE));
    frame_present();
    MEASURE("draw_shifts", draw_shifts(BACK_LAYER, lines));
    return 0;
}

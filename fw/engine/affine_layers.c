// The affine layer: a ground in perspective, or a flat map that is turned.
#include "engine/effects_parts.h"
#include "engine/ground_parts.h"
#include "engine/scene.h"
#include "engine/turned_parts.h"

enum {
    AXES = 2,
    SIDE_BYTES = AXES * VIDEO_TABLE_BYTES,
    // The hardware's points repeat every 8,192 pixels. Lines that see farther than this, ahead and
    // aside together, are left out, so that no copy of a map shows in the distance.
    FARTHEST = 5760,
};

static VideoWord *affine_table(const char *call, int layer) {
    VIDEO_RESERVE(axes, 2 * SIDE_BYTES);
    const uint32_t shape = whole_layer(call, layer);
    REQUIRE(FROM_FIELD(VIDEO_LAYER_KIND, video_frame.layers[!layer].added) != VIDEO_KIND_AFFINE,
            "%s: only one layer can be turned or be the ground", call);
    return video_replace_layer(
        layer, shape | TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_AFFINE),
        video_side(above_art(video_space(SPACE_AFFINE, 2 * SIDE_BYTES)), SIDE_BYTES), AXES);
}

// One coordinate of a line, from its value in the middle of the screen and its change for each
// pixel. The step is rounded first, so that its error is shared by the two ends of the line.
static inline uint32_t axis(uint32_t middle, Fixed slope) {
    const int step = (slope + 64) >> 7; // for a texel of two pixels, in 256ths
    const uint32_t start = middle - (uint32_t)step * (VIDEO_WIDTH / 2 - 1) * 128;
    return TO_FIELD(VIDEO_AXIS_START, (start + 2048) >> 12) | TO_FIELD(VIDEO_AXIS_STEP, step);
}

void draw_ground(const Map *map, const GroundCamera *camera) {
    REQUIRE(map, "draw_ground: the map is NULL");
    const GroundCamera checked = ground_camera(camera);
    REQUIRE(map == loaded_map || !video_frame.layers[BACK_LAYER].left_out,
            "draw_ground: this frame has another ground or a bitmap on the back layer");
    draw_map(map, 0, 0);
    video_layer(FRONT_LAYER, 0);
    VideoWord *table = affine_table("draw_ground", BACK_LAYER);

    // A line that is `below` halves of a pixel under the horizon has 2 x height / below of the map
    // to each pixel of the screen, and is `lens` times that far ahead.
    const Vector ahead = angle_vector(checked.angle, FIXED_ONE);
    const int skipped =
        (checked.height / 256 * (checked.lens + VIDEO_WIDTH / 2) / FARTHEST + 128) / 256;
    for (int y = max(checked.top, checked.horizon + skipped); y < checked.bottom; y++) {
        const Fixed size = 2 * checked.height / (2 * (y - checked.horizon) + 1);
        const Fixed distance = size * checked.lens;
        table[AXES * y] = axis((uint32_t)checked.at.x + fixed_times(distance, ahead.x),
                               -fixed_times(size, ahead.y));
        table[AXES * y + 1] = axis((uint32_t)checked.at.y + fixed_times(distance, ahead.y),
                                   fixed_times(size, ahead.x));
    }
}

void draw_layer_turned(int layer, Vector point, int x, int y, Angle angle, Fixed scale) {
    REQUIRE(scale >= FIXED_ONE / 8 && scale <= PIXELS(MOST_SCALE),
            "draw_layer_turned: the scale is a Fixed from FIXED_ONE / 8 to PIXELS(%d)", MOST_SCALE);
    VideoWord *table = affine_table("draw_layer_turned", layer);
    const Vector way = angle_vector(angle, (Fixed)(UINT32_MAX / scale) + 1);
    // In unsigned numbers, as the hardware's points wrap too.
    const uint32_t across = VIDEO_WIDTH / 2 - (uint32_t)x, down = -(uint32_t)y;
    uint32_t u = point.x + across * way.x + down * way.y + way.y / 2;
    uint32_t v = point.y - across * way.y + down * way.x + way.x / 2;
    for (int line = 0; line < VIDEO_HEIGHT; line++, u += way.y, v += way.x) {
        table[AXES * line] = axis(u, way.x);
        table[AXES * line + 1] = axis(v, -way.y);
    }
}

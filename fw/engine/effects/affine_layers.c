// The affine layer: a ground in perspective, or a flat map that is turned.
#include "engine/effects/effects_parts.h"
#include "engine/effects/ground_parts.h"
#include "engine/effects/turned_parts.h"
#include "engine/scene.h"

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

// 2^32 / (2n + 1), for the line that is n below the horizon. Dividing would double a line's cost.
#define INVERSE(n) (UINT32_MAX / (2 * (n) + 1))
#define INVERSES_4(n) INVERSE(n), INVERSE((n) + 1), INVERSE((n) + 2), INVERSE((n) + 3)
#define INVERSES_16(n) INVERSES_4(n), INVERSES_4((n) + 4), INVERSES_4((n) + 8), INVERSES_4((n) + 12)
#define INVERSES_48(n) INVERSES_16(n), INVERSES_16((n) + 16), INVERSES_16((n) + 32)
static const uint32_t INVERSES[] = {INVERSES_48(0),   INVERSES_48(48),  INVERSES_48(96),
                                    INVERSES_48(144), INVERSES_48(192), INVERSES_48(240),
                                    INVERSES_48(288), INVERSES_48(336)};

// A camera, with 19 bits of fraction, so that its sums wrap where the hardware's points do.
typedef struct {
    uint32_t x, y;
    int32_t ahead_x, ahead_y; // the way that it faces, times twice its height
    uint32_t lens;
} Rays;

// As axis(), with those 19 bits, and a `middle` that is ready to be rounded down.
static inline uint32_t fine_axis(uint32_t middle, int32_t slope) {
    const int step = (slope + 512) >> 10;
    return (middle - (uint32_t)step * (VIDEO_WIDTH / 2 - 1) * 1024) >> 15 |
           (uint32_t)step << 18 >> 1;
}

// A line that is `below` halves of a pixel under the horizon has 2 x height / below of the map to
// each pixel of the screen, and is `lens` times that far ahead.
static inline void ground_line(VideoWord *line, const Rays *rays, uint32_t inverse) {
    const int32_t x = (int32_t)((int64_t)rays->ahead_x * inverse >> 32);
    const int32_t y = (int32_t)((int64_t)rays->ahead_y * inverse >> 32);
    line[0] = fine_axis(rays->x + (uint32_t)x * rays->lens, -y);
    line[1] = fine_axis(rays->y + (uint32_t)y * rays->lens, x);
}

void draw_coarse_ground(const Map *map, const GroundCamera *camera, int fine_lines) {
    REQUIRE(map, "draw_ground: the map is NULL");
    const GroundCamera checked = ground_camera(camera);
    REQUIRE(map == loaded_map || !video_frame.layers[BACK_LAYER].left_out,
            "draw_ground: this frame has another ground or a bitmap on the back layer");
    draw_map(map, 0, 0);
    video_layer(FRONT_LAYER, 0);
    VideoWord *table = affine_table("draw_ground", BACK_LAYER);

    const Vector ahead = angle_vector(checked.angle, checked.height * 16);
    const Rays rays = {(uint32_t)checked.at.x * 8 + 0x4000, (uint32_t)checked.at.y * 8 + 0x4000,
                       ahead.x, ahead.y, checked.lens};
    const int skipped =
        (checked.height / 256 * (checked.lens + VIDEO_WIDTH / 2) / FARTHEST + 128) / 256;
    const int end = checked.bottom - checked.horizon, listed = min(end, COUNT_OF(INVERSES));
    int below = max(checked.top - checked.horizon, skipped);
    for (const int singles = min(listed, fine_lines); below < singles; below++) {
        ground_line(&table[AXES * (checked.horizon + below)], &rays, INVERSES[below]);
    }
    for (; below + 1 < listed; below += 2) {
        VideoWord line[AXES], *pair = &table[AXES * (checked.horizon + below)];
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): `skipped` is never negative
        ground_line(line, &rays, INVERSES[below]);
        pair[0] = pair[AXES] = line[0];
        pair[1] = pair[AXES + 1] = line[1];
    }
    for (; below < end; below++) {
        ground_line(&table[AXES * (checked.horizon + below)], &rays, INVERSE(below));
    }
}

void draw_ground(const Map *map, const GroundCamera *camera) {
    draw_coarse_ground(map, camera, COUNT_OF(INVERSES));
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

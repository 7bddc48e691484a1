// What a camera on the ground sees. affine_layers.c draws the ground itself.
#include "engine/ground_parts.h"

#include "engine/turned_parts.h"
#include "hal/video.h"

enum {
    USUAL_LENS = VIDEO_WIDTH / 2, // which sees a quarter of a turn
    LEAST_LENS = 64,
    MOST_LENS = 2048,
    MOST_HEIGHT = 1024,
    MOST_HORIZON = 16384,
    MOST_SCENERY = 64,
    // What the ground leaves of a line, less some for the rest of the list; and less again in a
    // split screen, for the other camera's scenery.
    SCENERY_SLOTS = VIDEO_SLOTS - VIDEO_AFFINE_SLOTS - 64,
    SPLIT_SLOTS = SCENERY_SLOTS - 128,
};

GroundCamera ground_camera(const GroundCamera *camera) {
    GroundCamera checked = *camera;
    checked.lens = checked.lens ? checked.lens : USUAL_LENS;
    REQUIRE(checked.height > 0 && checked.height <= PIXELS(MOST_HEIGHT),
            "a GroundCamera's height is a Fixed above 0, up to PIXELS(%d)", MOST_HEIGHT);
    REQUIRE(checked.lens >= LEAST_LENS && checked.lens <= MOST_LENS,
            "a GroundCamera's lens is %d, and not %d to %d", checked.lens, LEAST_LENS, MOST_LENS);
    REQUIRE(checked.horizon >= -MOST_HORIZON && checked.horizon <= MOST_HORIZON,
            "a GroundCamera's horizon is line %d, and not within %d", checked.horizon,
            MOST_HORIZON);
    checked.top = clamp(checked.top, 0, VIDEO_HEIGHT);
    checked.bottom = checked.bottom ? clamp(checked.bottom, 0, VIDEO_HEIGHT) : VIDEO_HEIGHT;
    return checked;
}

// A length on the map, as the nearest number of pixels on the screen.
static int on_screen(Fixed length, Fixed scale) {
    return (int)(((int64_t)length * scale + 0x80000000) >> 32);
}

// `back` turns the way that the camera faces to the right.
static bool see(const GroundCamera *camera, Vector back, Vector at, Fixed height,
                GroundView *view) {
    const Vector from = vector_times((Vector){at.x - camera->at.x, at.y - camera->at.y}, back);
    if (from.x <= PIXELS(camera->lens) / MOST_SCALE) {
        return false;
    }
    view->scale = (Fixed)(((uint32_t)camera->lens << 20) / ((uint32_t)from.x >> 10) << 2);
    view->x = VIDEO_WIDTH / 2 + on_screen(from.y, view->scale);
    view->y = camera->horizon + on_screen(camera->height - height, view->scale);
    return true;
}

static Vector back_of(const GroundCamera *camera) {
    const Vector ahead = angle_vector(camera->angle, FIXED_ONE);
    return (Vector){ahead.x, -ahead.y};
}

bool ground_view(const GroundCamera *camera, Vector at, Fixed height, GroundView *view) {
    const GroundCamera checked = ground_camera(camera);
    return see(&checked, back_of(&checked), at, height, view);
}

typedef struct {
    const Scenery *thing;
    Fixed nearness, scale;
    int16_t x, y; // of its middle
    int slots;
} Sighting;

static bool sight(const GroundCamera *camera, Vector back, const Scenery *thing, Sighting *seen) {
    GroundView view;
    if (!thing->sheet || !see(camera, back, thing->at, thing->height, &view)) {
        return false;
    }
    REQUIRE(thing->scale >= 0 && thing->scale <= PIXELS(MOST_SCALE),
            "draw_scenery: a scale is a Fixed from 0 to PIXELS(%d)", MOST_SCALE);
    const Fixed scale = thing->scale ? fixed_times(view.scale, thing->scale) : view.scale;
    const int width = fixed_times(thing->sheet->width, scale) + 1;
    const int height = fixed_times(thing->sheet->height, scale);
    const int showing = min(view.x + width / 2 + 1, VIDEO_WIDTH) - max(view.x - width / 2 - 1, 0);
    if (scale > PIXELS(MOST_SCALE) || showing <= 0 || view.y <= camera->top ||
        view.y - height > camera->bottom) {
        return false;
    }
    const int texels = showing >> texel_shift(thing->sheet, (Vector){scale, scale});
    *seen = (Sighting){thing,
                       view.scale,
                       scale,
                       (int16_t)view.x,
                       (int16_t)(view.y - height / 2),
                       (texels + 7) / 8 * 8 + 8 * (thing->sheet->pieces_per_frame - 1)};
    return true;
}

void draw_scenery(const GroundCamera *camera, const Scenery *things, int count) {
    const GroundCamera checked = ground_camera(camera);
    const Vector back = back_of(&checked);
    Sighting nearest[MOST_SCENERY + 1];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Sighting seen;
        if (sight(&checked, back, &things[i], &seen)) {
            int place = kept;
            for (; place && nearest[place - 1].nearness <= seen.nearness; place--) {
                nearest[place] = nearest[place - 1];
            }
            nearest[place] = seen;
            kept = min(kept + 1, MOST_SCENERY);
        }
    }
    // The hardware would leave out the nearest. In perspective most of them share a line.
    const int most = checked.bottom - checked.top < VIDEO_HEIGHT ? SPLIT_SLOTS : SCENERY_SLOTS;
    int drawn = 0;
    for (int slots = 0; drawn < kept; drawn++) {
        slots += nearest[drawn].slots;
        if (drawn && slots > most) {
            break;
        }
    }
    while (drawn--) {
        const Sighting *seen = &nearest[drawn];
        place_sprite(
            seen->thing->sheet, seen->thing->frame,
            &(Placing){
                seen->x, seen->y, 0, {seen->scale, seen->scale}, checked.top, checked.bottom},
            seen->thing->style);
    }
}

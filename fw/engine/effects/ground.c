// What a camera on the ground sees. affine_layers.c draws the ground itself.
#include "engine/effects/ground_parts.h"

#include "engine/effects/turned_parts.h"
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
    BAND_LINES = 32, // whose slots are counted together
    BOX_SLACK = 16,  // lines by which a sprite's box may pass its picture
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
static inline __attribute__((always_inline)) bool see(const GroundCamera *camera, Vector back,
                                                      Vector at, Fixed height, GroundView *view) {
    const Fixed east = at.x - camera->at.x, south = at.y - camera->at.y;
    const Fixed ahead = (Fixed)(((int64_t)east * back.x - (int64_t)south * back.y) >> 16);
    if (ahead <= camera->lens * (FIXED_ONE / MOST_SCALE)) {
        return false;
    }
    const Fixed aside = (Fixed)(((int64_t)east * back.y + (int64_t)south * back.x) >> 16);
    view->scale = (Fixed)(((uint32_t)camera->lens << 20) / ((uint32_t)ahead >> 10) << 2);
    view->x = VIDEO_WIDTH / 2 + on_screen(aside, view->scale);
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
    int16_t x, foot, height, slots;
} Sighting;

static inline bool sight(const GroundCamera *camera, Vector back, const Scenery *thing,
                         Sighting *seen) {
    const Sheet *sheet = thing->sheet;
    GroundView view;
    if (!sheet || !see(camera, back, thing->at, thing->height, &view)) {
        return false;
    }
    REQUIRE(thing->scale >= 0 && thing->scale <= PIXELS(MOST_SCALE),
            "draw_scenery: a scale is a Fixed from 0 to PIXELS(%d)", MOST_SCALE);
    const Fixed scale = thing->scale ? fixed_times(view.scale, thing->scale) : view.scale;
    const int half = (int)(((uint32_t)scale * sheet->width >> 16) + 1) / 2 + 1;
    const int height = (int)((uint32_t)scale * sheet->height >> 16);
    const int showing = min(view.x + half, VIDEO_WIDTH) - max(view.x - half, 0);
    if (scale > PIXELS(MOST_SCALE) || showing <= 0 || view.y <= camera->top ||
        view.y - height > camera->bottom) {
        return false;
    }
    const int texels = showing >> texel_shift(sheet, (Vector){scale, scale}, thing->is_coarse);
    *seen = (Sighting){thing,
                       view.scale,
                       scale,
                       (int16_t)view.x,
                       (int16_t)view.y,
                       (int16_t)height,
                       (int16_t)(((texels + 7) & -8) + 8 * (sheet->pieces_per_frame - 1))};
    return true;
}

// What a camera sees, from near to far. The last of `nearest` is room for the next sighting.
typedef struct {
    Sighting all[MOST_SCENERY + 1], *nearest[MOST_SCENERY + 1];
    int count;
} Sightings;

static void look(const GroundCamera *camera, const Scenery *things, int count, Sightings *seen) {
    const Vector back = back_of(camera);
    Sighting **end = seen->nearest, *next = seen->all;
    for (const Scenery *thing = things; thing < things + count; thing++) {
        if (!sight(camera, back, thing, next)) {
            continue;
        }
        Sighting **place = end;
        for (; place > seen->nearest && place[-1]->nearness <= next->nearness; place--) {
            place[0] = place[-1];
        }
        *place = next;
        next = end < seen->nearest + MOST_SCENERY ? &seen->all[++end - seen->nearest] : *end;
    }
    seen->count = (int)(end - seen->nearest);
}

// Draws the nearest so many. The hardware would leave out the nearest of all.
static void show(const GroundCamera *camera, const Sightings *seen, int count) {
    Placing at = {.top = camera->top, .bottom = camera->bottom};
    while (count--) {
        const Sighting *one = seen->nearest[count];
        at.x = one->x;
        at.y = one->foot - one->height / 2;
        at.scale = (Vector){one->scale, one->scale};
        at.is_coarse = one->thing->is_coarse;
        place_upright(one->thing->sheet, one->thing->frame, &at, one->thing->style);
    }
}

void draw_scenery(const GroundCamera *camera, const Scenery *things, int count) {
    const GroundCamera checked = ground_camera(camera);
    Sightings seen;
    look(&checked, things, count, &seen);
    // In perspective most of them share a line.
    int slots = checked.bottom - checked.top < VIDEO_HEIGHT ? SPLIT_SLOTS : SCENERY_SLOTS;
    int fit = 0;
    while (fit < seen.count && ((slots -= seen.nearest[fit]->slots) >= 0 || !fit)) {
        fit++;
    }
    show(&checked, &seen, fit);
}

void draw_scenery_within(const GroundCamera *camera, const Scenery *things, int count, int slots) {
    const GroundCamera checked = ground_camera(camera);
    Sightings seen;
    look(&checked, things, count, &seen);
    // On a line that it does not cross, a thing costs only its entries.
    int16_t taken[VIDEO_HEIGHT / BAND_LINES] = {0};
    int fit = 0;
    for (int most = 0; fit < seen.count; fit++) {
        const Sighting *one = seen.nearest[fit];
        const int entries = SPRITE_AFFINE_ENTRIES * one->thing->sheet->pieces_per_frame;
        const int first = max(one->foot - one->height - 1, 0);
        const int last = min(one->foot + BOX_SLACK, VIDEO_HEIGHT - 1);
        for (int band = first / BAND_LINES; band <= last / BAND_LINES; band++) {
            taken[band] = (int16_t)(taken[band] + one->slots - entries);
            most = max(most, taken[band]);
        }
        slots -= entries;
        if (most > slots) {
            break;
        }
    }
    show(&checked, &seen, fit);
}

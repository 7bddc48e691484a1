// All that stands on the ground, as one view sees it. A frame has time for only the nearest.
#include "draw.h"

enum {
    MOST_SEEN = 48,
    SPLIT_SIGHT = 480,
    GROWTH = 128,                   // pixels, over which a thing grows out of the distance
    NEAREST = 52,                   // to the camera
    MARGIN = 40,                    // beside what the camera sees, for a thing's width
    SCENERY_YIELDS = 80,            // it counts as so much farther than what matters to the race
    NEAR_SLOTS = 110,               // of a line, for what is nearer than the view's kart
    COARSE_KARTS = 150,             // nearer than this, they are large enough for texels of 2x2
    HIDING_ANGLE = DEGREES(11),     // within which such a kart is seen through
    FLARE_TIME = MILLISECONDS(200), // of an ember that has landed
};

// Where a camera looks, in whole pixels. The map repeats, and it sees the copy of it that is
// centred on the middle of its sight.
typedef struct {
    int way_x, way_y, sight;
    int left, top; // of that copy
    int x, y;      // its place in that
    int along;     // and that times its way
} Gaze;

typedef enum { A_KART, A_CRATE, A_HAZARD, A_FLARE, AN_OBJECT } Sort;

typedef struct {
    int16_t ahead;
    uint8_t sort, number;
    int16_t x, y; // in the gaze's copy
} Glimpse;

typedef struct {
    Glimpse all[MOST_SEEN];
    uint32_t order[MOST_SEEN]; // each one's rank, above its place in `all`
    int count;
} Glimpses;

Scenery kart_scenery(const Kart *kart, Angle seen_from, Style style) {
    const int spun = kart->spin * kart->spin * (2 * WHOLE_TURN / (SPIN_TIME * SPIN_TIME));
    const Angle yaw = shortest(kart->heading - seen_from + spun + kart->drift * DEGREES(14) +
                               kart->wheel * DEGREES(5) / FULL_LOCK);
    const int size = abs(yaw);
    Scenery thing = {&racer_kart, .at = kart->at, .height = kart->height, .scale = PIXELS(0.5),
                     .style = style | (yaw < 0 ? FLIP_X : 0)};
    if (size < DEGREES(48)) {
        thing.frame = size < DEGREES(6) ? REAR : size < DEGREES(21) ? REAR_STEERING : REAR_DRIFTING;
    } else {
        thing.sheet = &racer_kart_side;
        thing.frame = size < DEGREES(90) ? SIDE_REAR : size < DEGREES(140) ? SIDE_FRONT : FRONT;
        thing.scale = PIXELS(0.625);
    }
    return thing;
}

static Gaze gaze_of(const View *view) {
    const Vector way = angle_vector(view->camera.angle, 1 << UNIT_BITS);
    const int sight = view->is_split ? min(view->air->sight, SPLIT_SIGHT) : view->air->sight;
    const int x = GROUND_WIDTH / 2 - (way.x * sight >> (UNIT_BITS + 1));
    const int y = GROUND_HEIGHT / 2 - (way.y * sight >> (UNIT_BITS + 1));
    return (Gaze){way.x,
                  way.y,
                  sight,
                  whole(view->camera.at.x) - x,
                  whole(view->camera.at.y) - y,
                  x,
                  y,
                  way.x * x + way.y * y};
}

static void note(const Gaze *gaze, Glimpses *seen, Sort sort, int number, int x, int y, int ahead) {
    x = (x - gaze->left) & (GROUND_WIDTH - 1);
    y = (y - gaze->top) & (GROUND_HEIGHT - 1);
    const int aside = gaze->way_x * (y - gaze->y) - gaze->way_y * (x - gaze->x);
    if (abs(aside) >> UNIT_BITS > ahead + MARGIN || seen->count == MOST_SEEN) {
        return;
    }
    // A hazard comes before nearly all else, so that none is left unseen.
    const int rank = sort == A_HAZARD ? ahead / 8 : ahead + (sort == AN_OBJECT) * SCENERY_YIELDS;
    const uint32_t key = (uint32_t)rank << 8 | (uint32_t)seen->count;
    uint32_t *place = &seen->order[seen->count];
    for (; place > seen->order && place[-1] > key; place--) {
        place[0] = place[-1];
    }
    *place = key;
    seen->all[seen->count++] =
        (Glimpse){(int16_t)ahead, sort, (uint8_t)number, (int16_t)x, (int16_t)y};
}

// How far ahead a point of the map is, or 0 if that is too near or too far.
static inline int distance_seen(const Gaze *gaze, int x, int y) {
    const int ahead = (gaze->way_x * ((x - gaze->left) & (GROUND_WIDTH - 1)) +
                       gaze->way_y * ((y - gaze->top) & (GROUND_HEIGHT - 1)) - gaze->along) >>
                      UNIT_BITS;
    return (unsigned)(ahead - NEAREST) < (unsigned)(gaze->sight - NEAREST) ? ahead : 0;
}

static inline void look_at(const Gaze *gaze, Glimpses *seen, Sort sort, int number, int x, int y) {
    const int ahead = distance_seen(gaze, x, y);
    if (ahead) {
        note(gaze, seen, sort, number, x, y, ahead);
    }
}

static int frames_out(const Racer *racer, const Kart *kart) {
    return kart->status == KNOCKED_OUT ? racer->clock - kart->ended : 0;
}

static __attribute__((noinline)) void look_at_map(const Gaze *gaze, Glimpses *seen,
                                                  const Map *map) {
    const Kinds stands = KIND(RACER_TREE) | KIND(RACER_ORNAMENT) | KIND(RACER_FLAG);
    const Gaze copy = *gaze; // which stays in registers
    const MapObject *object = map->objects;
    for (int i = 0, count = map->object_count; i < count; i++, object++) {
        const int ahead = distance_seen(&copy, object->x, object->y);
        if (ahead && stands >> object->kind & 1) {
            note(gaze, seen, AN_OBJECT, i, object->x, object->y, ahead);
        }
    }
}

static void look_round(const View *view, const Gaze *gaze, Glimpses *seen) {
    const Racer *racer = view->racer;
    seen->count = 0;
    for (int i = 0; i < KARTS; i++) {
        const Kart *kart = &racer->karts[i];
        if (kart != view->kart && kart->status != ABSENT && frames_out(racer, kart) < SPIN_TIME) {
            look_at(gaze, seen, A_KART, i, whole(kart->at.x), whole(kart->at.y));
        }
    }
    for (int i = 0; i < racer->crate_count; i++) {
        if (racer->crates[i].wait < 16) {
            look_at(gaze, seen, A_CRATE, i, racer->crates[i].x, racer->crates[i].y);
        }
    }
    for (int i = 0; i < MOST_HAZARDS; i++) {
        const Hazard *hazard = &racer->hazards[i];
        const bool flares = hazard->kind == EMBER && hazard->age < EMBER_FALLS + FLARE_TIME;
        for (int sort = A_HAZARD; hazard->kind && sort <= A_HAZARD + flares; sort++) {
            look_at(gaze, seen, sort, i, hazard->x, hazard->y);
        }
    }
    look_at_map(gaze, seen, track_map(racer->race->track));
}

// Each of these is given a thing with its place, and nothing else.

static void dress_kart(Scenery *thing, const View *view, const Kart *kart, int ahead) {
    const int out_for = frames_out(view->racer, kart);
    const Vector at = {thing->at.x + kart->at.x % FIXED_ONE, thing->at.y + kart->at.y % FIXED_ONE};
    const Angle bearing =
        vector_angle((Vector){at.x - view->camera.at.x, at.y - view->camera.at.y});
    const bool hides =
        ahead < view->behind && abs(shortest(bearing - view->camera.angle)) < HIDING_ANGLE;
    *thing = kart_scenery(kart, bearing, out_for & 4 ? FLASH : livery(view->racer, kart));
    thing->at = at;
    thing->is_coarse = ahead < COARSE_KARTS;
    thing->scale = kart->fall ? thing->scale / FALL_TIME * kart->fall : thing->scale;
    thing->height += PIXELS(out_for * out_for) / 32 - PIXELS(2);
    thing->style |= hides || (kart->safe && !kart->spin) ? TRANSLUCENT : 0;
}

static void dress_crate(Scenery *thing, const View *view, const Crate *crate) {
    thing->sheet = &racer_items;
    thing->frame = CRATE_FRAME;
    thing->scale = PIXELS(16 - crate->wait) / 16;
    thing->height = PIXELS(2) + abs((int)(view->racer->round.frame % 64) - 32) * PIXELS(0.125);
}

static void dress_hazard(Scenery *thing, const View *view, const Hazard *hazard) {
    thing->sheet = hazard->kind >= ROLLER ? view->art->small : &racer_items;
    thing->frame = hazard->kind >= ROLLER ? ROLLER_FRAME : (int)hazard->kind;
    thing->scale = PIXELS(1.25);
    if (hazard->kind == ROLLER) {
        thing->style = roller_side(hazard, 8) > hazard->spot.side ? 0 : FLIP_X;
        thing->height = PIXELS(hazard->age / 4 % 2 - 2);
    } else if (hazard->kind == EMBER) {
        thing->style = hazard->age & 4 ? FLIP_X : FLIP_Y;
        thing->height = PIXELS(4 * max(EMBER_FALLS - hazard->age, 0) - 2);
    } else {
        thing->height = hazard->kind == ROCKET ? PIXELS(3) : PIXELS(-3);
    }
}

// It shows where an ember will land, and then bursts.
static void dress_flare(Scenery *thing, const Hazard *ember) {
    thing->sheet = &racer_specks;
    thing->frame = GOLD_SPARK;
    thing->scale = ember->age < EMBER_FALLS ? PIXELS(1.25) : PIXELS(2.25);
    thing->height = PIXELS(-6);
    thing->style = ember->age & 2 ? ADDITIVE | FLIP_X : ADDITIVE;
}

static void dress_object(Scenery *thing, const View *view, int number) {
    const int kind = track_map(view->racer->race->track)->objects[number].kind;
    thing->sheet = kind == RACER_TREE   ? view->art->tree
                   : kind == RACER_FLAG ? &racer_flag
                                        : view->art->small;
    thing->scale = PIXELS(1.625);
}

static void dress(Scenery *thing, const View *view, const Gaze *gaze, const Glimpse *glimpse) {
    const Racer *racer = view->racer;
    thing->at = (Vector){PIXELS(gaze->left + glimpse->x), PIXELS(gaze->top + glimpse->y)};
    thing->frame = thing->height = 0;
    thing->style = 0;
    thing->is_coarse = glimpse->sort != A_HAZARD;
    if (glimpse->sort == AN_OBJECT) {
        dress_object(thing, view, glimpse->number);
    } else if (glimpse->sort == A_KART) {
        dress_kart(thing, view, &racer->karts[glimpse->number], glimpse->ahead);
    } else if (glimpse->sort == A_CRATE) {
        dress_crate(thing, view, &racer->crates[glimpse->number]);
    } else if (glimpse->sort == A_HAZARD) {
        dress_hazard(thing, view, &racer->hazards[glimpse->number]);
    } else {
        dress_flare(thing, &racer->hazards[glimpse->number]);
    }
    const int grown =
        min(gaze->sight - glimpse->ahead, min(glimpse->y + 1, GROUND_HEIGHT - glimpse->y));
    thing->scale = grown < GROWTH ? thing->scale / GROWTH * grown + 1 : thing->scale;
}

void draw_things(const View *view) {
    const Gaze gaze = gaze_of(view);
    Glimpses seen;
    look_round(view, &gaze, &seen);

    // What is beyond the view's own kart fills the list from its start, and the rest from its end.
    Scenery list[MOST_THINGS];
    int far = 0, near = 0;
    for (int i = 0; i < min(seen.count, view->room); i++) {
        const Glimpse *glimpse = &seen.all[seen.order[i] & 0xff];
        dress(&list[glimpse->ahead < view->behind ? MOST_THINGS - ++near : far++], view, &gaze,
              glimpse);
    }
    draw_scenery_within(&view->camera, list, far, view->slots);
    draw_own_kart(view);
    if (near) {
        draw_scenery_within(&view->camera, &list[MOST_THINGS - near], near,
                            min(view->slots, NEAR_SLOTS));
    }
}

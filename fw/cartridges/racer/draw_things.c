// All that stands on the ground, as one view sees it.
#include "draw.h"

enum {
    MOST_THINGS = 24, // that a frame has time for
    SPLIT_THINGS = 10,
    SPLIT_SIGHT = 520,
    GROWTH = 128,     // pixels, over which a thing grows out of the distance
    NEAREST = 52,     // to the camera
    MARGIN = 40,      // beside what the camera sees, for a thing's width
    NEAR_SLOTS = 110, // of a line, for what is nearer than the view's kart
};

// Where a camera looks, in whole pixels.
typedef struct {
    int way_x, way_y, sight;
    int left, top; // of the copy of the map that is centred on the middle of its sight
    int x, y;      // its place in that
} Gaze;

// The things beyond the view's own kart fill `list` from its start, and the others from its end.
typedef struct {
    Gaze gaze;
    int behind, room;
    int far, near;
    Scenery list[MOST_THINGS];
} Things;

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

// How far ahead a point of that copy is, or 0 if it is out of sight.
static inline int distance_seen(const Gaze *gaze, int x, int y) {
    const int east = x - gaze->x, south = y - gaze->y;
    const int ahead = (gaze->way_x * east + gaze->way_y * south) >> UNIT_BITS;
    const bool shows = ahead >= NEAREST && ahead < gaze->sight &&
                       abs(gaze->way_x * south - gaze->way_y * east) >> UNIT_BITS <= ahead + MARGIN;
    return shows ? ahead : 0;
}

// Returns a place in the list for what is at a point, with that point and its scale; or NULL if it
// is out of sight.
static Scenery *add(Things *things, int x, int y, Fixed scale) {
    const Gaze *gaze = &things->gaze;
    x = (x - gaze->left) & (GROUND_WIDTH - 1);
    y = (y - gaze->top) & (GROUND_HEIGHT - 1);
    const int ahead = distance_seen(gaze, x, y);
    if (!ahead || things->far + things->near == things->room) {
        return NULL;
    }
    const int grown = min(min(gaze->sight - ahead, min(y + 1, GROUND_HEIGHT - y)), GROWTH);
    Scenery *thing =
        &things->list[ahead < things->behind ? MOST_THINGS - ++things->near : things->far++];
    thing->at = (Vector){PIXELS(gaze->left + x), PIXELS(gaze->top + y)};
    thing->scale = scale / GROWTH * grown;
    thing->height = 0;
    thing->style = 0;
    thing->is_coarse = false;
    return thing;
}

static inline void dress(Scenery *thing, const Sheet *sheet, int frame) {
    thing->sheet = sheet;
    thing->frame = frame;
}

static void add_karts(Things *things, const View *view) {
    const Racer *racer = view->racer;
    for (const Kart *kart = racer->karts; kart < racer->karts + KARTS; kart++) {
        const int out_for = kart->status == KNOCKED_OUT ? racer->clock - kart->ended : 0;
        if (kart == view->kart || kart->status == ABSENT || out_for >= SPIN_TIME) {
            continue;
        }
        const int x = whole(kart->at.x), y = whole(kart->at.y);
        Scenery *thing = add(things, x, y, FIXED_ONE);
        if (!thing) {
            continue;
        }
        const Vector at = {kart->at.x + thing->at.x - PIXELS(x),
                           kart->at.y + thing->at.y - PIXELS(y)};
        const Angle bearing =
            vector_angle((Vector){at.x - view->camera.at.x, at.y - view->camera.at.y});
        const Fixed grown = kart->fall ? thing->scale / FALL_TIME * kart->fall : thing->scale;
        *thing = kart_scenery(kart, bearing, out_for & 4 ? FLASH : livery(racer, kart));
        thing->at = at;
        thing->scale = fixed_times(thing->scale, grown) + 1;
        thing->height += PIXELS(out_for * out_for) / 32 - PIXELS(2);
        const bool hides_own = thing >= &things->list[things->far] &&
                               abs(shortest(bearing - view->camera.angle)) < DEGREES(11);
        thing->style |= hides_own || (kart->safe && !kart->spin) ? TRANSLUCENT : 0;
    }
}

// Where an ember will land, and then its flare.
static void add_glow(Things *things, const Hazard *ember) {
    const int landed = ember->age - EMBER_FALLS;
    Scenery *glow =
        landed < 12 ? add(things, ember->x, ember->y, PIXELS(landed < 0 ? 1 : 2.5)) : NULL;
    if (glow) {
        dress(glow, &racer_specks, GOLD_SPARK);
        glow->style = ember->age & 2 ? ADDITIVE | FLIP_X : ADDITIVE;
        glow->height = PIXELS(-6);
    }
}

static void add_items(Things *things, const View *view) {
    const Racer *racer = view->racer;
    const Fixed bob = PIXELS(4) + sine(racer->round.frame * 4, PIXELS(2));
    for (const Crate *crate = racer->crates; crate < racer->crates + racer->crate_count; crate++) {
        Scenery *thing = crate->wait < 16
                             ? add(things, crate->x, crate->y, PIXELS(16 - crate->wait) / 16)
                             : NULL;
        if (thing) {
            dress(thing, &racer_items, CRATE_FRAME);
            thing->height = bob;
            thing->is_coarse = true;
        }
    }
    for (const Hazard *hazard = racer->hazards; hazard < racer->hazards + MOST_HAZARDS; hazard++) {
        Scenery *thing = hazard->kind ? add(things, hazard->x, hazard->y, PIXELS(1.25)) : NULL;
        if (thing && hazard->kind == ROLLER) {
            dress(thing, view->art->small, ROLLER_FRAME);
            const bool goes_right = roller_side(hazard, 8) > hazard->spot.side;
            thing->style = goes_right ? 0 : FLIP_X;
            thing->height = PIXELS(hazard->age / 4 % 2) - PIXELS(2);
        } else if (thing && hazard->kind == EMBER) {
            dress(thing, view->art->small, ROLLER_FRAME);
            thing->style = hazard->age & 4 ? FLIP_X : FLIP_Y;
            thing->height = PIXELS(4) * max(EMBER_FALLS - hazard->age, 0) - PIXELS(2);
            add_glow(things, hazard);
        } else if (thing) {
            dress(thing, &racer_items, (int)hazard->kind);
            thing->height = hazard->kind == ROCKET ? PIXELS(3) : PIXELS(-3);
        }
    }
}

// The nearer things go in first, so that any for which there is no room are far off.
static void add_scenery(Things *things, const View *view) {
    const Map *map = track_map(view->racer->race->track);
    const Gaze gaze = things->gaze;
    uint32_t seen[MOST_THINGS]; // each one's distance, above its number
    int count = 0;
    for (int i = 0, objects = map->object_count; i < objects && count < MOST_THINGS; i++) {
        const MapObject *object = &map->objects[i];
        const int ahead = distance_seen(&gaze, (object->x - gaze.left) & (GROUND_WIDTH - 1),
                                        (object->y - gaze.top) & (GROUND_HEIGHT - 1));
        if (ahead &&
            (KIND(RACER_TREE) | KIND(RACER_ORNAMENT) | KIND(RACER_FLAG)) >> object->kind & 1) {
            const uint32_t key = (uint32_t)ahead << 16 | (uint32_t)i;
            int place = count++;
            for (; place && seen[place - 1] > key; place--) {
                seen[place] = seen[place - 1];
            }
            seen[place] = key;
        }
    }
    for (int i = 0; i < count; i++) {
        const MapObject *object = &map->objects[(uint16_t)seen[i]];
        Scenery *thing = add(things, object->x, object->y, PIXELS(1.625));
        if (!thing) {
            return;
        }
        thing->sheet = object->kind == RACER_TREE   ? view->art->tree
                       : object->kind == RACER_FLAG ? &racer_flag
                                                    : view->art->small;
        thing->frame = 0;
        thing->is_coarse = true;
    }
}

static Gaze gaze_of(const View *view) {
    const Vector way = angle_vector(view->camera.angle, 1 << UNIT_BITS);
    const int sight = view->is_split ? min(view->air->sight, SPLIT_SIGHT) : view->air->sight;
    const int x = GROUND_WIDTH / 2 - (way.x * sight >> (UNIT_BITS + 1));
    const int y = GROUND_HEIGHT / 2 - (way.y * sight >> (UNIT_BITS + 1));
    return (Gaze){way.x, way.y, sight, whole(view->camera.at.x) - x, whole(view->camera.at.y) - y,
                  x,     y};
}

void draw_things(const View *view) {
    const GroundCamera *camera = &view->camera;
    Things things;
    things.gaze = gaze_of(view);
    things.behind = view->behind;
    things.room = view->is_split ? SPLIT_THINGS : MOST_THINGS;
    things.far = things.near = 0;
    add_karts(&things, view);
    add_items(&things, view);
    add_scenery(&things, view);

    draw_scenery_within(camera, things.list, things.far, view->slots);
    draw_own_kart(view);
    if (things.near) {
        draw_scenery_within(camera, &things.list[MOST_THINGS - things.near], things.near,
                            min(view->slots, NEAR_SLOTS));
    }
}

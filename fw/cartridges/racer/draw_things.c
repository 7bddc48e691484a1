// All that stands on the ground, as one view sees it.
#include "draw.h"

enum {
    MOST_THINGS = 36,
    GROWTH = 128, // pixels, over which a thing grows out of the distance
    NEAREST = 52, // to the camera
    MARGIN = 40,  // beside what the camera sees, for a thing's width
    // Slots of a line. The ground takes 480, and the skyline and the text most of the rest.
    WHOLE_SLOTS = 330,
    SPLIT_SLOTS = 220,
    PANEL_SLOTS = 170,
    NEAR_SLOTS = 110,
};

// The things beyond the view's own kart fill `list` from its start, and the others from its end.
typedef struct {
    Scenery list[MOST_THINGS];
    int far, near;
    int x, y, way_x, way_y, sight, behind; // the camera's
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

// Returns a place in the list for what is at a point, with that point and its scale; or NULL if it
// is out of sight. The map repeats, so this is its copy nearest to the middle of the view.
static inline __attribute__((always_inline)) Scenery *add(Things *things, int x, int y,
                                                          Fixed scale) {
    const int middle_x = things->way_x * things->sight >> (UNIT_BITS + 1);
    const int middle_y = things->way_y * things->sight >> (UNIT_BITS + 1);
    const int from_x =
        ((x - things->x - middle_x + GROUND_WIDTH / 2) & (GROUND_WIDTH - 1)) - GROUND_WIDTH / 2;
    const int from_y =
        ((y - things->y - middle_y + GROUND_HEIGHT / 2) & (GROUND_HEIGHT - 1)) - GROUND_HEIGHT / 2;
    const int east = from_x + middle_x, south = from_y + middle_y;
    const int ahead = (east * things->way_x + south * things->way_y) >> UNIT_BITS;
    if (ahead < NEAREST || ahead >= things->sight ||
        abs(south * things->way_x - east * things->way_y) >> UNIT_BITS > ahead + MARGIN ||
        things->far + things->near == MOST_THINGS) {
        return NULL;
    }
    const int grown = min(min(things->sight - ahead, GROUND_HEIGHT / 2 + 1 - abs(from_y)), GROWTH);
    Scenery *thing =
        &things->list[ahead < things->behind ? MOST_THINGS - ++things->near : things->far++];
    thing->at = (Vector){PIXELS(things->x + east), PIXELS(things->y + south)};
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

static void add_scenery(Things *things, const View *view) {
    const Map *map = track_map(view->racer->race->track);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++) {
        const int kind = object->kind;
        if (kind != RACER_TREE && kind != RACER_ORNAMENT && kind != RACER_FLAG) {
            continue;
        }
        Scenery *thing = add(things, object->x, object->y, PIXELS(1.625));
        if (thing) {
            dress(thing,
                  kind == RACER_TREE   ? view->art->tree
                  : kind == RACER_FLAG ? &racer_flag
                                       : view->art->small,
                  0);
            thing->is_coarse = true;
        }
    }
}

void draw_things(const View *view) {
    const GroundCamera *camera = &view->camera;
    const Vector way = angle_vector(camera->angle, 1 << UNIT_BITS);
    Things things;
    things.far = things.near = 0;
    things.x = whole(camera->at.x);
    things.y = whole(camera->at.y);
    things.way_x = way.x;
    things.way_y = way.y;
    things.sight = view->is_split ? min(view->air->sight, 560) : view->air->sight;
    things.behind = view->behind;
    add_karts(&things, view);
    add_items(&things, view);
    add_scenery(&things, view);

    draw_scenery_within(camera, things.list, things.far,
                        (view->is_split ? SPLIT_SLOTS : WHOLE_SLOTS) -
                            view->is_covered * PANEL_SLOTS);
    draw_own_kart(view);
    if (things.near) {
        draw_scenery_within(camera, &things.list[MOST_THINGS - things.near], things.near,
                            NEAR_SLOTS);
    }
}

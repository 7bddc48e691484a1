// Crates and what is in them, and all that spins a kart: oil, rockets, what rolls over the road,
// and the comet's embers.
#include "racer.h"

enum {
    CRATE_REACH = 18,
    CRATE_RETURNS = MILLISECONDS(1500),
    TURBO_BOOST = MILLISECONDS(1100),
    HAZARD_REACH = 15,
    HAZARD_HEIGHT = PIXELS(1), // a hop clears oil
    OIL_BEHIND = 30,
    OIL_LASTS = SECONDS(30),
    ROCKET_AHEAD = 16,
    ROCKET_SPEED = PER_SECOND(480) / FIXED_ONE,
    ROCKET_LASTS = SECONDS(3),
    ROCKET_VEERS_EVERY = 2, // frames, by a pixel
    EMBERS_FROM = SECONDS(4),
    EMBER_EVERY = MILLISECONDS(550),
    EMBER_WARNING = MILLISECONDS(680), // until the kart that it falls for gets there
    EMBER_LEAST_AHEAD = 130,
    EMBER_LASTS = MILLISECONDS(1300),
    EMBER_WIDEST = 40,   // from the middle of the road
    ROLLER_SWING = 56,   // to each side
    ROLLER_PERIOD = 256, // frames
};

static void locate(Hazard *hazard, const Route *route) {
    const MapPoint at = route_point(route, &hazard->spot);
    hazard->x = at.x;
    hazard->y = at.y;
}

// In a free place, or else in that of the oldest oil or rocket.
static Hazard *add_hazard(Racer *racer, Item kind, Spot spot, int owner) {
    Hazard *chosen = &racer->hazards[MOST_HAZARDS - 1];
    for (Hazard *hazard = chosen - 1; chosen->kind && hazard >= racer->hazards; hazard--) {
        if (!hazard->kind || chosen->kind == ROLLER ||
            (hazard->kind != ROLLER && hazard->age > chosen->age)) {
            chosen = hazard;
        }
    }
    *chosen = (Hazard){kind, .spot = spot, .owner = owner, .target = -1};
    locate(chosen, &racer->route);
    return chosen;
}

void items_start(Racer *racer) {
    const Map *map = track_map(racer->race->track);
    racer->crate_count = 0;
    for (int i = 0; i < MOST_HAZARDS; i++) {
        racer->hazards[i].kind = NO_ITEM;
    }
    for (int i = 0; i < map->object_count; i++) {
        const MapObject *thing = &map->objects[i];
        if (thing->kind == RACER_CRATE && racer->crate_count < MOST_CRATES) {
            racer->crates[racer->crate_count++] = (Crate){thing->x, thing->y, 0};
        } else if (thing->kind == RACER_ROLLER && racer->race->has_rollers) {
            const Spot spot = route_find(&racer->route, thing->x, thing->y);
            add_hazard(racer, ROLLER, spot, -1)->age =
                random_below(&racer->round.random, ROLLER_PERIOD);
        }
    }
}

int roller_side(const Hazard *roller, int frames_ahead) {
    return sine((unsigned)(roller->age + frames_ahead) * 256 / ROLLER_PERIOD, ROLLER_SWING);
}

// The leader mostly gets oil, and the last mostly turbos, whoever they are.
static Item draw_item(Racer *racer, const Kart *kart) {
    const int dice = random_below(&racer->round.random, KARTS) + kart->place;
    const Item item = dice <= 4 ? OIL : dice <= 6 && kart->place > 1 ? ROCKET : TURBO;
    return item <= racer->race->best_item ? item : TURBO;
}

static int kart_in_place(const Racer *racer, int place) {
    for (int i = 0; i < KARTS; i++) {
        if (racer->karts[i].status == RACING && racer->karts[i].place == place) {
            return i;
        }
    }
    return -1;
}

static void use_item(Racer *racer, int owner) {
    Kart *kart = &racer->karts[owner];
    Spot spot = kart->spot;
    if (kart->item == TURBO) {
        kart_boost(kart, TURBO_BOOST);
    } else if (kart->item == OIL) {
        route_advance(&racer->route, &spot, -OIL_BEHIND);
        add_hazard(racer, OIL, spot, -1);
        kart->events |= DROPPED;
    } else {
        route_advance(&racer->route, &spot, ROCKET_AHEAD);
        add_hazard(racer, ROCKET, spot, owner)->target = kart_in_place(racer, kart->place - 1);
        kart->events |= FIRED;
    }
    kart->item = NO_ITEM;
}

static inline bool is_within(const Kart *kart, int x, int y, int reach) {
    return (unsigned)(whole(kart->at.x) - x + reach) <= 2u * reach &&
           (unsigned)(whole(kart->at.y) - y + reach) <= 2u * reach && is_on_track(kart);
}

static void break_crate(Racer *racer, Crate *crate) {
    for (Kart *kart = racer->karts; kart < racer->karts + KARTS; kart++) {
        if (is_within(kart, crate->x, crate->y, CRATE_REACH)) {
            crate->wait = CRATE_RETURNS;
            kart->events |= TOOK_CRATE;
            if (!kart->item) {
                kart->item = draw_item(racer, kart);
                kart->item_wait = DRAW_TIME;
            }
        }
    }
}

static void move_hazard(Racer *racer, Hazard *hazard) {
    hazard->age++;
    if (hazard->kind == OIL || hazard->kind == EMBER) {
        const int lasts = hazard->kind == OIL ? OIL_LASTS : EMBER_LASTS;
        hazard->kind = hazard->age < lasts ? hazard->kind : NO_ITEM;
        return;
    }
    if (hazard->kind == ROLLER) {
        hazard->spot.side = roller_side(hazard, 0);
    } else {
        route_advance(&racer->route, &hazard->spot, ROCKET_SPEED);
        if (hazard->target >= 0 && hazard->age % ROCKET_VEERS_EVERY == 0) {
            hazard->spot.side += sign(racer->karts[hazard->target].spot.side - hazard->spot.side);
        }
        hazard->kind = hazard->age < ROCKET_LASTS ? ROCKET : NO_ITEM;
    }
    locate(hazard, &racer->route);
}

// In the finale they fall into the path of a player and of a rival by turns.
static void shed_ember(Racer *racer) {
    Random *random = &racer->round.random;
    const int target = racer->clock / EMBER_EVERY % 2
                           ? random_between(random, racer->team, CHAMPION)
                           : random_below(random, racer->team);
    const Kart *kart = &racer->karts[target];
    Spot spot = kart->spot;
    route_advance(&racer->route, &spot, max(whole(kart->speed * EMBER_WARNING), EMBER_LEAST_AHEAD));
    spot.side = clamp(spot.side + random_between(random, -8, 8), -EMBER_WIDEST, EMBER_WIDEST);
    add_hazard(racer, EMBER, spot, -1)->target = target;
    if (target < racer->team) {
        round_cue(&racer->round, &racer_ember);
    }
}

static void strike(Racer *racer, Hazard *hazard) {
    if (hazard->kind == EMBER && hazard->age < EMBER_FALLS) {
        return;
    }
    for (int i = 0; i < KARTS && hazard->kind; i++) {
        Kart *kart = &racer->karts[i];
        if (is_within(kart, hazard->x, hazard->y, HAZARD_REACH) && i != hazard->owner &&
            (hazard->kind != OIL || kart->height < HAZARD_HEIGHT) && kart_spin(kart) &&
            hazard->kind != ROLLER) {
            kart->events |= hazard->kind == EMBER ? BURNT : 0;
            hazard->kind = NO_ITEM;
        }
    }
}

void items_update(Racer *racer) {
    for (int i = 0; i < KARTS; i++) {
        Kart *kart = &racer->karts[i];
        if (kart->item_wait) {
            kart->events |= --kart->item_wait ? 0 : GOT_ITEM;
        } else if (kart->item && kart->input.pressed & USE_ITEM && is_on_track(kart) &&
                   !kart->spin) {
            use_item(racer, i);
        }
    }
    if (racer->race->kind == FINALE && racer->phase == UNDER_WAY && racer->clock >= EMBERS_FROM &&
        racer->clock % EMBER_EVERY == 0) {
        shed_ember(racer);
    }
    for (Crate *crate = racer->crates; crate < racer->crates + racer->crate_count; crate++) {
        if (crate->wait) {
            crate->wait--;
        } else {
            break_crate(racer, crate);
        }
    }
    for (Hazard *hazard = racer->hazards; hazard < racer->hazards + MOST_HAZARDS; hazard++) {
        if (hazard->kind) {
            move_hazard(racer, hazard);
            strike(racer, hazard);
        }
    }
}

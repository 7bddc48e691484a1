// How a kart handles. Every kart obeys these rules, and knows only its pad's buttons.
#include "racer.h"

enum {
    WHEEL_RATE = FULL_LOCK / 6,    // a frame
    PIVOT_SPEED = PER_SECOND(120), // below which it turns less, down to half
    SCRUB = PER_SECOND(26),        // off the top speed, at full lock without a drift
    VERGE_SPEED = PER_SECOND(115),
    MUD_SPEED = PER_SECOND(70),
    REVERSE_SPEED = PER_SECOND(-60),
    LEAST_PULL = PER_SECOND_SQUARED(55), // and a 64th of what it lacks of its top speed, a frame
    BOOST_PULL = PER_SECOND_SQUARED(900),
    COASTING = PER_SECOND_SQUARED(130),
    BRAKING = PER_SECOND_SQUARED(520),

    // In 256ths: how much of the way from its course to its heading it comes round in a frame.
    ROAD_GRIP = 72,
    DRIFT_GRIP = 26,
    ICE_GRIP = 7,

    HOP = PER_SECOND(70),
    RAMP_RISE = PER_SECOND(165),
    RAMP_SPEED = PER_SECOND(260), // the least at which it leaves one
    GRAVITY = PER_SECOND_SQUARED(560),

    BLUE_BOOST = MILLISECONDS(400),
    GOLD_BOOST = MILLISECONDS(900),
    PAD_BOOST = MILLISECONDS(600),
    START_BOOST = MILLISECONDS(900),
    START_WINDOW = COUNT_TIME, // the gas must go down on "1"
    SAFE_TIME = SECONDS(2),

    BUMPER = 8,       // how far from its middle it feels a wall
    LOST_SIDE = 170,  // this far from the middle of the road, it is fetched back
    RESCUE_BACK = 32, // and put down so much earlier, or as often again as it takes to find road

    VIEW_LAG = 7, // frames
    MOST_RUSH = 48,
};

void kart_put(Kart *kart, const Route *route, Spot spot) {
    const MapPoint at = route_point(route, &spot);
    kart->at = (Vector){PIXELS(at.x), PIXELS(at.y)};
    kart->spot = spot;
    kart->heading = kart->course = kart->view = route->legs[spot.leg].heading;
    kart->drive = kart->knock = (Vector){0, 0};
    kart->speed = kart->height = kart->rise = 0;
    kart->surface = RACER_ROAD;
}

void kart_boost(Kart *kart, int frames) {
    kart->events |= kart->boost < frames - 2 ? BOOSTED : 0;
    kart->boost = max(kart->boost, frames);
}

static void lose_grip(Kart *kart) {
    kart->drift = kart->charge = kart->boost = kart->tow = 0;
}

bool kart_spin(Kart *kart) {
    if (kart->safe || kart->is_flying) {
        return false;
    }
    lose_grip(kart);
    kart->spin = SPIN_TIME;
    kart->safe = SAFE_TIME;
    kart->events |= SPUN;
    return true;
}

static void turn_wheel(Kart *kart) {
    const int wanted = input_x(&kart->input) * FULL_LOCK;
    kart->wheel =
        approach(kart->wheel, wanted, wanted * kart->wheel < 0 ? 2 * WHEEL_RATE : WHEEL_RATE);
}

void kart_rev(Kart *kart, bool is_go) {
    turn_wheel(kart);
    kart->revs = kart->input.held & GAS ? kart->revs + 1 : 0;
    if (is_go && kart->revs && kart->revs <= START_WINDOW) {
        kart_boost(kart, START_BOOST);
    }
}

static int charge_level(const Kart *kart) {
    return (kart->charge >= BLUE_CHARGE) + (kart->charge >= GOLD_CHARGE);
}

static void drift(Kart *kart) {
    const int steer = input_x(&kart->input), level = charge_level(kart);
    if (kart->input.pressed & DRIFT && !kart->height) {
        kart->rise = HOP;
        kart->events |= HOPPED;
    }
    if (kart->speed < DRIFT_SPEED) {
        kart->drift = kart->charge = 0;
    } else if (!(kart->input.held & DRIFT)) {
        if (level) {
            kart_boost(kart, level == 1 ? BLUE_BOOST : GOLD_BOOST);
        }
        kart->drift = kart->charge = 0;
    } else if (!kart->drift) {
        kart->drift = kart->is_flying ? 0 : steer;
    } else if (!kart->is_flying && kart->surface != RACER_VERGE) {
        kart->charge = min(kart->charge + 2 + (steer == kart->drift), GOLD_CHARGE);
        kart->events |= charge_level(kart) > level ? CHARGED : 0;
    }
}

static void steer(Kart *kart) {
    const int rolling = min(abs(kart->speed), PIVOT_SPEED) >> 8, full = PIVOT_SPEED >> 8;
    const int rate = TURN_RATE * (full + rolling) / (2 * full);
    kart->heading += kart->drift ? kart->drift * DRIFT_RATE + DRIFT_TRIM * kart->wheel / FULL_LOCK
                                 : rate * kart->wheel / FULL_LOCK;
    kart->heading = shortest(kart->heading);
    const bool slides = kart->surface == RACER_ICE || kart->is_flying;
    const int grip = slides ? ICE_GRIP : kart->drift ? DRIFT_GRIP : ROAD_GRIP;
    kart->course = shortest(kart->course + shortest(kart->heading - kart->course) * grip / 256);
}

static void pull(Kart *kart) {
    const Buttons held = kart->input.held;
    const bool is_rough = kart->surface == RACER_VERGE || kart->surface == RACER_MUD;
    const Fixed top = is_rough      ? (kart->surface == RACER_MUD ? MUD_SPEED : VERGE_SPEED)
                      : kart->drift ? TOP_SPEED
                                    : TOP_SPEED - SCRUB / FULL_LOCK * abs(kart->wheel);
    if (kart->boost) {
        kart->speed = approach(kart->speed, BOOST_SPEED, BOOST_PULL);
    } else if (held & BRAKE) {
        kart->speed = approach(kart->speed, REVERSE_SPEED, BRAKING);
    } else if (kart->speed > top) {
        kart->speed = approach(kart->speed, top, is_rough ? BRAKING : COASTING);
    } else if (held & GAS) {
        kart->speed = approach(kart->speed, top, LEAST_PULL + (top - kart->speed) / 64);
    } else {
        kart->speed = approach(kart->speed, 0, COASTING);
    }
}

// Moves along one axis, or bounces: the squarer the hit, the more speed it costs.
static inline __attribute__((always_inline)) void move_along(Kart *kart, const Route *route,
                                                             bool is_across) {
    Fixed *at = is_across ? &kart->at.x : &kart->at.y;
    Fixed *knock = is_across ? &kart->knock.x : &kart->knock.y;
    const Fixed step = *knock + (is_across ? kart->drive.x : kart->drive.y);
    const int edge = whole(*at + step) + (step < 0 ? -BUMPER : BUMPER);
    if (surface_at(route, is_across ? edge : whole(kart->at.x),
                   is_across ? whole(kart->at.y) : edge) != RACER_WALL) {
        *at += step;
        *knock -= *knock / 8 + sign(*knock);
        return;
    }
    *knock = -step * 3 / 4 - sign(step) * PER_SECOND(20);
    kart->speed = approach(kart->speed, 0, abs(step) * 3 / 4);
    kart->events |= abs(step) > PER_SECOND(30) ? BUMPED : 0;
    lose_grip(kart);
}

static void rise_and_fall(Kart *kart) {
    if (!kart->height && !kart->rise) {
        return;
    }
    kart->height += kart->rise;
    kart->rise -= GRAVITY;
    if (kart->height <= 0) {
        kart->events |= kart->is_flying ? LANDED : 0;
        kart->height = kart->rise = 0;
        kart->is_flying = false;
    }
}

static void feel_surface(Kart *kart, const Route *route) {
    kart->surface =
        kart->is_flying ? RACER_ROAD : surface_at(route, whole(kart->at.x), whole(kart->at.y));
    if (kart->surface == RACER_PAD) {
        kart_boost(kart, PAD_BOOST);
    } else if (kart->surface == RACER_RAMP) {
        kart->is_flying = true;
        kart->spin = 0;
        kart->rise = RAMP_RISE;
        kart->speed = max(kart->speed, RAMP_SPEED);
        kart->events |= LAUNCHED;
    } else if (kart->surface == RACER_PIT || abs(kart->spot.side) > LOST_SIDE) {
        lose_grip(kart);
        kart->fall = FALL_TIME;
        kart->speed = kart->spin = 0;
        kart->events |= FELL;
    }
}

static void rescue(Kart *kart, const Route *route) {
    Spot spot = kart->spot;
    MapPoint at;
    spot.side = 0;
    do {
        route_advance(route, &spot, -RESCUE_BACK);
        at = route_point(route, &spot);
    } while (surface_at(route, at.x, at.y) != RACER_ROAD);
    kart_put(kart, route, spot);
    kart->height = PIXELS(30);
    kart->is_flying = false;
    kart->safe = SAFE_TIME;
}

// The camera looks between where it points and where it goes, so that a drift shows.
static void follow_with_camera(Kart *kart) {
    const Angle wanted = kart->course + shortest(kart->heading - kart->course) * 3 / 4;
    kart->view = shortest(kart->view + shortest(wanted - kart->view) * 2 / VIEW_LAG);
    kart->rush = kart->boost ? min(kart->rush + 4, MOST_RUSH) : max(kart->rush - 1, 0);
}

void kart_drive(Kart *kart, const Route *route) {
    if (kart->fall) {
        if (--kart->fall == 0) {
            rescue(kart, route);
        }
        return;
    }
    kart->safe -= kart->safe > 0;
    turn_wheel(kart);
    if (kart->spin) {
        kart->spin--;
        kart->speed -= kart->speed / 20;
    } else {
        drift(kart);
        steer(kart);
        if (!kart->is_flying) {
            pull(kart);
        }
    }
    kart->boost -= kart->boost > 0;
    kart->drive = angle_vector(kart->course, kart->speed);
    kart->rolled += whole(abs(kart->speed) + FIXED_ONE / 2);
    move_along(kart, route, true);
    move_along(kart, route, false);
    rise_and_fall(kart);
    route_follow(route, &kart->spot, whole(kart->at.x), whole(kart->at.y));
    feel_surface(kart, route);
    follow_with_camera(kart);
}

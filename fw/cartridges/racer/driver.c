// The driver of the rivals and of the demo. It looks at the road and presses a pad's buttons. A
// slow rival lifts off the gas and seldom drifts, and none goes faster for being behind.
#include "racer.h"

enum {
    LOOK_AHEAD = 44,  // pixels to the point that it aims at, and further by
    LOOK_FRAMES = 10, // of its speed
    BEND_AHEAD = 130, // past that point
    WARY_OF_HAZARDS = 230,
    WARY_OF_KARTS = 48,
    BERTH = 32, // that it gives them
    HABIT = 28, // on a plain straight, some keep so far left and some so far right
    WIDEST_LANE = 46,
    DRIFT_BEND = DEGREES(50),
    DRIFT_FROM = DEGREES(48) / FRAMES_PER_SECOND,
    DRIFT_UNTIL = DEGREES(12) / FRAMES_PER_SECOND,
    LIFT_AT = DEGREES(55), // off its aim
    OIL_RANGE = 240,
    ROCKET_RANGE = 450,
    SLOWEST = PER_SECOND(175), // at which a driver of no skill lifts off
    SHARP_START = 30,          // the skill that times the start
    FIRST_DRIFT = 30,          // and that which begins to drift
    PARADE_SKILL = 20,         // after the finish
    STRETCH = 400,             // pixels, for each of which it makes up its mind
    GAS_BEFORE_GO = MILLISECONDS(400),
};

// Passes on the side that the kart is on already, if there is road there.
static int lane_round(int lane, int obstacle, int own_side) {
    int way = own_side < obstacle ? -1 : 1;
    way = abs(obstacle + way * BERTH) <= WIDEST_LANE + 8 ? way : -way;
    return way < 0 ? min(lane, obstacle - BERTH) : max(lane, obstacle + BERTH);
}

static int choose_lane(const Racer *racer, const Kart *kart, int lane) {
    for (const Kart *other = racer->karts; other < racer->karts + KARTS; other++) {
        if ((unsigned)(other->spot.distance - kart->spot.distance - 1) < WARY_OF_KARTS &&
            other->speed < kart->speed && is_on_track(other)) {
            lane = lane_round(lane, other->spot.side, kart->spot.side);
        }
    }
    for (const Hazard *hazard = racer->hazards; hazard < racer->hazards + MOST_HAZARDS; hazard++) {
        if (hazard->kind == NO_ITEM || hazard->kind == ROCKET) {
            continue;
        }
        const int gap = route_gap(&racer->route, &kart->spot, &hazard->spot);
        if (gap > 0 && gap < WARY_OF_HAZARDS) {
            const int frames = PIXELS(gap) / max(kart->speed, DRIFT_SPEED);
            const int side =
                hazard->kind == ROLLER ? roller_side(hazard, frames) : hazard->spot.side;
            lane = lane_round(lane, side, kart->spot.side);
            lane += abs(kart->spot.side - side) < BERTH ? lane - kart->spot.side : 0; // a swerve
        }
    }
    return clamp(lane, -WIDEST_LANE, WIDEST_LANE);
}

static bool wants_item(const Racer *racer, const Kart *kart, Angle bend) {
    if (kart->item == TURBO) {
        return !kart->boost && !kart->drift && abs(bend) < DEGREES(15);
    }
    for (const Kart *other = racer->karts; other < racer->karts + KARTS; other++) {
        const int lead = other->spot.distance - kart->spot.distance;
        if (other->status == RACING &&
            (kart->item == OIL ? lead < -OIL_RANGE / 2 && lead > -OIL_RANGE
                               : lead > 0 && lead < ROCKET_RANGE)) {
            return true;
        }
    }
    return false;
}

// The button that brings the wheel nearest to where it should be.
static Buttons steer_for(const Kart *kart, int wheel) {
    const int miss = clamp(wheel, -FULL_LOCK, FULL_LOCK) - kart->wheel;
    const int way = abs(wheel) < FULL_LOCK / 12 || miss * wheel < 0 ? 0 : sign(wheel);
    return way < 0 ? BUTTON_LEFT : way ? BUTTON_RIGHT : 0;
}

// The better the driver, the more of a lap's stretches it drifts on.
static bool dares_drift(const Kart *kart, int skill) {
    const unsigned stretch = (unsigned)kart->spot.distance / STRETCH + (unsigned)skill;
    return (int)(stretch * 43 % (100 - FIRST_DRIFT)) < skill - FIRST_DRIFT;
}

static Buttons drive(const Racer *racer, const Kart *kart, int skill) {
    if (racer->phase == COUNTDOWN) {
        const bool waits = skill >= SHARP_START && racer->phase_clock < START_TIME - GAS_BEFORE_GO;
        return waits ? 0 : GAS;
    }
    const Route *route = &racer->route;
    const int look = LOOK_AHEAD + whole(max(kart->speed, 0) * LOOK_FRAMES);
    Spot aim = kart->spot;
    route_advance(route, &aim, look);
    const int habit = ((int)(kart - racer->karts + 1) % 3 - 1) * HABIT;
    const int lane = route->legs[aim.leg].lane;
    aim.side = choose_lane(racer, kart, lane ? lane : habit);
    const MapPoint at = route_point(route, &aim);
    const Angle off = shortest(
        vector_angle((Vector){at.x - whole(kart->at.x), at.y - whole(kart->at.y)}) - kart->course);
    route_advance(route, &aim, BEND_AHEAD);
    const Angle bend = shortest(route->legs[aim.leg].heading - kart->course);

    // The rate of turning that reaches the aim in an arc; and more until the tyres have taken it
    // up.
    const int arc = off * (max(kart->speed, DRIFT_SPEED) >> 8) / (look * 128);
    const int slip = shortest(kart->heading - kart->course);
    const int rate = arc + (arc * (kart->drift ? 9 : 3) - slip) / 8;

    const bool lifts = kart->speed > SLOWEST + (TOP_SPEED - SLOWEST) * skill / 100 ||
                       (abs(off) > LIFT_AT && kart->speed > DRIFT_SPEED);
    Buttons buttons = lifts ? 0 : GAS;
    if (kart->item && !(kart->input.held & USE_ITEM) && wants_item(racer, kart, bend)) {
        buttons |= USE_ITEM;
    }
    if (kart->drift && arc * kart->drift > DRIFT_UNTIL) {
        return buttons | DRIFT |
               steer_for(kart, (rate - kart->drift * DRIFT_RATE) * FULL_LOCK / DRIFT_TRIM);
    }
    if (!kart->drift && abs(arc) > DRIFT_FROM && bend * sign(arc) > DRIFT_BEND &&
        kart->speed > DRIFT_SPEED && dares_drift(kart, skill)) {
        return buttons | DRIFT | (arc < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    return buttons | steer_for(kart, rate * FULL_LOCK / TURN_RATE);
}

Buttons rival_buttons(const Racer *racer, int kart) {
    const bool is_done = racer->karts[kart].status == FINISHED;
    const int skill = is_done ? PARADE_SKILL : rival_skill(racer, kart);
    return drive(racer, &racer->karts[kart], skill) & (is_done ? ~USE_ITEM : ~0);
}

Buttons racer_autoplay(const Racer *racer) {
    return drive(racer, &racer->karts[0], 100);
}

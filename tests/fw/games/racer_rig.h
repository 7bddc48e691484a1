// What the racer's tests share.
#pragma once

#include "cartridges/racer/racer.h"
#include "support/rig_flow.h"

enum { CLOVER_PARK, CORAL_BAY, THE_KNOCKOUT, FROST_PASS, THE_DUEL, WHITEOUT, THE_FINALE };
enum { LONGEST_RACE = SECONDS(170) };

static Racer racer;
static Kart *const own = &racer.karts[0];

static void line_up(int level) {
    rig_start(&racer_game, &racer, 1);
    rig_skip_to(level);
    rig_hold(0, 1);
}

static void wait_for_go(void) {
    rig_hold(0, START_TIME - racer.phase_clock);
    assert_int_equal(racer.phase, UNDER_WAY);
}

static void begin(int level) {
    line_up(level);
    wait_for_go();
}

static void begin_for_two(int level) {
    line_up(level);
    rig_hold_both(0, BUTTON_START, 1);
    wait_for_go();
}

static void put(int number, int distance, int side, Fixed speed) {
    Kart *kart = &racer.karts[number];
    kart_put(kart, &racer.route, route_spot(&racer.route, distance, side));
    kart->speed = speed;
    kart->laps = max(kart->spot.lap, 0);
}

// With no rival, crate or hazard, at the start of the first straight.
static void begin_alone(int level, Fixed speed) {
    begin(level);
    for (int i = 1; i < KARTS; i++) {
        racer.karts[i].status = ABSENT;
    }
    for (int i = 0; i < MOST_HAZARDS; i++) {
        racer.hazards[i].kind = NO_ITEM;
    }
    racer.crate_count = 0;
    put(0, -240, 44, speed);
}

// The first distance at which a lane has that surface.
static int find_surface(int surface, int side) {
    for (int distance = 0; distance < racer.route.length; distance++) {
        const Spot spot = route_spot(&racer.route, distance, side);
        const MapPoint at = route_point(&racer.route, &spot);
        if (surface_at(&racer.route, at.x, at.y) == surface) {
            return distance;
        }
    }
    fail();
    return 0;
}

// Returns the events of the player's kart meanwhile.
static unsigned drive_for(Buttons buttons, int frames) {
    unsigned events = 0;
    while (frames--) {
        rig_hold(buttons, 1);
        events |= own->events;
    }
    return events;
}

// Sends a kart over the line, to end that many laps.
static void cross_line(int number, int laps) {
    put(number, laps * racer.route.length - 2, 20 * number - 50, TOP_SPEED);
    rig_hold_both(GAS, GAS, 2);
}

static void finish_in(int place) {
    for (int i = 1; i < place; i++) {
        cross_line(KARTS - i, racer.race->laps);
    }
    cross_line(0, racer.race->laps);
}

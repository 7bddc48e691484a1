// What karts do to each other: they bump, and they tow.
#include "racer.h"

enum {
    KART_SIZE = 21,
    KART_HEIGHT = PIXELS(14),
    SHOVE = PER_SECOND(24), // apart, beside the bounce
    TOW_REACH = 110,        // behind a kart
    TOW_WIDTH = 15,         // to each side
    TOW_SPEED = PER_SECOND(190),
    TOW_TIME = MILLISECONDS(1300),
    TOW_BOOST = MILLISECONDS(450),
};

// In 256ths of a pixel a frame, times the length of (east, south).
static int speed_along(const Kart *kart, int east, int south) {
    return ((kart->drive.x + kart->knock.x) >> 8) * east +
           ((kart->drive.y + kart->knock.y) >> 8) * south;
}

static void bump(Kart *one, Kart *other, int east, int south) {
    east += !east && !south;
    const int apart = max(abs(east), abs(south)) + min(abs(east), abs(south)) / 2;
    const int closing = (speed_along(one, east, south) - speed_along(other, east, south)) / apart;
    if (closing < -(SHOVE >> 8)) {
        return;
    }
    const Fixed push = (max(closing, 0) * 256 * 5 / 8 + SHOVE) / apart;
    one->knock = (Vector){one->knock.x - east * push, one->knock.y - south * push};
    other->knock = (Vector){other->knock.x + east * push, other->knock.y + south * push};
    if (closing > SHOVE >> 8) {
        one->events |= BUMPED;
        other->events |= BUMPED;
    }
}

void karts_meet(Kart karts[KARTS]) {
    unsigned towed = 0;
    for (int i = 0; i < KARTS; i++) {
        Kart *one = &karts[i];
        for (int j = is_on_track(one) ? i + 1 : KARTS; j < KARTS; j++) {
            Kart *other = &karts[j];
            const int east = whole(other->at.x - one->at.x), south = whole(other->at.y - one->at.y);
            const int square = east * east + south * south;
            if (square >= TOW_REACH * TOW_REACH || !is_on_track(other)) {
                continue;
            }
            const int lead = other->spot.distance - one->spot.distance;
            if (square < KART_SIZE * KART_SIZE && abs(one->height - other->height) < KART_HEIGHT) {
                bump(one, other, east, south);
            } else if (abs(lead) < TOW_REACH &&
                       abs(one->spot.side - other->spot.side) < TOW_WIDTH) {
                towed |= 1u << (lead > 0 ? i : j);
            }
        }
        const bool is_towed = towed >> i & 1 && one->speed > TOW_SPEED && !one->boost;
        one->tow = is_towed ? one->tow + 1 : max(one->tow - 2, 0);
        if (one->tow == TOW_TIME) {
            one->tow = 0;
            kart_boost(one, TOW_BOOST);
        }
    }
}

// The middle of the road, from the polygon of class `route` in a track's map. Laps, places, drivers
// and rockets all go by it.
#include "racer.h"

enum {
    PAD_LANE = 16,  // pads and puddles lie this far to one side
    WIDE_LANE = 42, // which passes them
    BEND_LANE = 26, // on the inside
};

static int next_leg(const Route *route, int leg) {
    return leg + 1 == route->count ? 0 : leg + 1;
}

static int last_leg(const Route *route, int leg) {
    return (leg ? leg : route->count) - 1;
}

MapPoint route_point(const Route *route, const Spot *spot) {
    const Leg *leg = &route->legs[spot->leg];
    return (MapPoint){
        (int16_t)(leg->x + ((spot->along * leg->way_x - spot->side * leg->way_y) >> UNIT_BITS)),
        (int16_t)(leg->y + ((spot->along * leg->way_y + spot->side * leg->way_x) >> UNIT_BITS))};
}

// Onto a pad, or round mud and ice; otherwise 0.
static int lane_for_surfaces(const Route *route, int leg) {
    for (int i = 0; i < 4; i++) {
        const int side = i & 1 ? PAD_LANE : -PAD_LANE;
        const int along = route->legs[leg].length * (i & 2 ? 3 : 1) / 4;
        const MapPoint at = route_point(route, &(Spot){leg, along, .side = side});
        const int surface = surface_at(route, at.x, at.y);
        if (surface == RACER_PAD || surface == RACER_MUD) {
            return surface == RACER_PAD ? side : -sign(side) * (PAD_LANE + 8);
        }
        if (surface == RACER_ICE) {
            return WIDE_LANE;
        }
    }
    return 0;
}

static void choose_lanes(Route *route) {
    for (int i = 0; i < route->count; i++) {
        const int before = last_leg(route, i), after = next_leg(route, i);
        const Angle bend = shortest(route->legs[after].heading - route->legs[before].heading);
        int lane = lane_for_surfaces(route, i);
        lane = lane ? lane : lane_for_surfaces(route, after);
        lane = lane ? lane : lane_for_surfaces(route, before);
        route->legs[i].lane =
            (int16_t)(lane ? lane : clamp(bend * BEND_LANE / DEGREES(40), -BEND_LANE, BEND_LANE));
    }
}

void route_build(Route *route, const Map *map, bool is_reversed) {
    const MapDetails *polygon = racer_details_of(map_object(map, RACER_ROUTE, 0));
    const int count = min(polygon->point_count, MOST_LEGS);
    route->count = count;
    route->length = 0;
    route->grid = &map->grid;
    for (int i = 0; i < count; i++) {
        const MapPoint from = polygon->points[is_reversed ? (count - i) % count : i];
        const MapPoint to = polygon->points[is_reversed ? count - i - 1 : (i + 1) % count];
        const int east = to.x - from.x, south = to.y - from.y;
        const Angle heading = vector_angle((Vector){east, south});
        const Vector way = angle_vector(heading, 1 << UNIT_BITS);
        const int length = (east * way.x + south * way.y + (1 << UNIT_BITS) / 2) >> UNIT_BITS;
        route->legs[i] = (Leg){from.x,
                               from.y,
                               (int16_t)way.x,
                               (int16_t)way.y,
                               (int16_t)route->length,
                               (int16_t)length,
                               .heading = (int16_t)heading};
        route->length += length;
    }
    choose_lanes(route);
}

void route_advance(const Route *route, Spot *spot, int pixels) {
    int leg = spot->leg, along = spot->along + pixels;
    while (along >= route->legs[leg].length) {
        along -= route->legs[leg].length;
        leg = next_leg(route, leg);
        spot->lap += leg == 0;
    }
    while (along < 0) {
        spot->lap -= leg == 0;
        leg = last_leg(route, leg);
        along += route->legs[leg].length;
    }
    spot->leg = leg;
    spot->along = along;
    spot->distance += pixels;
}

Spot route_spot(const Route *route, int distance, int side) {
    Spot spot = {.side = side};
    route_advance(route, &spot, distance);
    return spot;
}

static int along_leg(const Leg *leg, int x, int y) {
    return ((x - leg->x) * leg->way_x + (y - leg->y) * leg->way_y) >> UNIT_BITS;
}

static int beside_leg(const Leg *leg, int x, int y) {
    return ((y - leg->y) * leg->way_x - (x - leg->x) * leg->way_y) >> UNIT_BITS;
}

Spot route_find(const Route *route, int x, int y) {
    Spot best = {.side = GROUND_WIDTH};
    for (int i = 0; i < route->count; i++) {
        const Leg *leg = &route->legs[i];
        const int along = along_leg(leg, x, y), side = beside_leg(leg, x, y);
        if (along >= 0 && along <= leg->length && abs(side) < abs(best.side)) {
            best = route_spot(route, leg->start + along, side);
        }
    }
    return best;
}

// It moves by a leg at most, so that no short cut and no crossing can skip a part of the lap.
void route_follow(const Route *route, Spot *spot, int x, int y) {
    const Leg *leg = &route->legs[spot->leg];
    int along = along_leg(leg, x, y);
    if (along >= leg->length) {
        spot->leg = next_leg(route, spot->leg);
        spot->lap += spot->leg == 0;
        leg = &route->legs[spot->leg];
        along = along_leg(leg, x, y);
    } else if (along < 0) {
        const int before = last_leg(route, spot->leg);
        const int back = along_leg(&route->legs[before], x, y);
        if (back < route->legs[before].length) {
            spot->lap -= spot->leg == 0;
            spot->leg = before;
            leg = &route->legs[before];
            along = back;
        }
    }
    spot->along = clamp(along, 0, leg->length - 1);
    spot->side = beside_leg(leg, x, y);
    spot->distance = spot->lap * route->length + leg->start + spot->along;
}

int route_gap(const Route *route, const Spot *from, const Spot *to) {
    const int gap = to->distance - from->distance - (to->lap - from->lap) * route->length;
    return 2 * abs(gap) < route->length ? gap : gap - sign(gap) * route->length;
}

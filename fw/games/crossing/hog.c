// How a hedgehog moves, and what the field does to it.
#include "crossing.h"

#define ICE_GRIP PER_SECOND_SQUARED(280)

enum {
    // In sixteenths of the usual speed.
    WHEAT_SPEED = 11,

    // From its middle, to what hits it and what bears it. On a line it is in both lanes.
    HIT_REACH = 3,
    FOOT_REACH = 6,

    FOOTSTEP_TIME = MILLISECONDS(140),
    BELL_TIME = MILLISECONDS(270),
};

// The row that bears it, or NULL in open water.
static const Row *footing(const Field *field, const Hog *hog, int care) {
    static const int8_t feet[] = {0, -FOOT_REACH, FOOT_REACH};
    for (int i = 0; i < COUNT_OF(feet); i++) {
        const Row *row = row_at(field, whole(hog->at.y) + feet[i]);
        if (row->ground != WATER || row_covers(field, row, whole(hog->at.x), FOOT_REACH - care)) {
            return row;
        }
    }
    return NULL;
}

// A burrow may shut on it, and then it is free to walk out.
static void step_to(const Field *field, Hog *hog, Fixed x, Fixed y) {
    x = clamp(x, PIXELS(FIELD_LEFT), PIXELS(FIELD_RIGHT));
    y = clamp(y, PIXELS(field->camera + FIELD_TOP), PIXELS(field->camera + FIELD_BOTTOM));
    if (!field_blocks(field, whole(x), whole(y)) ||
        field_blocks(field, whole(hog->at.x), whole(hog->at.y))) {
        hog->at = (Vector){x, y};
    }
}

void hog_move(const Field *field, Hog *hog, int way_x, int way_y, int frames) {
    const Row *row = footing(field, hog, 0);
    const Ground ground = row ? row->ground : GRASS;
    const int share = ground == WHEAT ? WHEAT_SPEED : 16;
    const Fixed speed = (way_x && way_y ? HOG_SPEED / 100 * 71 : HOG_SPEED) * share / 16;
    const Fixed grip = ground == ICE ? ICE_GRIP * frames : 4 * HOG_SPEED;
    const Fixed drift =
        ground >= WATER ? row->speed * field->pace * (FIXED_ONE / 16 / USUAL_PACE) : 0;
    hog->speed.x = approach(hog->speed.x, way_x * speed, grip);
    hog->speed.y = approach(hog->speed.y, way_y * speed, grip);
    step_to(field, hog, hog->at.x + (hog->speed.x + drift) * frames, hog->at.y);
    step_to(field, hog, hog->at.x, hog->at.y + hog->speed.y * frames);
}

Doing hog_fate(const Field *field, const Hog *hog, int care) {
    for (int side = -HIT_REACH; side <= HIT_REACH; side += 2 * HIT_REACH) {
        const Row *row = row_at(field, whole(hog->at.y) + side);
        if (row->kind && row->kind < LOG &&
            row_covers(field, row, whole(hog->at.x), HIT_REACH + care)) {
            return row->kind >= BALE ? FLATTENED : TUMBLING;
        }
    }
    return footing(field, hog, care) ? WALKING : SINKING;
}

static void listen_for_a_train(Crossing *game, const Row *row) {
    if (row->kind == TRAIN && game->round.frame % BELL_TIME == 0) {
        Thing train;
        thing_near(&train, &game->field, row,
                   row->speed < 0 ? 3 * VIDEO_WIDTH / 2 : -VIDEO_WIDTH / 2);
        if (is_due(&train, warning_lead(&game->field, row))) {
            round_cue(&game->round, &crossing_bell);
        }
    }
}

void hog_control(Crossing *game, Hog *hog, const Input *input) {
    const int way_x = input_x(input), way_y = input_y(input);
    const Vector from = hog->at;
    hog_move(&game->field, hog, way_x, way_y, 1);
    if (!(way_x && hog->at.x != from.x) && !(way_y && hog->at.y != from.y)) {
        hog->steps = 0;
    } else {
        hog->heading_x = way_x;
        hog->heading_y = way_y;
        if (hog->steps++ % FOOTSTEP_TIME == 0) {
            round_cue(&game->round, &crossing_step);
        }
    }
    const Row *row = row_at(&game->field, whole(hog->at.y));
    if (row < row_at(&game->field, whole(from.y)) && is_verge(row)) {
        round_cue(&game->round, &crossing_safe);
    }
    listen_for_a_train(game, row - 1);
}

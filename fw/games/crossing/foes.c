// What hunts the hedgehogs: the owl when the bonus has run out, the combines, and the Road Hog.
#include "crossing.h"

#define OWL_SPEED PER_SECOND(60)
#define OWL_SPEEDS_UP PER_SECOND_SQUARED(25)
#define OWL_CLIMB PER_SECOND(300)
#define COMBINES_SPEED PER_SECOND(52)
#define COMBINES_REVERSE PER_SECOND(120)
#define BOSS_STEERS PER_SECOND(240)
#define BOSS_SPEED PER_SECOND(720) // with his last tyre; each other one slows him by:
#define BOSS_EASE PER_SECOND(40)

enum {
    OWL_REACH = 14,
    OWL_PERCH = -40,    // above the screen
    COMBINES_LAG = 466, // the lowest that their blades are on the screen
    BOSS_LAIR = -34,    // his middle, from the edge of the screen: only his bumper shows
    BOSS_GONE = -80,
    BOSS_REACH_X = 60,
    HEAD_START = SECONDS(3), // before the combines or the Road Hog move
    REEL_TIME = MILLISECONDS(700),
    PUNCTURE_POINTS = 100,
    FIRST_CONKER_ROW = 3,
    LAST_CONKER_ROW = 12,
};

static bool is_near(Vector a, Vector b, int reach_x, int reach_y) {
    return abs(a.x - b.x) < PIXELS(reach_x) && abs(a.y - b.y) < PIXELS(reach_y);
}

// They take turns, if there are two.
static const Hog *prey(const Crossing *game, bool second) {
    return &game->hogs[game->hogs[second].doing == WALKING ? second
                                                           : game->hogs[1].doing == WALKING];
}

static void owl_hunt(Crossing *game) {
    const Fixed perch = PIXELS(game->field.camera + OWL_PERCH);
    if (game->bonus_left) {
        game->owl.y = game->owl_clock ? game->owl.y - OWL_CLIMB : perch;
        game->owl_clock *= game->owl.y > perch;
        return;
    }
    if (game->owl_clock++ % SECONDS(2) == 0) {
        round_cue(&game->round, &crossing_hoot);
    }
    const Vector way = step_toward(game->owl, prey(game, game->trips % 2)->at,
                                   OWL_SPEED + OWL_SPEEDS_UP * game->owl_clock);
    game->owl.x += way.x;
    game->owl.y += way.y;
}

static void combines_advance(Crossing *game) {
    const Fixed step =
        game->mourning ? COMBINES_REVERSE : -COMBINES_SPEED / USUAL_PACE * game->field.pace;
    game->combines_y = clamp(game->combines_y + step, PIXELS(FIELD_TOP),
                             PIXELS(game->field.camera + COMBINES_LAG));
}

static void drop_conker(Crossing *game) {
    game->conker_row = random_between(&game->round.random, FIRST_CONKER_ROW, LAST_CONKER_ROW);
    place_treat(game, game->conker_row);
}

static void puncture(Crossing *game) {
    game->treats[game->conker_row] = 0;
    game->boss.hurt = REEL_TIME;
    game->round.shake = 24;
    game->bonus_left = SECONDS(game->field.place->seconds);
    earn(game, PUNCTURE_POINTS);
    show_and_sound(game, game->boss.at, &fireworks, &crossing_bang);
    if (--game->wanted) {
        drop_conker(game);
    } else {
        stage_clear(&game->round);
    }
}

static void boss_charge(Crossing *game) {
    Boss *boss = &game->boss;
    boss->at.x += boss->way * (BOSS_SPEED - BOSS_EASE * (game->wanted - 1)) >> !!boss->hurt;
    const Vector conker = {PIXELS(game->treats[game->conker_row]),
                           PIXELS(middle_of(game->conker_row))};
    if (!boss->hurt && is_near(boss->at, conker, BOSS_REACH_X, BOSS_REACH_Y)) {
        puncture(game);
    }
    if (boss->way * (whole(boss->at.x) - VIDEO_WIDTH / 2) > VIDEO_WIDTH / 2 - BOSS_GONE) {
        boss->way = -boss->way;
        boss->clock = 0;
    }
}

static void boss_drive(Crossing *game) {
    Boss *boss = &game->boss;
    boss->hurt -= boss->hurt > 0;
    if (boss->clock >= BOSS_CHARGES) {
        boss_charge(game);
    } else if (boss->clock >= BOSS_REVS) {
        boss->clock++;
    } else {
        const Fixed lair = PIXELS(boss->way > 0 ? BOSS_LAIR : VIDEO_WIDTH - BOSS_LAIR);
        boss->at.x = approach(boss->at.x, lair, BOSS_STEERS);
        boss->at.y = approach(boss->at.y, prey(game, boss->way < 0)->at.y, BOSS_STEERS);
        boss->clock = game->mourning ? 0 : boss->clock + 1;
        if (boss->clock == BOSS_REVS) {
            round_cue(&game->round, &crossing_rev);
        }
    }
}

void foes_start(Crossing *game) {
    game->owl.x = PIXELS(VIDEO_WIDTH / 2);
    game->combines_y = PIXELS(game->field.camera + COMBINES_LAG);
    game->boss.way = 1;
    game->boss.at.y = PIXELS(VIDEO_HEIGHT / 2);
    if (game->field.place->foe == ROAD_HOG) {
        game->wanted = TYRES;
        drop_conker(game);
    }
}

void foes_move(Crossing *game) {
    owl_hunt(game);
    if (game->round.act_clock < HEAD_START || !game->round.lives) {
        return;
    }
    if (game->field.place->foe == COMBINES) {
        combines_advance(game);
    } else if (game->field.place->foe == ROAD_HOG) {
        boss_drive(game);
    }
}

Doing foes_catch(const Crossing *game, const Hog *hog) {
    const Foe foe = game->field.place->foe;
    if (hog->clock < GRACE_TIME) {
        return WALKING;
    }
    if (!game->bonus_left && is_near(game->owl, hog->at, OWL_REACH, OWL_REACH)) {
        return CARRIED_OFF;
    }
    if (foe == ROAD_HOG && game->boss.clock >= BOSS_CHARGES &&
        is_near(game->boss.at, hog->at, BOSS_REACH_X, BOSS_REACH_Y)) {
        return FLATTENED;
    }
    return foe == COMBINES && hog->at.y >= game->combines_y ? TUMBLING : WALKING;
}

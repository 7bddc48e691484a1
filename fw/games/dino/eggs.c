// Where eggs lie, and what they pay.
#include "dino.h"

#define EGG_ODDS_IN 64
#define EGG_CLEARANCE 64 // a new egg is at least this far from the last
#define EGG_RUN 2        // pixels a frame, where eggs run

static const struct {
    int16_t points, odds;
} eggs[EGG_COLOURS] = {
    [BLUE_EGG] = {20, 30}, [GREEN_EGG] = {40, 15},   [PINK_EGG] = {60, 10},
    [GOLD_EGG] = {200, 8}, [RAINBOW_EGG] = {500, 1},
};

int egg_points(EggColour colour) {
    return eggs[colour].points;
}

void egg_start(Dino *dino) {
    const Ledge *ledge = &dino->room.ledges[1];
    dino->egg = (Egg){ledge->x + (ledge->width >> 1), ledge->y, BLUE_EGG, 1,
                      dino->room.stage->eggs_run * EGG_RUN};
}

// It keeps to its ledge, and between the walls.
void egg_move(Dino *dino) {
    Egg *egg = &dino->egg;
    const Ledge *ledge = &dino->room.ledges[egg->ledge];
    const int x = egg->x + egg->speed;
    egg->x = nearest_on(ledge, x, LEFT_WALL + EGG_WIDTH / 2);
    egg->y = ledge->y;
    egg->speed = egg->x == x ? egg->speed : -egg->speed;
}

static void lay_egg(Dino *dino) {
    Random *random = &dino->round.random;
    const Stage *stage = dino->room.stage;
    Egg *egg = &dino->egg;
    const Egg last = *egg;
    do {
        // Lava may cover the first ledge.
        egg->ledge = random_between(random, stage->sea == LAVA, stage->nests - 1);
        const Ledge *ledge = &dino->room.ledges[egg->ledge];
        egg->x = ledge->x + random_below(random, ledge->width);
        egg_move(dino);
    } while (egg->ledge == last.ledge && abs(egg->x - last.x) < EGG_CLEARANCE);

    int dice = random_below(random, EGG_ODDS_IN);
    for (egg->colour = BLUE_EGG; dice >= eggs[egg->colour].odds; egg->colour++) {
        dice -= eggs[egg->colour].odds;
    }
}

// From the second stage on, each egg is a flame to spit. Against the King, it is three.
void egg_collect(Dino *dino, const Player *player) {
    const Egg *egg = &dino->egg;
    const Mask shell = mask_of(&dino_egg, 0, egg->x - EGG_WIDTH / 2, egg->y - EGG_HEIGHT, false);
    if (!player_touches(player, &shell, 1)) {
        return;
    }
    reward(dino, egg_points(egg->colour), egg->x, egg->y - EGG_HEIGHT,
           egg->colour >= GOLD_EGG ? &dino_rainbow : &dino_collect);
    dino->fire += dino->round.level && dino->fire < MOST_FIRE;
    lay_egg(dino);
    if (dino->foes[0].kind == KING) {
        dino->fire = MOST_FIRE;
    } else {
        advance(dino);
    }
}

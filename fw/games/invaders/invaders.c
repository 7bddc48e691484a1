// The cannon, the saucer, and the course of a wave.
#include "invaders.h"

enum { WARBLE_TIME = MILLISECONDS(400), BLAST_TIME = MILLISECONDS(130) };
enum { FIREWORKS_Y = 310, FIREWORKS_REACH = 260 };

static const Burst flash = {&invaders_blast_burn, 1, 0, 0};
static const Burst debris = {&invaders_spark_fade, 7, PER_SECOND(220), PER_SECOND_SQUARED(300)};

void invaders_explode(Invaders *game, int x, int y, Tint tint) {
    particles_burst(&game->particles, &flash, x, y, 0);
    particles_burst(&game->particles, &debris, x, y, tint);
}

// Each stage begins with no shots in the air.
static void enter(Invaders *game, Stage stage) {
    game->stage = stage;
    game->clock = 0;
    game->laser.flying = false;
    for (int i = 0; i < MISSILES; i++) {
        game->missiles[i].flying = false;
    }
}

static void start_wave(Invaders *game) {
    enter(game, GETTING_READY);
    swarm_start(game);
    shields_start(game->shields);
    game->saucer.wait = SAUCER_WAIT;
    game->round.music = &invaders_theme;
}

void invaders_start(Invaders *game) {
    game->cannon_x = (VIDEO_WIDTH - CANNON_WIDTH) / 2;
    start_wave(game);
}

static void fly_saucer(Invaders *game) {
    Saucer *saucer = &game->saucer;
    if (saucer->direction) {
        saucer->x += saucer->direction * SAUCER_SPEED;
        if (saucer->x < -SAUCER_WIDTH || saucer->x > VIDEO_WIDTH) {
            saucer->direction = 0;
        } else if (game->clock % WARBLE_TIME == 0) {
            round_cue(&game->round, &invaders_warble);
        }
    } else if (--saucer->wait == 0) {
        const bool from_the_left = random_below(&game->round.random, 2);
        saucer->direction = from_the_left ? 1 : -1;
        saucer->x = from_the_left ? -SAUCER_WIDTH : VIDEO_WIDTH;
        saucer->wait = SAUCER_WAIT + random_below(&game->round.random, SAUCER_WAIT);
    }
}

static void fight(Invaders *game, const Input *input) {
    if (input->held & BUTTON_A) {
        shots_fire_laser(game);
    }
    swarm_march(game);
    fly_saucer(game);
    shots_drop_missile(game);
    if (shots_fly(game) || game->swarm.landed) {
        game->round.lives = game->swarm.landed ? 0 : game->round.lives - 1;
        round_cue(&game->round, &invaders_wreck);
        enter(game, WRECKED);
    } else if (!game->swarm.living) {
        game->round.music = NULL;
        game->saucer.direction = 0;
        round_cue(&game->round, &invaders_victory);
        enter(game, VICTORIOUS);
    }
}

// Sets off a run of explosions within `reach` beside and above a point: a wreck, or fireworks.
static void crackle(Invaders *game, int x, int y, int reach, Tint tint) {
    if (game->clock % BLAST_TIME == 1) {
        x += random_below(&game->round.random, 2 * reach) - reach;
        y -= random_below(&game->round.random, reach);
        invaders_explode(game, x, y, tint);
    }
}

static void burn(Invaders *game) {
    if (game->clock < WRECK_TIME / 2) {
        crackle(game, game->cannon_x + CANNON_WIDTH / 2, GROUND_Y - 4, CANNON_WIDTH / 2, AMBER);
    } else if (game->clock == WRECK_TIME && game->round.lives) {
        game->safe_frames = SAFE_TIME;
        enter(game, FIGHTING);
    } else if (game->clock == WRECK_TIME) {
        game->round.over = true;
    }
}

static void celebrate(Invaders *game) {
    if (game->clock < VICTORY_TIME - MILLISECONDS(500)) {
        crackle(game, VIDEO_WIDTH / 2, FIREWORKS_Y, FIREWORKS_REACH, (Tint)(game->clock % ROWS));
    } else if (game->clock == VICTORY_TIME) {
        round_next_level(&game->round);
        start_wave(game);
    }
}

void invaders_update(Invaders *game, const Input *input) {
    game->clock++;
    game->safe_frames -= game->safe_frames > 0;
    game->saucer.prize_frames -= game->saucer.prize_frames > 0;
    for (int i = 0; i < SHIELDS; i++) {
        game->shields[i].worn = false;
    }
    particles_update(&game->particles);

    if (game->stage == WRECKED) {
        burn(game);
        return;
    }
    game->cannon_x = clamp(game->cannon_x + input_x(input) * CANNON_SPEED, FIELD_LEFT,
                           FIELD_RIGHT - CANNON_WIDTH);
    if (game->stage == FIGHTING) {
        fight(game, input);
    } else if (game->stage == VICTORIOUS) {
        celebrate(game);
    } else if (game->clock == READY_TIME) {
        enter(game, FIGHTING);
    }
}

GAME(invaders, Invaders, .id = "invaders", .title = "Moon Swarm",
     .help = "A fires. Don't let them land!", .assets = &invaders_assets, .logo = &invaders_logo,
     .icon = &invaders_icon, .music = &invaders_theme, .lives = LIVES,
     .draw_title = invaders_draw_title);

// The course of a stage, the saucer, and the score.
#include "invaders.h"

enum { WARBLE_TIME = MILLISECONDS(400), THUNDER_TIME = SECONDS(6), BLAST_TIME = 8 };
enum { FIREWORKS_Y = 250, FIREWORKS_REACH = 280, SHOWN_POINTS = 5, TIDE = 60 };

static const Burst flash = {&invaders_blast_burn, 1, 0, 0};
static const Burst debris = {&invaders_spark_fade, 4, PER_SECOND(280), PER_SECOND_SQUARED(300)};

void invaders_explode(Invaders *game, int x, int y, Tint tint) {
    particles_burst(&game->particles, &flash, x, y, 0);
    particles_burst(&game->particles, &debris, x, y, tint);
}

// Sets off a run of explosions within `reach` beside and above a point: a wreck, or fireworks.
void invaders_crackle(Invaders *game, int x, int y, int reach) {
    if (game->clock % BLAST_TIME == 0) {
        const uint32_t dice = random_next(&game->particles.random);
        invaders_explode(game, x + ((int8_t)dice * reach >> 7),
                         y - ((uint8_t)(dice >> 8) * reach >> 9), dice % UNLIT);
    }
}

// Larger sums are shown where they were won.
void invaders_pay(Invaders *game, int points, int x, int y) {
    Round *round = &game->round;
    round_score(round, points);
    if (points >= SHOWN_POINTS) {
        game->prize.points = points;
        game->prize.frames = PRIZE_TIME;
        game->prize.x = x;
        game->prize.y = y;
    }
    if (round->score >= (game->lives_won + 1) * POINTS_FOR_A_LIFE && round->lives) {
        game->lives_won++;
        round->lives += round->lives < MOST_LIVES;
        round_cue(round, &engine_record);
    }
}

static void start_stage(Invaders *game) {
    const Stage stage = game->stage = stage_of(&game->round, &invaders_stages);
    const Wave *wave = game->wave = &waves[stage];
    game->clock = 0;
    game->saucer.wait = SAUCER_WAIT;
    game->ship.turrets = TURRETS;
    game->ship.fall_clock = 0;
    swarm_start(game);
    for (int i = 0; i < SHIELDS; i++) {
        shields_build(&game->shields, i, wave->shields >> i & 1);
    }
    game->round.music = wave->music;
}

void invaders_start(Invaders *game) {
    game->cannons[0].x = MIDDLE - CANNON_WIDTH / 2;
    start_stage(game);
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
    for (int i = 0; i < game->round.players; i++) {
        if (input[i].held & BUTTON_A && !game->cannons[i].wreck_frames) {
            cannon_fire(game, &game->cannons[i], &game->shots[MISSILES + i * LASERS]);
        }
    }
    if (game->stage == MOTHERSHIP) {
        mothership_fight(game);
    } else {
        fly_saucer(game);
        if (game->swarm.living <= LAST_FEW) {
            game->round.music = &invaders_danger;
        }
    }
    if (game->stage == DARK_SIDE && game->clock % THUNDER_TIME == 0) {
        game->flash_frames = FLASH_TIME;
        round_cue(&game->round, &invaders_crash);
    }
    if (game->wave->top) {
        flight_send_diver(game);
    } else {
        swarm_march(game);
    }
    shots_drop_missile(game);
    shots_fly(game);
}

// A swarm that flies comes in while the stage's name is up, and one that marches waits for it.
static void play(Invaders *game, const Input *input) {
    if (!game->swarm.living) {
        shots_clear(game);
        game->saucer.direction = 0;
        if (game->stage != MOTHERSHIP || !mothership_falls(game)) {
            stage_clear(&game->round);
        }
        return;
    }
    game->swarm.time++;
    game->shields.drift =
        game->stage == IRON_TIDE ? ZOOM * swing(2 * game->swarm.time, TIDE / ZOOM) : 0;
    if (game->wave->top) {
        flight_fly(game);
    }
    if (game->clock > READY_TIME && game->round.lives) {
        fight(game, input);
    }
}

void invaders_update(Invaders *game, const Input *input) {
    const StageAct act = stages_update(&game->round, &invaders_stages);
    game->clock++;
    game->shields.changed = 0;
    game->prize.frames -= game->prize.frames > 0;
    game->flash_frames -= game->flash_frames > 0;
    particles_update(&game->particles);
    if (act == STAGE_BEGINS) {
        start_stage(game);
    }

    for (int i = 0; i < game->round.players; i++) {
        cannon_drive(game, &game->cannons[i], &input[i]);
    }
    if (game->round.players == 1) {
        game->cannons[1].x = game->cannons[0].x;
        game->cannons[1].wreck_frames = game->cannons[0].wreck_frames;
        game->cannons[1].safe_frames = SAFE_TIME;
    }
    capsule_fall(game);

    if (act != STAGE_PLAYS) {
        invaders_crackle(game, MIDDLE, FIREWORKS_Y, FIREWORKS_REACH);
    } else if (!game->cannons[0].wreck_frames || !game->cannons[1].wreck_frames) {
        play(game, input); // while no cannon can fight, the swarm waits
    }
}

GAME(invaders, Invaders, .id = "invaders", .title = "Moon Swarm",
     .help = "A fires. Start on pad 2 joins.", .assets = &invaders_assets, .logo = &invaders_logo,
     .icon = &invaders_icon, .music = &invaders_theme, .lives = LIVES, .pads = SECOND_JOINS,
     .demo_y = 304, .stages = &invaders_stages, .draw_title = invaders_draw_title);

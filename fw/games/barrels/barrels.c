// The rules of lives, points and levels, and a frame of the game.
#include "barrels.h"

enum {
    FLARE_TIME = MILLISECONDS(500),
    OVERHEAD_ACROSS = 4, // a cat this near to being over a barrel has jumped it
    OVERHEAD_HEIGHT = 44,
    WALRUS_INSET = 6,
    DRUM_INSET = 10, // so that a barrel is hidden before it vanishes
};

static const Map *const layouts[LAYOUTS] = {&barrels_wharf, &barrels_gantry};

static const Burst dust = {&barrels_speck_dust, 2, PER_SECOND(50), PER_SECOND_SQUARED(-60)};
static const Burst embers = {&barrels_speck_spark, 5, PER_SECOND(70), PER_SECOND_SQUARED(-300)};
static const Burst sparkle = {&barrels_speck_spark, 8, PER_SECOND(150), PER_SECOND_SQUARED(200)};

static Box box_of(const MapObject *object) {
    return (Box){object->x, object->y, object->width, object->height};
}

static Box place_of(const Map *map, int kind) {
    return box_of(map_object(map, kind, 0));
}

int barrels_bonus(const Barrels *game) {
    return game->bonus_frames / (BONUS_TIME / BONUS_POINTS);
}

static void enter(Barrels *game, Stage stage) {
    game->stage = stage;
    game->clock = 0;
    game->round.music = stage <= STAGE_CLIMBING ? &barrels_theme : NULL;
}

static void start_life(Barrels *game) {
    const Box start = place_of(game->map, BARRELS_START);
    const Vector feet = {PIXELS(start.x + start.width / 2), PIXELS(start.y + start.height)};
    game->cat = (Cat){.mover = {.at = feet, .way = 1}};
    game->bonus_frames = BONUS_TIME;
    walrus_start(game);
    enter(game, STAGE_READY);
}

// Starts the level that the round has reached.
void barrels_start(Barrels *game) {
    game->map = layouts[game->round.level % LAYOUTS];
    game->walrus = place_of(game->map, BARRELS_WALRUS);
    game->drum = place_of(game->map, BARRELS_DRUM);
    game->prize = place_of(game->map, BARRELS_PRIZE);
    game->eaten = 0;
    start_life(game);
}

static void burst_at(Barrels *game, const Burst *burst, const Mover *mover, int above) {
    particles_burst(&game->particles, burst, whole(mover->at.x), whole(mover->at.y) - above, 0);
}

static void score(Barrels *game, int points, const Tune *sound) {
    round_score(&game->round, points);
    round_cue(&game->round, sound);
    game->cheer_points = points;
    game->cheer_frames = CHEER_TIME;
}

static void eat_fish(Barrels *game, const Box *cat) {
    bool ate = false, any_left = false;
    for (int i = 0; i < game->map->object_count; i++) {
        if (game->map->objects[i].kind != BARRELS_FISH || game->eaten >> i & 1) {
            continue;
        }
        const Box fish = box_of(&game->map->objects[i]);
        if (boxes_overlap(&fish, cat)) {
            game->eaten |= 1u << i;
            ate = true;
            score(game, FISH_POINTS, &barrels_gulp);
            particles_burst(&game->particles, &sparkle, fish.x + fish.width / 2, fish.y, 0);
        } else {
            any_left = true;
        }
    }
    if (ate && !any_left && game->round.lives < MOST_LIVES) {
        game->round.lives++;
        round_cue(&game->round, &engine_record);
    }
}

static bool is_jumping_over(const Cat *cat, const Barrel *barrel) {
    const int height = whole(barrel->mover.at.y - cat->mover.at.y);
    return cat->mover.footing == IN_AIR && barrel->mover.footing == ON_GIRDER && height > 0 &&
           height < OVERHEAD_HEIGHT &&
           abs(barrel->mover.at.x - cat->mover.at.x) <= PIXELS(OVERHEAD_ACROSS);
}

static void burn(Barrels *game, Barrel *barrel) {
    barrel->in_play = false;
    game->flare_frames = FLARE_TIME;
    burst_at(game, &embers, &barrel->mover, game->drum.height);
    round_cue(&game->round, &barrels_burn);
}

// Returns whether one of them hit the cat.
static bool roll_barrels(Barrels *game, const Box *cat) {
    const Box fire = box_inset(game->drum, DRUM_INSET);
    bool hit = false;
    for (Barrel *barrel = game->barrels; barrel < game->barrels + MOST_BARRELS; barrel++) {
        if (!barrel->in_play) {
            continue;
        }
        barrel->bounce -= barrel->bounce > 0;
        if (barrel_move(barrel, game) & MOVE_LANDED) {
            barrel->bounce = BOUNCE_TIME;
            burst_at(game, &dust, &barrel->mover, 0);
            round_cue(&game->round, &barrels_thud);
        }
        if (barrel_touches(barrel, &fire)) {
            burn(game, barrel);
        } else if (barrel_touches(barrel, cat)) {
            hit = true;
        } else if (!barrel->jumped && is_jumping_over(&game->cat, barrel)) {
            barrel->jumped = true;
            score(game, JUMP_POINTS, &barrels_cleared);
        }
    }
    return hit;
}

static void lose_life(Barrels *game) {
    game->round.lives--;
    burst_at(game, &sparkle, &game->cat.mover, BARREL_SIZE);
    round_cue(&game->round, &barrels_yowl);
    enter(game, STAGE_HURT);
}

static void win(Barrels *game) {
    round_score(&game->round, barrels_bonus(game));
    round_cue(&game->round, &barrels_fanfare);
    for (int i = 0; i < MOST_BARRELS; i++) {
        game->barrels[i].in_play = false;
    }
    enter(game, STAGE_WON);
}

static void climb(Barrels *game, const Input *input) {
    const Mover *mover = &game->cat.mover;
    const unsigned moves = cat_move(&game->cat, &game->map->grid, input);
    if (moves & (MOVE_JUMPED | MOVE_LANDED)) {
        burst_at(game, &dust, mover, 0);
    }
    if (moves & (MOVE_JUMPED | MOVE_LANDED | MOVE_STEPPED)) {
        round_cue(&game->round, moves & MOVE_JUMPED ? &barrels_jump : &barrels_step);
    }
    game->bonus_frames = max(game->bonus_frames - 1, 0);

    const Box cat = cat_box(&game->cat), walrus = box_inset(game->walrus, WALRUS_INSET);
    eat_fish(game, &cat);
    walrus_throw(game);
    if (mover->footing == ON_GIRDER && whole(mover->at.y) <= game->prize.y + game->prize.height) {
        win(game);
    } else if (roll_barrels(game, &cat) || boxes_overlap(&cat, &walrus) || moves & MOVE_FELL_FAR) {
        lose_life(game);
    }
}

// The cat runs to its prize by itself.
static void celebrate(Barrels *game) {
    const int x = game->prize.x + game->prize.width / 2, to_go = x - whole(game->cat.mover.at.x);
    const Input run = {.held = to_go > 1 ? BUTTON_RIGHT : to_go < -1 ? BUTTON_LEFT : 0};
    cat_move(&game->cat, &game->map->grid, &run);
    if (game->clock % 16 == 1) {
        particles_burst(&game->particles, &sparkle, x, game->prize.y, 0);
    }
}

void barrels_update(Barrels *game, const Input *input) {
    game->clock = min(game->clock + 1, BONUS_TIME);
    game->flare_frames = max(game->flare_frames - 1, 0);
    game->cheer_frames = max(game->cheer_frames - 1, 0);
    particles_update(&game->particles);

    switch (game->stage) {
    case STAGE_READY:
        if (game->clock == READY_TIME) {
            enter(game, STAGE_CLIMBING);
        }
        break;
    case STAGE_CLIMBING:
        climb(game, input);
        break;
    case STAGE_HURT:
        if (game->clock == HURT_TIME && game->round.lives) {
            start_life(game);
        }
        game->round.over = game->clock == HURT_TIME;
        break;
    case STAGE_WON:
        celebrate(game);
        if (game->clock == WIN_TIME) {
            round_next_level(&game->round);
            barrels_start(game);
        }
        break;
    }
}

GAME(barrels, Barrels, .id = "barrels", .title = "Wharf Cat",
     .help = "Climb to the top. A jumps barrels.", .assets = &barrels_assets, .logo = &barrels_logo,
     .icon = &barrels_icon, .music = &barrels_theme, .lives = FIRST_LIVES,
     .draw_title = barrels_draw_title);

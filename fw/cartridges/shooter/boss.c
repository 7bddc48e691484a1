// A boss is a body with parts that turn on joints. It is beaten when its body is.
#include "shooter.h"

enum { ENTRY_TIME = SECONDS(2), ENTRY_DISTANCE = 360, AIM_SPEED = DEGREES(1) };
enum { BREAK_EVERY = MILLISECONDS(170), BLAST_EVERY = MILLISECONDS(70) };

static int phase_of(const Foe *body) {
    return min(PHASES - 1, (body->kind->health - body->health) * PHASES / body->kind->health);
}

static void move_to(Foe *foe, Vector at) {
    foe->speed = (Vector){at.x - foe->at.x, at.y - foe->at.y};
    foe->at = at;
}

// It glides in, and then flies a figure of eight.
static void roam(Foe *body, const Boss *boss) {
    const int early = max(ENTRY_TIME - body->clock, 0);
    const Angle angle = body->clock % WHOLE_TURN * boss->pace;
    const Fixed away = early * early * (PIXELS(ENTRY_DISTANCE) / (ENTRY_TIME * ENTRY_TIME));
    move_to(body, (Vector){PIXELS(boss->x) + away + angle_vector(2 * angle, PIXELS(boss->roam_x)).y,
                           PIXELS(HOME_Y) + angle_vector(angle, PIXELS(boss->roam_y)).y});
}

static void turn_part(const Shooter *game, Foe *foe, const Part *part) {
    const Foe *parent = &game->foes[part->parent];
    const int clock = game->foes[0].clock % WHOLE_TURN;
    if (part->aims) {
        const Vector ship = nearest_ship(game, foe->at)->at;
        const Angle wanted = vector_angle((Vector){ship.x - foe->at.x, ship.y - foe->at.y});
        foe->angle += clamp((int16_t)(wanted - foe->angle), -AIM_SPEED, AIM_SPEED);
    } else {
        foe->angle = parent->angle + part->angle + part->spin * clock +
                     (part->sway ? sine(clock * 3 / 2 - part->lag, part->sway) : 0);
    }
    foe->way = angle_vector(foe->angle, FIXED_ONE);
    move_to(foe, (Vector){parent->at.x + PIXELS(part->x) + foe->way.x * part->reach,
                          parent->at.y + PIXELS(part->y) + foe->way.y * part->reach});
}

// A part falls with the one that holds it.
static void pose(Shooter *game, const Boss *boss) {
    roam(&game->foes[0], boss);
    for (int i = 0; i < boss->part_count; i++) {
        Foe *foe = &game->foes[1 + i];
        if (foe->kind && game->foes[boss->parts[i].parent].kind) {
            turn_part(game, foe, &boss->parts[i]);
        } else if (foe->kind) {
            foe_destroy(game, foe);
        }
    }
}

void boss_enter(Shooter *game) {
    const Boss *boss = stage_now(game)->boss;
    game->phase = 0;
    for (int i = 0; i <= boss->part_count; i++) {
        const Kind *kind = i ? boss->parts[i - 1].kind : &boss->body;
        game->foes[i] = (Foe){kind, .health = kind->health, .pays = true};
        if (i) { // the parts fire in turn
            game->foes[i].angle = boss->parts[i - 1].angle;
            game->foes[i].clock = kind->gun ? i * kind->gun->cycle / boss->part_count : 0;
        }
    }
    pose(game, boss);
}

void boss_fight(Shooter *game) {
    const Boss *boss = stage_now(game)->boss;
    const Foe *body = &game->foes[0];
    const int phase = phase_of(body);
    pose(game, boss);
    if (phase != game->phase) {
        game->phase = phase;
        game->round.shake = MILLISECONDS(400);
        flecks_fireball(game, body->at);
        round_cue(&game->round, &shooter_rage);
    }
    for (int i = 0; i < GUNS_AT_ONCE && boss->guns[phase][i] && body->clock > ENTRY_TIME; i++) {
        gun_work(game, boss->guns[phase][i], body);
    }
    if (phase && body->clock % (16 >> phase) == 0) {
        flecks_scatter(game, body->at, HOT_SPARK, 1, PER_SECOND(300));
    }
}

static void break_a_part(Shooter *game) {
    for (Foe *foe = game->foes + MOST_FOES - 1; foe > game->foes; foe--) {
        if (foe->kind) {
            foe->pays = false;
            foe_destroy(game, foe);
            return;
        }
    }
}

// It burns, loses its parts one by one, and bursts.
void boss_die(Shooter *game) {
    Foe *body = &game->foes[0];
    Random *random = &game->round.random;
    if (!body->kind) {
        return;
    }
    bullets_melt(game);
    game->round.shake = max(game->round.shake, 8);
    body->flash = game->clock % FLASH_TIME + 1;
    if (game->clock % BLAST_EVERY == 0) {
        const Vector at = {body->at.x + random_between(random, PIXELS(-56), PIXELS(56)),
                           body->at.y + random_between(random, PIXELS(-56), PIXELS(56))};
        flecks_explode(game, at, 0);
    }
    if (game->clock % BREAK_EVERY == 0) {
        break_a_part(game);
        round_cue(&game->round, &shooter_boom);
    }
    if (game->clock >= BOSS_DEATH_TIME) {
        game->fleck_count = 0;
        flecks_fireball(game, body->at);
        flecks_ring(game, body->at, BLAST, 20, PER_SECOND(520));
        foe_destroy(game, body);
        game->glare = FADE_FULL;
        game->round.shake = SECONDS(1);
        round_cue(&game->round, &shooter_shot_down);
    }
}

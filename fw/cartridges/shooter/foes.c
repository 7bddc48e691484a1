// How foes come, move, ram and die.
#include "shooter.h"

enum { OFFSTAGE = 48, GONE = 64 };
enum { HOVER_X = 520, HOVER_TIME = SECONDS(5), WEAVE_SPEED = PER_SECOND(150) };
enum { SWOOP_SPEED = PER_SECOND(130), SWOOP_TURN = PER_SECOND_SQUARED(260) };
enum { GRAVITY = PER_SECOND_SQUARED(330), LOW_LEAP = PER_SECOND(400), HIGH_LEAP = PER_SECOND(540) };
enum { SPLASH_TIME = MILLISECONDS(70) }; // into a leap
enum { DROP_RANGE = 170, FRAGMENTS = 3, POINTS_TO_A_GEM = 100, MOST_GEMS = 5 };

Foe *foe_add(Shooter *game, const Kind *kind, Vector at) {
    const int first = game->scene == FIGHT ? 1 + stage_now(game)->boss->part_count : 0;
    for (Foe *foe = game->foes + first; foe < game->foes + MOST_FOES; foe++) {
        if (!foe->kind) {
            *foe = (Foe){kind, at, {-kind->speed * PER_SECOND(1), 0}, .health = kind->health};
            if (kind->motion == BOUNCES) {
                foe->speed.y = random_between(&game->round.random, foe->speed.x, -foe->speed.x);
            }
            return foe;
        }
    }
    return NULL;
}

// Those that do not come from ahead wait behind an alert.
static void send(Shooter *game, const Kind *kind, int place) {
    Random *random = &game->round.random;
    Foe *foe = foe_add(game, kind, (Vector){PIXELS(VIDEO_WIDTH + OFFSTAGE), PIXELS(place)});
    if (!foe) {
        return;
    }
    foe->pays = true;
    foe->hangs = kind->motion == DROPS || (kind->motion == STANDS && place < HOME_Y);
    if (kind->motion == OVERTAKES) {
        foe->at.x = PIXELS(-OFFSTAGE);
        foe->speed.x = -foe->speed.x;
    } else if (kind->motion == LEAPS) {
        foe->at = (Vector){PIXELS(place + random_between(random, -24, 24)), PIXELS(VIDEO_HEIGHT)};
        foe->speed.y = -random_between(random, LOW_LEAP, HIGH_LEAP);
    } else if (kind->motion == WARPS) {
        foe->at.x = PIXELS(random_between(random, 340, 580));
    } else {
        return;
    }
    foe->clock = -ALERT_TIME;
    round_cue(&game->round, &shooter_alarm);
}

void foes_send(Shooter *game) {
    const Stage *stage = stage_now(game);
    for (const Wave *wave = stage->waves; wave < stage->waves + stage->wave_count; wave++) {
        const unsigned time = game->clock - wave->time;
        if (time < (unsigned)wave->count * wave->gap && time % wave->gap == 0) {
            send(game, wave->kind, wave->place + (int)(time / wave->gap) * wave->step);
        }
    }
}

// What a boss or another foe has launched pays nothing, as there is no end to those.
void foe_destroy(Shooter *game, Foe *foe) {
    const Foe dead = *foe;
    const Kind *kind = dead.kind;
    foe->kind = NULL;
    flecks_explode(game, dead.at, kind->radius);
    round_cue(&game->round, kind->points >= 300 ? &shooter_boom : &shooter_pop);
    game->round.shake = max(game->round.shake, kind->points >= 300 ? MILLISECONDS(200) : 0);
    if (!dead.pays) {
        return;
    }
    round_score(&game->round, kind->points);
    for (int i = min(kind->points / POINTS_TO_A_GEM, MOST_GEMS); i > 0; i--) {
        pickup_drop(game, dead.at, GEM);
    }
    if (kind->carries) {
        pickup_drop(game, dead.at, CAPSULE);
    }
    if (kind->last_gun) {
        gun_fire(game, kind->last_gun, &dead);
    }
    for (int i = 0; kind->splits_into && i < FRAGMENTS; i++) {
        Foe *fragment = foe_add(game, kind->splits_into, dead.at);
        if (fragment) {
            fragment->pays = true;
        }
    }
}

void foe_hurt(Shooter *game, Foe *foe, int damage) {
    if (foe->kind->health == ARMOUR || game->scene == VICTORY) {
        round_cue(&game->round, &shooter_clink);
        return;
    }
    const bool is_boss = has_boss(game) && foe == game->foes;
    if (is_boss) { // two ships do it two thirds of the harm each
        game->hurt += damage * (game->flying == PLAYERS ? 8 : 12);
        damage = game->hurt / 12;
        game->hurt %= 12;
    }
    foe->health = max(foe->health - damage, 0);
    foe->flash = foe->flash ? foe->flash : FLASH_TIME;
    round_cue(&game->round, &shooter_hit);
    if (!foe->health && !is_boss) {
        foe_destroy(game, foe);
    }
}

static void hover(Foe *foe) {
    const bool stays = foe->clock < HOVER_TIME &&
                       (foe->kind->motion == WARPS || foe->at.x < PIXELS(HOVER_X + OFFSTAGE));
    foe->speed.x =
        approach(foe->speed.x, stays ? 0 : -foe->kind->speed * PER_SECOND(1), PER_SECOND(3));
    foe->speed.y = sine(2 * foe->clock + 64, PER_SECOND(40));
}

static void ride_the_wall(const Shooter *game, Foe *foe) {
    const int height = foe->kind->look->sheet->height / 2 - 4;
    const Gap gap = gap_at(game, whole(foe->at.x) - WALL_SPEED);
    foe->speed.x = PIXELS(-WALL_SPEED);
    if (foe->kind->motion == DROPS &&
        (foe->speed.y || foe->at.x - nearest_ship(game, foe->at)->at.x < PIXELS(DROP_RANGE))) {
        foe->speed.y += GRAVITY;
    } else {
        foe->at.y = PIXELS(foe->hangs ? gap.roof + height : gap.floor - height);
    }
}

static void keep_off_the_walls(const Shooter *game, Foe *foe) {
    const Gap gap = gap_at(game, whole(foe->at.x));
    const int room = foe->kind->radius + 8;
    foe->at.y = clamp(foe->at.y, PIXELS(gap.roof + room), PIXELS(gap.floor - room));
}

static void move(const Shooter *game, Foe *foe) {
    switch (foe->kind->motion) {
    case WEAVES:
        foe->speed.y = sine(3 * foe->clock + 64, WEAVE_SPEED);
        break;
    case SWOOPS: {
        const Vector ship = nearest_ship(game, foe->at)->at;
        const Fixed climb = clamp((ship.y - foe->at.y) / 32, -SWOOP_SPEED, SWOOP_SPEED);
        foe->speed.y = approach(foe->speed.y, climb, foe->at.x > ship.x ? SWOOP_TURN : 0);
        break;
    }
    case BOUNCES:
        if (foe->speed.y < 0 ? foe->at.y < PIXELS(FIELD_TOP) : foe->at.y > PIXELS(FIELD_BOTTOM)) {
            foe->speed.y = -foe->speed.y;
        }
        break;
    case HOVERS:
    case WARPS:
        hover(foe);
        break;
    case LEAPS:
        foe->speed.y += GRAVITY;
        break;
    case STANDS:
    case DROPS:
        ride_the_wall(game, foe);
        break;
    default:
        break;
    }
    foe->at.x += foe->speed.x;
    foe->at.y += foe->speed.y;
    if (foe->kind->motion < STANDS && !stage_now(game)->view->front) {
        keep_off_the_walls(game, foe);
    }
}

static bool has_landed(const Shooter *game, const Foe *foe) {
    return foe->kind->motion == DROPS && whole(foe->at.y) > gap_at(game, whole(foe->at.x)).floor;
}

static bool has_gone(const Foe *foe) {
    return (unsigned)(whole(foe->at.x) + GONE) > VIDEO_WIDTH + 2 * GONE ||
           (unsigned)(whole(foe->at.y) + GONE) > VIDEO_HEIGHT + 2 * GONE;
}

static void ram(Shooter *game, const Foe *foe) {
    const int reach = foe->kind->radius + SHIP_RADIUS;
    for (Ship *ship = game->ships; ship < game->ships + game->flying; ship++) {
        const int x = whole(foe->at.x - ship->at.x), y = whole(foe->at.y - ship->at.y);
        if (x * x + y * y < reach * reach) {
            ship_hit(game, ship);
        }
    }
}

void foes_update(Shooter *game) {
    for (Foe *foe = game->foes; foe < game->foes + MOST_FOES; foe++) {
        if (!foe->kind || ++foe->clock < 0 || game->scene == VICTORY) {
            continue;
        }
        foe->flash -= foe->flash > 0;
        if (foe->kind->motion == LEAPS && foe->clock == SPLASH_TIME) {
            flecks_scatter(game, foe->at, foe->kind->health ? COLD_SPARK : HOT_SPARK, 6,
                           PER_SECOND(140));
        }
        if (foe->kind->motion != JOINTED) {
            move(game, foe);
            if (has_gone(foe)) {
                foe->kind = NULL;
                continue;
            }
            if (has_landed(game, foe)) {
                foe->pays = false;
                foe_destroy(game, foe);
                continue;
            }
        }
        if (foe->kind->gun) {
            gun_work(game, foe->kind->gun, foe);
        }
        ram(game, foe);
    }
}

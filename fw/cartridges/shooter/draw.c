// Everything that flies, from the back to the front.
#include "shooter.h"

// The rest of the 512 sprites are for the pause notice. Motes, and then flecks, give way to keep
// within this, which also evens out the frames' cycles.
enum { SPRITE_BUDGET = 418, TURNED_SPRITES = 3, SHIP_SPRITES = 3 };
enum { ALERT_INSET = 20, SHIELD_BLINKS_AT = MILLISECONDS(600) };

static inline void draw_centred(const Sheet *sheet, int frame, int x, int y, Style style) {
    draw_sprite(sheet, frame, x - sheet->width / 2, y - sheet->height / 2, style);
}

static void draw_craft(int player, int x, int y, int bank, unsigned clock) {
    draw_sprite(&shooter_jet, clock / 2 % 4, x - 60, y - 7, ADDITIVE);
    draw_centred(&shooter_ship, 1 + bank / (FULL_BANK / 2 + 1), x, y, RECOLOUR(player));
}

static void draw_ship(const Shooter *game, int player) {
    const Ship *ship = &game->ships[player];
    if (ship->down > ARRIVAL_TIME || !game->round.lives) {
        return;
    }
    const int x = whole(ship->at.x) - ship->down * ship->down / 3, y = whole(ship->at.y);
    const unsigned clock = game->round.frame;
    draw_craft(player, x, y, ship->bank, clock);
    if (ship->shield > SHIELD_BLINKS_AT || ship->shield & 4) {
        draw_centred(&shooter_shield, 0, x, y, ADDITIVE | (clock & 4 ? FLIP_X : 0));
    }
}

// White for a moment, and never for long, however fast the hits come.
static Style hurt_style(const Foe *foe) {
    return foe->flash == FLASH_TIME ? FLASH : 0;
}

static void draw_foe(const Foe *foe) {
    const Kind *kind = foe->kind;
    const int x = whole(foe->at.x), y = whole(foe->at.y);
    if (foe->clock < 0) {
        draw_centred(&shooter_alert, foe->clock >> 2 & 1, max(x, ALERT_INSET),
                     min(y, VIDEO_HEIGHT - ALERT_INSET), 0);
        return;
    }
    if (kind->tumbles) {
        draw_turned(kind->look->sheet, 0, x, y, x * DEGREES(1), FIXED_ONE, hurt_style(foe));
        return;
    }
    const int frame = kind->tilts ? 1 + clamp(foe->speed.y / abs(foe->speed.x / 2), -1, 1)
                                  : animation_frame(kind->look, foe->clock);
    const Style flips = (kind->motion == OVERTAKES ? FLIP_X : 0) |
                        (kind->motion == STANDS && foe->hangs ? FLIP_Y : 0);
    draw_centred(kind->look->sheet, frame, x, y, flips | hurt_style(foe));
}

// So large a thing would dazzle in white, and glows instead.
static void draw_body(const Foe *body) {
    const Sheet *sheet = body->kind->look->sheet;
    draw_centred(sheet, 0, whole(body->at.x), whole(body->at.y), 0);
    if (body->flash > FLASH_TIME - 3) {
        draw_centred(sheet, 0, whole(body->at.x), whole(body->at.y), ADDITIVE);
    }
}

static void draw_parts(const Shooter *game, const Boss *boss, bool in_front) {
    for (int i = boss->part_count - 1; i >= 0; i--) {
        const Part *part = &boss->parts[i];
        const Foe *foe = &game->foes[1 + i];
        if (foe->kind && part->in_front == in_front) {
            draw_turned(foe->kind->look->sheet, 0, whole(foe->at.x - foe->way.x * part->overhang),
                        whole(foe->at.y - foe->way.y * part->overhang), foe->angle,
                        PIXELS(max(part->zoom, 1)),
                        hurt_style(foe) | (part->mirrored ? FLIP_Y : 0));
        }
    }
}

static void draw_foes(const Shooter *game) {
    const Foe *foe = game->foes;
    if (has_boss(game)) {
        const Boss *boss = stage_now(game)->boss;
        draw_parts(game, boss, false);
        draw_body(foe);
        draw_parts(game, boss, true);
        foe += 1 + boss->part_count;
    }
    for (; foe < game->foes + MOST_FOES; foe++) {
        if (foe->kind) {
            draw_foe(foe);
        }
    }
}

static void draw_shots(const Shooter *game) {
    for (const Speck *shot = game->shots; shot < game->shots + game->shot_count; shot++) {
        const int x = pixel(shot->x), y = pixel(shot->y);
        if (shot->look < LANCE_SHOT) {
            draw_centred(&shooter_fan, shot->look, x, y, shot->dy < 0 ? FLIP_Y : 0);
        } else if (shot->look < SEEKER_SHOT) {
            draw_centred(&shooter_lance, shot->look - LANCE_SHOT, x, y, 0);
        } else {
            draw_centred(&shooter_seeker, shot->age / 2 % 4, x, y, 0);
        }
    }
}

static void draw_pickups(const Shooter *game) {
    static const uint8_t turning[4] = {0, 1, 2, 1};
    for (const Speck *item = game->pickups; item < game->pickups + game->pickup_count; item++) {
        const bool is_gem = item->look == GEM;
        draw_centred(is_gem ? &shooter_gem : &shooter_capsule,
                     is_gem ? turning[item->age / 4 % 4] : capsule_weapon(item), pixel(item->x),
                     pixel(item->y), 0);
    }
}

static void draw_bullets(const Shooter *game) {
    enum { HALF = 8 };
    const Speck *end = game->bullets + game->bullet_count;
    if (game->melt) {
        const int frame = (MELT_TIME - game->melt) * 4 / MELT_TIME;
        for (const Speck *bullet = game->bullets; bullet < end; bullet++) {
            draw_sprite(&shooter_spark, frame, pixel(bullet->x) - HALF, pixel(bullet->y) - HALF, 0);
        }
        return;
    }
    const int pulse = game->round.frame / 4 % 2;
    for (const Speck *bullet = game->bullets; bullet < end; bullet++) {
        draw_sprite(&shooter_bullet, bullet->look + pulse, pixel(bullet->x) - HALF,
                    pixel(bullet->y) - HALF, 0);
    }
}

// At most this many sprites are neither motes nor flecks.
static int needed_sprites(const Shooter *game) {
    const Boss *boss = stage_now(game)->boss;
    int count = game->bullet_count + game->shot_count + game->pickup_count + hud_sprites(game) +
                game->flying * SHIP_SPRITES + has_boss(game) +
                (game->fireball.left ? TURNED_SPRITES : 0);
    for (int i = 0; i < MOST_FOES; i++) {
        if (game->foes[i].kind) { // a part of twice the size may need four boxes
            const bool is_part = has_boss(game) && i && i <= boss->part_count;
            const int boxes =
                is_part ? (boss->parts[i - 1].zoom ? 4 : 1) : game->foes[i].kind->tumbles;
            count += max(boxes * TURNED_SPRITES, 1);
        }
    }
    return count;
}

static void draw_formation(int ships, int x, int y, unsigned clock) {
    for (int player = ships - 1; player >= 0; player--) {
        const unsigned swing = 2 * clock + 70 * player;
        draw_craft(player, x - 76 * player + sine(clock + 90 * player, 14),
                   y + 34 * player + sine(swing, 12), sine(swing + 64, FULL_BANK - 2), clock);
    }
}

static void draw_ending(const Shooter *game) {
    const int clock = game->round.act_clock;
    scenery_draw_morning(clock);
    flecks_draw(game, game->fleck_count);
    draw_formation(game->flying, ramp(-60, 560, clock, SECONDS(14)), 300, clock);
}

static void draw_play(const Shooter *game) {
    const int spare = max(SPRITE_BUDGET - needed_sprites(game), 0);
    const int flecks = min(game->fleck_count, spare);
    scenery_draw(stage_now(game)->view, game->travel, game->round.frame, round_shaken(&game->round),
                 spare - flecks);
    draw_foes(game);
    draw_pickups(game);
    draw_shots(game);
    for (int player = game->flying - 1; player >= 0; player--) {
        draw_ship(game, player);
    }
    flecks_draw(game, flecks);
    draw_bullets(game);
    if (game->glare) {
        draw_fade(0xfff, game->glare * 3 / 4);
    }
}

void shooter_draw(const Shooter *game) {
    if (game->round.act == STAGE_ENDING) {
        draw_ending(game);
    } else {
        draw_play(game);
    }
    hud_draw(game);
    stages_draw(&game->round, &shooter_stages);
}

void shooter_draw_title(unsigned clock) {
    scenery_draw(&views[ECLIPSE], (int)clock, clock, 0, SPRITE_BUDGET);
    draw_formation(PLAYERS, 150, 250, clock);
}

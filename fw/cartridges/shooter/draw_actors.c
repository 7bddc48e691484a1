// Draws the ships, the foes and the bosses.
#include "draw.h"

enum { SHIP_SPRITES = 3, ALERT_INSET = 20, SHIELD_BLINKS_AT = MILLISECONDS(600) };

static void draw_craft(int player, int x, int y, int bank, unsigned clock) {
    draw_sprite(&shooter_jet, clock / 2 % 4, x - 60, y - 7, ADDITIVE);
    draw_centred(&shooter_ship, 1 + bank / (FULL_BANK / 2 + 1), x, y, RECOLOUR(player));
}

void draw_ship(const Shooter *game, int player) {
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

void draw_formation(int ships, int x, int y, unsigned clock) {
    for (int player = ships - 1; player >= 0; player--) {
        const unsigned swing = 2 * clock + 70 * player;
        draw_craft(player, x - 76 * player + sine(clock + 90 * player, 14),
                   y + 34 * player + sine(swing, 12), sine(swing + 64, FULL_BANK - 2), clock);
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

void draw_foes(const Shooter *game) {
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

// A part of twice the size may need four boxes, and a boss that glows is drawn twice.
int actor_sprites(const Shooter *game) {
    const Boss *boss = stage_now(game)->boss;
    const int parts = has_boss(game) ? boss->part_count : 0;
    int count = game->flying * SHIP_SPRITES + has_boss(game);
    for (int i = 0; i < MOST_FOES; i++) {
        const Kind *kind = game->foes[i].kind;
        if (kind && i && i <= parts) {
            count += TURNED_SPRITES * (boss->parts[i - 1].zoom ? 4 : 1);
        } else if (kind) {
            count += kind->tumbles ? TURNED_SPRITES : 1;
        }
    }
    return count;
}

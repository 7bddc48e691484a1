// The picture, from the back to the front, and the crowds in it.
#include "draw.h"

// The rest of the 512 sprites are for the pause notice, or at the end the initials. Motes, and then
// flecks, give way to keep within this, which also evens out the frames' cycles.
enum { SPRITE_BUDGET = 418, BUDGET_WHEN_OVER = 348 };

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
    return game->bullet_count + game->shot_count + game->pickup_count + hud_sprites(game) +
           actor_sprites(game) + (game->fireball.left ? TURNED_SPRITES : 0);
}

static void draw_ending(const Shooter *game) {
    const int clock = game->round.act_clock;
    scenery_draw_morning(clock);
    flecks_draw(game, game->fleck_count);
    draw_formation(game->flying, ramp(-60, 560, clock, SECONDS(14)), 300, clock);
}

static void draw_play(const Shooter *game) {
    const int budget = game->round.over ? BUDGET_WHEN_OVER : SPRITE_BUDGET;
    const int spare = max(budget - needed_sprites(game), 0);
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

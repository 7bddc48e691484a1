// The line at the top of the screen, and the warning of a boss.
#include "draw.h"

enum { TOP = 8, MIDDLE = VIDEO_WIDTH / 2, ICON = 16, SCORE_DIGITS = 6 };
enum { SCORE_X = 12, LIVES_X = 124, NOVAS_X = 172, WEAPONS_X = 596, WEAPON_WIDTH = 76 };
enum { GAUGE_X = 252, GAUGE_CELLS = 14, GAUGE_STEPS = 4, LONGEST_HEADING = 18 };
enum { LIFE_BADGE, NOVA_BADGE, POWER_BADGE };

int hud_sprites(const Shooter *game) {
    return SCORE_DIGITS + 2 + game->novas + game->flying * (1 + POWERS) +
           (game->scene == FIGHT ? GAUGE_CELLS : LONGEST_HEADING);
}

static void draw_weapon(const Ship *ship, int x) {
    draw_sprite(&shooter_capsule, ship->weapon, x, TOP - 8, 0);
    for (int power = 0; power <= ship->power; power++) {
        draw_sprite(&shooter_badge, POWER_BADGE, x - 14 - 12 * power, TOP, 0);
    }
}

// It fills as the boss comes in.
static void draw_gauge(const Foe *body) {
    enum { FULL = GAUGE_CELLS * GAUGE_STEPS };
    const int health = (body->health * FULL + body->kind->health - 1) / body->kind->health;
    for (int cell = 0; cell < GAUGE_CELLS; cell++) {
        const int steps = clamp(min(health, body->clock) - cell * GAUGE_STEPS, 0, GAUGE_STEPS);
        draw_sprite(&shooter_gauge, steps, GAUGE_X + cell * ICON, TOP + 3, 0);
    }
}

static void draw_warning(const Shooter *game) {
    draw_fade(0xf00, abs(sine(game->clock * 128 / (WARNING_TIME / 3), 4)));
    if (game->clock % 20 < 14) {
        draw_text(MIDDLE, shooter_stages.name_y, "WARNING", INK_GOLD | TEXT_CENTRED);
    }
    draw_text(MIDDLE, shooter_stages.name_y + 28, stage_now(game)->boss->name, TEXT_CENTRED);
}

void hud_draw(const Shooter *game) {
    draw_number(SCORE_X, TOP, game->round.score, SCORE_DIGITS, INK_WHITE);
    draw_sprite(&shooter_badge, LIFE_BADGE, LIVES_X, TOP, 0);
    draw_number(LIVES_X + ICON + 2, TOP, game->round.lives, 1, INK_GOLD);
    for (int nova = 0; nova < game->novas; nova++) {
        draw_sprite(&shooter_badge, NOVA_BADGE, NOVAS_X + nova * ICON, TOP, 0);
    }
    for (int player = 0; player < game->flying; player++) {
        draw_weapon(&game->ships[player], WEAPONS_X - (game->flying - 1 - player) * WEAPON_WIDTH);
    }
    if (game->scene == WARNING) {
        draw_warning(game);
    } else if (game->scene == FIGHT && has_boss(game)) {
        draw_gauge(&game->foes[0]);
    }
}

// What Moon Swarm looks like.
#include "invaders.h"

enum { MIDDLE = VIDEO_WIDTH / 2, HUD_Y = 8, LIFE_PITCH = 20, BANNER_Y = 270 };
enum { STAR_PITCH = 10, STAR_DEPTHS = 3, STAR_TRACK = 1024, PLANET_X = 500, PLANET_Y = 276 };
enum { GLOWS = 3, SKIES = 4 };

// The glow on the horizon, from the top down, changes with each wave. The first is the art's own.
static const uint16_t skies[SKIES][GLOWS] = {
    {0x205, 0x405, 0x625}, {0x025, 0x045, 0x265}, {0x405, 0x625, 0x945}, {0x205, 0x20a, 0x42a}};

// Stars drift by at three speeds, and twinkle. Each has a line of its own.
static void draw_stars(unsigned clock) {
    const unsigned scatter = 0x9e3779b9; // its powers look random
    unsigned dice = scatter;
    for (int depth = 0; depth < STAR_DEPTHS; depth++) {
        const unsigned drift = clock << depth >> 4;
        for (int y = FIELD_TOP + depth * STAR_PITCH; y < SHIELD_Y; y += STAR_DEPTHS * STAR_PITCH) {
            dice *= scatter;
            const unsigned along = ((dice >> 20) - drift) % STAR_TRACK;
            const bool twinkling = (clock + (dice >> 8)) % 128 < 12;
            draw_sprite(&invaders_star, depth + twinkling, (int)(along * VIDEO_WIDTH / STAR_TRACK),
                        y, 0);
        }
    }
}

// Returns whether the map had to be loaded, and so whether this frame is hidden.
static bool draw_moon(unsigned clock, int level) {
    const bool loaded = draw_map(&invaders_moon, 0, 0);
    for (int i = 0; loaded && i < GLOWS; i++) {
        load_colour(skies[0][i], skies[level % SKIES][i]);
    }
    draw_stars(clock);
    draw_sprite(&invaders_planet, 0, PLANET_X, PLANET_Y, 0);
    draw_front_layer();
    return loaded;
}

// Before a wave, the bugs arrive one by one.
static void draw_swarm(const Invaders *game) {
    const int arrived = game->stage == GETTING_READY ? min(game->clock, BUGS) : BUGS;
    for (const Bug *bug = game->swarm.bugs; bug < game->swarm.bugs + arrived; bug++) {
        if (bug->alive) {
            draw_sprite(&invaders_bug, bug->pose, bug->x, bug->y, RECOLOUR(bug->row));
        }
    }
}

static void draw_saucer(const Saucer *saucer) {
    if (saucer->direction) {
        draw_sprite(&invaders_saucer, rolling_frame(saucer->x), saucer->x, SAUCER_Y, 0);
    } else if (saucer->prize_frames) {
        draw_number(saucer->x + SAUCER_WIDTH / 2, SAUCER_Y, saucer->prize, 0,
                    INK_GOLD | TEXT_CENTRED);
    }
}

static void draw_shot(const Shot *shot) {
    if (shot->flying) {
        draw_sprite(&invaders_shot, shot_frame(shot), shot->x, whole(shot->y), 0);
    }
}

static void draw_cannon(const Invaders *game) {
    const bool wrecked = game->stage == WRECKED;
    if (!wrecked || game->clock < WRECK_TIME / 3) {
        const bool blinking = game->safe_frames % BLINK_TIME >= BLINK_TIME / 2;
        draw_sprite(&invaders_cannon, rolling_frame(game->cannon_x), game->cannon_x, CANNON_Y,
                    wrecked || blinking ? FLASH : 0);
    }
}

static void draw_hud(const Invaders *game) {
    draw_number(FIELD_LEFT, HUD_Y, game->round.score, 4,
                game->saucer.prize_frames ? INK_GOLD : INK_WHITE);
    draw_text(MIDDLE - 3 * LETTER_SIZE, HUD_Y, "WAVE", INK_DIM);
    draw_number(MIDDLE + 2 * LETTER_SIZE, HUD_Y, game->round.level + 1u, 0, INK_WHITE);
    for (int life = 1; life <= game->round.lives; life++) {
        draw_sprite(&invaders_life, 0, FIELD_RIGHT - life * LIFE_PITCH, HUD_Y, 0);
    }
    if (game->stage == GETTING_READY || game->stage == VICTORIOUS) {
        draw_text(MIDDLE, BANNER_Y, game->stage == VICTORIOUS ? "WAVE CLEARED!" : "GET READY",
                  INK_GOLD | TEXT_CENTRED);
    }
}

void invaders_draw(const Invaders *game) {
    shields_draw(game->shields, draw_moon(game->round.frame, game->round.level));
    draw_shot(&game->laser);
    for (int i = 0; i < MISSILES; i++) {
        draw_shot(&game->missiles[i]);
    }
    draw_swarm(game);
    draw_saucer(&game->saucer);
    draw_cannon(game);
    particles_draw(&game->particles, 0, 0);
    draw_hud(game);
}

// A line of bugs dances under the logo, while the saucer passes above it.
void invaders_draw_title(unsigned clock) {
    enum { DANCE_X = 104, DANCE_Y = 228, SWAY = 12 };
    draw_moon(clock, 0);
    for (int i = 0; i < COLUMNS; i++) {
        const int row = abs(i - COLUMNS / 2) % ROWS;
        const unsigned beat = 3 * clock + 24 * (unsigned)i;
        draw_sprite(&invaders_bug, first_pose(row) + (int)(beat >> 5 & 1),
                    DANCE_X + i * COLUMN_PITCH, DANCE_Y + sine(beat, SWAY), RECOLOUR(row));
    }
    const int x = (int)clock * SAUCER_SPEED - SAUCER_WIDTH;
    draw_sprite(&invaders_saucer, rolling_frame(x), x, SAUCER_Y, 0);
}

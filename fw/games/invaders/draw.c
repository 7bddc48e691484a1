// What Moon Swarm looks like, in front of its scenery.
#include "invaders.h"

enum { HUD_Y = 8, LIFE_PITCH = 20, BAR_HEIGHT = 8 };
enum { LAMP_LIGHT, BEAM_WARNING, BEAM_FIRE, LIGHT_HEIGHT = 64 }; // frames of light.png

static const char initials[GIFTS][2] = {"", "F", "R", "L", "W"};
static const char multiples[TOP_MULTIPLE][3] = {"", "X2", "X3", "X4"};

// A shaft of light over a cannon or under a bug at x, from the ground up to `top`.
static void draw_light(int frame, int x, int top) {
    for (int y = GROUND_Y - LIGHT_HEIGHT; y > top - LIGHT_HEIGHT; y -= LIGHT_HEIGHT) {
        draw_sprite(&invaders_light, frame, x + CANNON_WIDTH / 2 - LAMP_REACH, y, ADDITIVE);
    }
}

// In the dark, a bug shows only its eyes unless it attacks or light falls on it. So does the
// mothership's core while turrets guard it.
static Style bug_style(const Invaders *game, const Bug *bug, bool dark) {
    if (bug->pale_until > game->swarm.time) {
        return FLASH;
    }
    const bool unlit = dark ? bug->errand == IN_PLACE && !is_lit(game, bug)
                            : bug->kind == CORE && game->ship.turrets;
    return RECOLOUR(unlit ? UNLIT : bug->tint);
}

// Before a stage, the bugs arrive one by one.
static void draw_swarm(const Invaders *game, bool dark) {
    const Bug *bugs = game->swarm.bugs;
    const Bug *end = bugs + min(game->clock, BUGS);
    for (const Bug *bug = bugs; bug < end; bug++) {
        if (bug->health && bug->y > -BUG_HEIGHT) {
            draw_sprite(&invaders_bug, bug_frame(bug), bug->x, bug->y,
                        bug_style(game, bug, dark) | bug->flap * FLIP_X);
        }
    }
}

static void draw_hull(int x, int y, Style style) {
    draw_sprite(&invaders_hull, 0, x - HULL_REACH, y, style);
    draw_sprite(&invaders_hull, 0, x, y, style | FLIP_X);
}

static void draw_saucer(int x, int y) {
    draw_sprite(&invaders_saucer, rolling_frame(x), x, y, 0);
}

// Lances and orbs glow beyond what they hit with.
static void draw_shots(const Shot shots[SHOTS]) {
    for (const Shot *shot = shots; shot < shots + SHOTS; shot++) {
        if (shot->kind) {
            const Sheet *sheet = shot->kind >= LANCE ? &invaders_glow : &invaders_shot;
            draw_sprite(sheet, shot_frame(shot), whole(shot->x) + SHOT_WIDTH / 2 - sheet->width / 2,
                        whole(shot->y), 0);
        }
    }
}

// A wrecked cannon is thrown up, tumbles, and comes down on its back.
static void draw_cannon(const Cannon *cannon, int player) {
    const int wreck = cannon->wreck_frames;
    const bool blinking = cannon->safe_frames % BLINK_TIME >= BLINK_TIME / 2;
    draw_sprite(&invaders_cannon, rolling_frame(cannon->x), cannon->x,
                CANNON_Y - wreck * (WRECK_TIME - wreck) / 8,
                (blinking ? FLASH : RECOLOUR(player)) | (wreck && !(wreck & 8) ? FLIP_Y : 0));
}

static void draw_capsule(Gift gift, int x, int y) {
    draw_sprite(&invaders_capsule, 0, x, y, RECOLOUR(gift - FAN_GUN));
    draw_text(x + (CANNON_WIDTH - LETTER_SIZE) / 2, y + 4, initials[gift], INK_WHITE);
}

static void draw_hud(const Invaders *game) {
    const Round *round = &game->round;
    draw_number(FIELD_LEFT, HUD_Y, round->score, 4, INK_WHITE);
    draw_text(FIELD_LEFT + 5 * LETTER_SIZE, HUD_Y, multiples[multiple(game) - 1], INK_GOLD);
    draw_text(MIDDLE - 4 * LETTER_SIZE, HUD_Y, "STAGE", INK_DIM);
    draw_number(MIDDLE + 2 * LETTER_SIZE, HUD_Y, round->level + 1u, 0, INK_WHITE);
    for (int life = 1; life <= round->lives; life++) {
        draw_sprite(&invaders_life, 0, FIELD_RIGHT - life * LIFE_PITCH, HUD_Y, 0);
    }
    if (game->prize.frames) {
        draw_number(game->prize.x, game->prize.y, game->prize.points, 0, INK_GOLD | TEXT_CENTRED);
    }
}

static void draw_battle(const Invaders *game, bool loaded) {
    const Mothership *ship = &game->ship;
    const Bug *core = &game->swarm.bugs[CORE_PLACE];
    const bool dark = game->stage == DARK_SIDE;
    shields_draw(&game->shields, loaded);
    for (int i = 0; dark && i < game->round.players; i++) {
        draw_light(LAMP_LIGHT, game->cannons[i].x, 0);
    }
    if (ship->beam_clock >= BEAM_WARNS) {
        draw_light(ship->beam_clock < BEAM_BURNS ? BEAM_WARNING : BEAM_FIRE, core->x, core->y);
    }
    draw_swarm(game, dark && !game->flash_frames);
    if (game->stage == MOTHERSHIP && ship->fall_clock < FALL_TIME) {
        draw_hull(core->x + BUG_WIDTH / 2, core->y - CORE_DEPTH, 0);
        if (!ship->turrets) {
            draw_block(core->x + BUG_WIDTH / 2 - 2 * core->health,
                       core->y - CORE_DEPTH - BAR_HEIGHT, 4 * core->health, BAR_HEIGHT, INK_GOLD);
        }
    }
    if (game->saucer.direction) {
        draw_saucer(game->saucer.x, SAUCER_Y);
    }
    if (game->capsule.gift) {
        draw_capsule(game->capsule.gift, game->capsule.x, game->capsule.y);
    }
    draw_shots(game->shots);
}

// The wreck lies burning on its back, and one saucer limps away.
static void draw_ending(uint16_t clock) {
    enum { WRECK_X = 450, WRECK_Y = GROUND_Y - 92, FLAMES = 4 };
    draw_hull(WRECK_X, WRECK_Y, FLIP_Y);
    for (int i = 0; i < FLAMES; i++) {
        draw_sprite(&invaders_bug, FLAME, WRECK_X - 136 + 80 * i, WRECK_Y + 14,
                    clock & 8 ? FLIP_X : 0);
    }
    draw_saucer(WRECK_X - clock / 2, WRECK_Y - clock / 2 + swing(16 * clock, 8));
}

void invaders_draw(const Invaders *game) {
    const Round *round = &game->round;
    const bool ending = round->act == STAGE_ENDING;
    const bool loaded = scenery_draw(ending ? DAWN : (int)game->stage, round->frame,
                                     game->cannons[0].x, round_shaken(round));
    if (ending) {
        draw_ending(round->act_clock);
    } else {
        draw_battle(game, loaded);
    }
    for (int i = 0; i < round->players; i++) {
        draw_cannon(&game->cannons[i], i);
    }
    particles_draw(&game->particles, 0, 0);
    draw_hud(game);
    draw_fade(0xfdb, game->flash_frames >> 2);
    stages_draw(round, &invaders_stages);
}

// A line of bugs dances under the logo, while the saucer passes above it.
void invaders_draw_title(unsigned clock) {
    enum { DANCE_X = 104, DANCE_Y = 228, DANCE_SWAY = 12 };
    static const uint8_t dancers[] = {HEAD, WASP, HUB, IRONCLAD, SEGMENT, MOTH};
    scenery_draw(0, clock, MIDDLE, 0);
    for (int i = 0; i < COLUMNS; i++) {
        const int rank = abs(i - COLUMNS / 2), beat = 3 * (int)clock + 24 * i;
        draw_sprite(&invaders_bug, dancers[rank], DANCE_X + i * COLUMN_PITCH,
                    DANCE_Y + swing(4 * beat, DANCE_SWAY),
                    RECOLOUR(rank) | (beat >> 5 & 1) * FLIP_X);
    }
    draw_saucer((int)clock * SAUCER_SPEED - SAUCER_WIDTH, SAUCER_Y);
}

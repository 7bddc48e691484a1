// The mothership's beam and its fall. Its turrets, core and wasps are bugs of the swarm, and its
// hull goes where the core does.
#include "invaders.h"

// The beam burns as wide as the core that it comes from.
static void work_beam(Invaders *game) {
    const int clock = ++game->ship.beam_clock;
    if (clock == BEAM_WARNS) {
        round_cue(&game->round, &invaders_charge);
    } else if (clock == BEAM_ENDS) {
        game->ship.beam_clock = 0;
    } else if (clock >= BEAM_BURNS) {
        Mask foot = bug_mask(&game->swarm.bugs[CORE_PLACE]);
        foot.box.y = CANNON_Y;
        game->round.shake = (uint8_t)(8 + clock % 4);
        cannons_touch(game, &foot);
    }
}

void mothership_fight(Invaders *game) {
    if (!game->ship.turrets) {
        game->round.music = &invaders_danger;
    }
    if (game->ship.turrets <= BEAM_TURRETS && game->swarm.bugs[CORE_PLACE].health) {
        work_beam(game);
    } else {
        game->ship.beam_clock = 0;
    }
}

bool mothership_falls(Invaders *game) {
    Bug *core = &game->swarm.bugs[CORE_PLACE];
    const int clock = ++game->ship.fall_clock;
    game->ship.beam_clock = 0;
    core->y = (int16_t)min(core->y + (clock >> 6), CANNON_Y);
    invaders_crackle(game, core->x, core->y + BUG_HEIGHT, HULL_REACH);
    if (clock % FALL_BEAT == 1) {
        game->round.music = NULL;
        game->round.shake = FALL_BEAT;
        round_cue(&game->round, &invaders_wreck);
    }
    game->flash_frames = clock - (FALL_TIME - 3 * FLASH_TIME); // it whitens the sky at the end
    return clock < FALL_TIME;
}

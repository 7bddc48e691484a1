// Two automatic players, made from a game's own `autoplay`. Both use only the first pad.
#pragma once

#include "engine/game.h"

// Whether a game is over, or has been played through its ending.
bool is_played_out(const Game *game, const Round *round);

// The expert follows `autoplay`, but sees four seconds ahead, and so finds another way where that
// would cost a life. It plans up to `most` frames from `state`, until the game is played out, and
// returns how many. A game must take the life at the moment of the hit.
long expert_plan(const Game *game, const void *state, Buttons *plan, long most);

// The human sees the game a quarter of a second late, and follows `autoplay` in what it expects to
// have happened since, which chance may upset. About every two seconds its attention lapses.
typedef struct Human Human;
Human *human_new(const Game *game, const void *state, uint32_t seed); // free() it
// Call it once before each frame, and play the buttons that it returns.
Buttons human_choose(Human *human, const void *state);

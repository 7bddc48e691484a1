// The rig, with the flow round the game: its title, its menus, and what it saves.
#pragma once

#include "engine/flow.h"
#include "support/rig.h"

// Switches the console off and on, at the game's title, and returns the game's state. What the test
// has saved so far is kept. The calls of rig.h then play and draw all that a player would see.
void *rig_switch_on(const Game *game);

// FLOW_TITLE, FLOW_PLAY, FLOW_PAUSE, FLOW_OVER, or one of a GAME's others.
Phase rig_phase(void);

// Presses the buttons once, and waits a second for what they start, such as a fade.
void rig_choose(Buttons buttons);

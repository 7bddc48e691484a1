// The players' buttons, from wherever they come.
#pragma once

#include "hal/reg.h"
#include "rvcade_facts.h"

// Takes one sample; call it once a frame. Player 0 is pad 1, the keyboard and the board's buttons
// together, and player 1 is pad 2.
void input_read(Buttons players[2]) __asm__("rvcade_input_read"); // a game may have its own

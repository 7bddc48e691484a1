// Both players' buttons, as the frame loop follows them.
#pragma once

#include "engine/controls.h"

// Both players, from power-up on. All zeros is the state at power-up.
typedef struct {
    Input players[PLAYERS];
    uint8_t calm_frames[PLAYERS];
} Controls;

// A pad counts only once A and Start have been up for this long, so that buttons held at power-up,
// or noise on the line, start nothing.
enum { CALM_FRAMES = 8 };

void controls_advance(Controls *controls, const Buttons down[PLAYERS]);

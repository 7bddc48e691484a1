// The pads as a game sees them.
#pragma once

#include "rvcade_facts.h"

enum { PLAYERS = 2 };

// One player's buttons: BUTTON_A, _B, _SELECT, _START, _UP, _DOWN, _LEFT and _RIGHT. Opposite
// directions held together cancel.
typedef struct {
    Buttons held;
    Buttons pressed;  // on this frame
    Buttons released; // on this frame
} Input;

// -1 for left or up, 1 for right or down, and 0 for neither.
static inline int input_x(const Input *input) {
    return !!(input->held & BUTTON_RIGHT) - !!(input->held & BUTTON_LEFT);
}

static inline int input_y(const Input *input) {
    return !!(input->held & BUTTON_DOWN) - !!(input->held & BUTTON_UP);
}

// Moves `input` on by one frame, in which these buttons are down.
void input_advance(Input *input, Buttons down);

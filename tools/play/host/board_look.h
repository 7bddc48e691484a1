// What a board does to the picture on its way to the monitor, so that the desktop can show the
// same.
#pragma once

#include <stdbool.h>

#include "frontend/screen.h"

typedef struct {
    bool eight_bit; // 3:3:2 colour
    bool cropped;   // only the middle 400 lines
} BoardLook;

// From COLOUR_BITS and VIDEO.
BoardLook board_look_from_options(void);
void board_look_apply(BoardLook look, Screen *screen);

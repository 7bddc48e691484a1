// The board that the emulator stands for, from what make says of it.
#pragma once

#include "model/emulator/emulator.h"
#include "run/run.h"

#define BOARD_OPTIONS "VRAM_BYTES", "BAUD", "PIXEL_HZ", "COLOUR_BITS", "STORAGE", "CODEC", "DIGITS"

// An option that is left out is as on the Basys 3.
EmulatorBoard board_from_options(void);
// What the board's digits and LEDs show.
Lamps board_lamps(EmulatorPanel panel);

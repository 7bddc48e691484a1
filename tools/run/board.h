// The board that a run is on, from what make says of it.
#pragma once

#include "model/emulator/emulator.h"

#define BOARD_OPTIONS                                                                              \
    "RAM_BYTES", "VIDEO", "BAUD", "PIXEL_HZ", "COLOUR_BITS", "DIGITS", "SAVES", "FLASH_CHIP",      \
        "FLASH_FLOOR", "SLOW_FLASH", "EEPROM", "CODEC", "CACHE_BYTES", "CELLULAR"

enum { LAMP_DIGITS = 8 };

typedef struct {
    char digits[LAMP_DIGITS + 1]; // from left to right, with a space for a dark one
    uint8_t leds;
} Lamps;

// An option that is left out is as on the Basys 3.
EmulatorBoard board_from_options(void);
// What the board's digits and LEDs show.
Lamps board_lamps(EmulatorPanel panel);

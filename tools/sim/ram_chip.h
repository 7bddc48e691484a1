// The start of a board whose program RAM is another chip. The bench's SystemVerilog calls these.
#pragma once

#include <stdbool.h>

#include "run/image.h"

// Obeys COLD and STUCK.
void ram_chip_begin(const Image *image);

// The board starts as a real one does: it checks the chip, and then the ROM reads the flash.
// Otherwise the chip already holds the ROM and the program, as after `make load`.
bool ram_chip_is_cold(void);
int ram_chip_halfword(int index);

// A bit for each wire that is held low.
int ram_chip_stuck_data(void);
int ram_chip_stuck_address(void);

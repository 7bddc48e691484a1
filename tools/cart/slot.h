// Puts a cartridge into a modelled console, as the loader does into a board.
#pragma once

#include "cart/cartridge.h"
#include "model/board.h"
#include "model/flash.h"

// Fails, with the reason, if the board cannot play it. Otherwise it tells the image where its data
// will be, so do this before the image goes into RAM.
void slot_admit(const Cartridge *cartridge, const EmulatorBoard *board);

// Fits the board's flash, with the data in it. There is one chip, so the rest of what lies outside
// its window lasts from one call to the next.
void slot_fit_flash(FlashModel *flash, const EmulatorBoard *board, const Cartridge *cartridge);

// What the tests of the cartridge reader share.
#pragma once

#include "cart/cartridge.h"
#include "model/board.h"

#define SPECIMEN_PATH "tests/cart/format1.rvc"

extern const EmulatorBoard BASYS3;

// A copy of the fixture, in a block of just its size, so that the sanitizer sees a byte beyond.
Bytes specimen(void);
void specimen_resize(Bytes *file, size_t size);
// Makes every checksum right for what the header now says, as far as the file reaches.
void specimen_seal(Bytes file);

// Reads the file, and puts it into a board as the emulator does. Returns the refusal, or NULL.
const char *specimen_refusal(Bytes file, const EmulatorBoard *board);

// The console and its game, as a page holds them. The host and WebAssembly lay this out alike.
#pragma once

#include "model/board.h"

typedef struct {
    EmulatorBoard board;
    uint32_t timeout_ms; // for sending the game to a board; 0 is the usual
    uint32_t cartridge_bytes;
    uint8_t rom[RAM_BOOT_BYTES];
    uint8_t cartridge[];
} Bundle;

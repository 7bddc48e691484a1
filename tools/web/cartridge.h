// The program as a page holds it. The host and WebAssembly lay this out alike.
#pragma once

#include "model/emulator/emulator.h"

typedef struct {
    EmulatorBoard board;
    uint32_t timeout_ms; // for sending it to a board; 0 is the usual
    uint32_t ram_bytes;
    uint8_t ram[]; // the boot ROM, and then the image
} Cartridge;

// A library in a flash's bytes that are in this computer's memory: the emulator's, or a file's.
#pragma once

#include "library/library.h"

typedef struct {
    Flasher flasher;
    FlashFacts flash;
    uint8_t *chip; // all of its bytes
} MemoryFlasher;

MemoryFlasher memory_flasher(const char *name, uint8_t *chip, FlashFacts flash);

// Puts a launcher's image there, as the launcher itself would, and the label if there is none.
void memory_put_launcher(MemoryFlasher *memory, const uint8_t *image);

// Keeps each .rvc file of a folder, in the order of their names, and returns how many. One that is
// damaged, does not suit the console or finds no room is left out, with a line on standard error.
unsigned memory_put_folder(MemoryFlasher *memory, const char *folder, const Hardware *has);

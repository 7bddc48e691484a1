// The flasher on a board, at the other end of a serial port.
#pragma once

#include "library/library.h"
#include "load/image.h"
#include "load/send.h"

typedef struct {
    Flasher flasher; // its requests are retried, as a load is
    const Port *port;
    unsigned attempts;
    Image image;
} BoardFlasher;

// Interrupts the board's program. The board must be able to run `cartridge`, unless that is NULL.
// From here to flasher_end(), a failure first restarts that program.
void flasher_start(BoardFlasher *board, const Port *port, const Sending *sending,
                   const Cartridge *cartridge);

// With these fields of SYSTEM_BOOT.
void flasher_restart(BoardFlasher *board, uint32_t fields);

void flasher_end(BoardFlasher *board);

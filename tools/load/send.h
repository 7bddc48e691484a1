// What `make load` and `make library` do, once the port is open.
#pragma once

#include "cart/cartridge.h"
#include "load/port.h"

typedef struct {
    const char *flasher; // the path of its image
    unsigned attempts;
    bool keep;      // in the library
    bool first;     // in the launcher's place, whatever it is
    bool overwrite; // the user agrees to lose whatever else is in the flash above the bitstream
} Sending;

// Returns once the game has started, with what the board has unless `keep` is set. It fills in the
// cartridge's table.
Hardware send_cartridge(const Port *port, const Cartridge *cartridge, const Sending *sending);

// Lists the library, without the game `remove` unless that is NULL. The board's program restarts.
void show_library(const Port *port, const char *remove, const Sending *sending);

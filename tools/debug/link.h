// Requests to the stub, over a serial line that may damage them and that the program writes to too.
#pragma once

#include "common/bytes.h"
#include "debug/protocol.h"
#include "load/port.h"

typedef struct {
    const Port *port;
    Bytes output;    // what the program has written, for the owner to take
    bool stopped;    // the stub has said so since it was last told to go
    unsigned marked; // how much of STUB_MARK the last bytes were
    uint16_t serial;
} Link;

// Each of these tries a few times, and then ends the program with a line that names the port.
void link_read(Link *link, uint32_t address, void *words, uint32_t count);
void link_write(Link *link, uint32_t address, uint32_t word);
void link_go(Link *link, uint32_t address, bool interrupts_on);

// Asks a running program to stop, and waits a while. False if it has not.
bool link_interrupt(Link *link);

// Takes what a running program has sent, without waiting.
void link_listen(Link *link);

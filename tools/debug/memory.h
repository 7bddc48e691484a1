// A stopped program's memory, as gdb should see it: any bytes, and no sign of the breakpoints.
#pragma once

#include "boot/protocol.h"
#include "debug/link.h"

typedef struct {
    uint32_t address;
    uint32_t word; // what the ebreak hides
    bool wanted;   // by gdb, which takes all away at each stop and mostly puts them back
    bool planted;
} Breakpoint;

typedef struct {
    Link *link;
    ImageHeader layout;
    uint8_t *ram; // a copy, since each request takes a USB adapter up to 16 ms
    bool *known;  // for each line of the copy
    Breakpoint *breakpoints;
    size_t breakpoint_count;
} Memory;

// For a program that has just been loaded. Start from `Memory memory = {0}`.
void memory_reset(Memory *memory, Link *link, ImageHeader layout);
// The program has run. Its code is taken to be as it was, unless it may have gone wild.
void memory_forget(Memory *memory, bool code_too);

// These refuse what would trap. A read returns how many bytes it got before that.
size_t memory_read(Memory *memory, uint32_t address, void *data, size_t size);
bool memory_write(Memory *memory, uint32_t address, const void *data, size_t size);

// False if there can be no breakpoint there.
bool memory_want_breakpoint(Memory *memory, uint32_t address, bool wanted);
bool memory_has_breakpoint(const Memory *memory, uint32_t address);
// Leaves an ebreak at just those addresses that are wanted, and at `also` if one can be there.
void memory_plant(Memory *memory, uint32_t also);

// The parts of the boot ROM. It is in the bitstream and no store can change it, so it can load a
// program, or report a crash, whatever has become of the RAM.
#pragma once

#include <stddef.h>

#include "boot/protocol.h"
#include "hal/uart.h"

// Entered from assembly. `caller` is the ra register as it was found.
#define ROM_ENTRY __attribute__((used, noreturn))
ROM_ENTRY void no_program(void);
ROM_ENTRY void crash_trap(uint32_t cause, uint32_t pc, uint32_t value, uint32_t caller,
                          uint32_t sp);
ROM_ENTRY void crash_message(const char *pattern, const Detail *details);

// Shows a message on the screen and the UART.
void report(const char *pattern, const Detail *details);

// Silences the sound and turns off the layers and the sprites.
__attribute__((used, noinline)) void screen_off(void);

// A place on the screen of text.
typedef unsigned Cursor;

// Makes an empty screen of text, which appears with the next picture.
Cursor screen_open(void);
Cursor screen_put(Cursor cursor, char c);

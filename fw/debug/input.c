// Under gdb the host's requests have the serial port's input, so a program gets its own from gdb's
// terminal, a line at a time.
#include "boot/traps.h"
#include "hal/uart.h"

static uint8_t line[32];
static uint32_t taken, typed;

bool uart_has_byte(void) {
    return taken < typed;
}

uint8_t uart_get(void) {
    while (!uart_has_byte()) {
        taken = 0;
        typed = debugger_call(STUB_CALL_READ, (uint32_t)line, sizeof line);
    }
    return line[taken++];
}

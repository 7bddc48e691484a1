// The far end of the console's serial cable: standard output and the file UART, or else the
// pseudo-terminal that PTY names.
#pragma once

#include <stddef.h>
#include <stdint.h>

void terminal_open(void);
void terminal_put(uint8_t byte);
// Takes what is waiting, without blocking.
size_t terminal_get(uint8_t *bytes, size_t most);

// The packets of gdb's remote protocol, on standard input and output.
#pragma once

#include <stdbool.h>

#include "common/bytes.h"

enum { PACKET_MOST_BYTES = 1024, PACKET_BREAK = 3, PACKET_END = -1 };

// The next byte from gdb, or PACKET_END once it has gone.
int packet_byte(void);

// Waits for a packet and acknowledges it. False once gdb has gone.
bool packet_read(char text[PACKET_MOST_BYTES + 1]);

void packet_write(const char *pattern, ...) PRINTF_LIKE(1);
void packet_write_hex(const char *prefix, const void *data, size_t size);

// False unless the text is exactly this many bytes.
bool packet_unhex(const char *text, void *data, size_t size);

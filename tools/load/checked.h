// Bytes with their checksums, as the wire carries them and the flash holds them.
#pragma once

#include "common/bytes.h"

#define CRC_OF_CHECKED 0x2144df1c // of any bytes and then their own CRC

// Adds some bytes and then their CRC-32.
void add_checked(Bytes *to, const void *data, size_t size);

// Adds an image, with this as its magic number, in the two checked parts that the boot ROM takes.
void add_program(Bytes *to, const uint8_t *image, size_t size, uint32_t magic);

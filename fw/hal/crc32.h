// The checksum of everything that is stored or sent: CRC-32, as zlib has it.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Divides `bits` more into the remainder, with which the caller has XORed them.
static inline uint32_t crc32_shift(uint32_t remainder, int bits) {
    const uint32_t polynomial = 0xedb88320;
    while (bits--) {
        remainder = remainder >> 1 ^ (remainder & 1 ? polynomial : 0);
    }
    return remainder;
}

// Continues a checksum. Start from 0.
uint32_t crc32_of(uint32_t sum, const void *data, size_t bytes);

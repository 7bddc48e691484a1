// A cartridge: this header, the program's image, and then its data. See
// docs/internals/formats.md.
#pragma once

#include "hal/hardware.h"

// As PNG's, it shows a file that has been sent or edited as text.
#define CART_MAGIC "\x89RVC\r\n\x1a\n"

enum {
    CART_FORMAT = 1,
    CART_ICON_SIZE = 48,
    CART_BLOCK_BYTES = 0x10000, // of data, for each byte of the program's table
    CART_MOST_BLOCKS = 256,
};

typedef struct {
    uint32_t bytes, crc;
} CartPart;

// Numbers are little-endian, and a crc is zlib's CRC-32. Text is UTF-8, and zeros fill its field.
typedef struct {
    char magic[sizeof CART_MAGIC - 1];
    uint32_t format; // every format keeps this and the magic where they are
    Hardware needs;
    CartPart image, data;
    // Where in the image the table is, if there is data. Whoever puts the data in a flash fills it
    // in: for each block of the data, a byte with its address there divided by CART_BLOCK_BYTES.
    uint32_t table_offset;
    char id[32], title[64], help[96]; // id and title are not empty
    // A sprite of 6 by 6 patterns, as video RAM holds them. It is all 0 if there is no icon.
    uint16_t icon_colours[16];
    uint8_t icon[CART_ICON_SIZE * CART_ICON_SIZE / 2];
    uint32_t crc; // of all the above
} CartHeader;

static inline uint32_t cart_data_blocks(const CartHeader *header) {
    return (header->data.bytes + CART_BLOCK_BYTES - 1) / CART_BLOCK_BYTES;
}

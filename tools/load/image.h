// A program's image, and the bytes that carry it to the board.
#pragma once

#include "boot/protocol.h"
#include "common/bytes.h"

typedef struct {
    const char *path;
    ImageHeader header;
    Bytes knock;   // idle bytes, then the knock
    Bytes message; // the key; the header and its checksum; the rest and its checksum
} Image;

// How much of the message the board takes before it first replies.
enum { IMAGE_OFFER_BYTES = 1 + sizeof(ImageHeader) + sizeof(uint32_t) };

// Both fail unless the file is a whole image. The first takes its bytes, and uses `path` as a name.
Image image_encode(const char *path, Bytes file);
Image image_read(const char *path);

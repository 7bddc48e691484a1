// A program's image, and the bytes that carry it to the board.
#pragma once

#include "boot/protocol.h"
#include "cart/cartridge.h"

typedef struct {
    const char *path;
    Hardware needs;
    ImageHeader header;
    Bytes knock;   // idle bytes, then the knock
    Bytes message; // the key; the header and its checksum; the rest and its checksum
} Image;

// How much of the message the board takes before it first replies.
enum { IMAGE_OFFER_BYTES = 1 + sizeof(ImageHeader) + sizeof(uint32_t) };

// A key, and then the bytes XORed with it so that they hold no knock. `name` is for messages.
Bytes wire_encode(const char *name, Bytes plain);

// Fails unless the bytes are a whole image. `path` is for messages.
Image image_encode(const char *path, Bytes file);
// A cartridge's program, as its table now stands.
Image image_of(const Cartridge *cartridge);
void image_discard(Image *image);

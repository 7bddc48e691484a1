// Cartridge files, as the host's programs and the web page read and write them.
#pragma once

#include "boot/cartridge.h"
#include "common/bytes.h"

// Its parts lie within `file`, which is the caller's to free.
typedef struct {
    const char *name; // for messages
    Bytes file;
    CartHeader header;
    uint8_t *image, *data;
} Cartridge;

// Fails, with the reason, unless the bytes are a whole cartridge in a format that this release has.
Cartridge cartridge_parse(const char *name, Bytes file);

// The file. It fills in the header's magic, format, sizes and checksums.
Bytes cartridge_pack(CartHeader header, Bytes image, Bytes data);

// The length of the control character that begins a string, which a header may not hold; or 0.
size_t cartridge_control_bytes(const char *text);

// Tells the image where its data is: a byte for each of cart_data_blocks(). The image then no
// longer has the header's checksum.
void cartridge_place(const Cartridge *cartridge, const uint8_t *flash_blocks);

// Why a console cannot run a program with these needs, with the cure and for free(); or NULL.
char *cartridge_refusal(const Hardware *needs, const Hardware *has);

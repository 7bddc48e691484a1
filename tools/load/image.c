// Checks an image file and encodes it for the wire.
#define _GNU_SOURCE // memmem
#include "load/image.h"

#include <stdlib.h>
#include <string.h>

#include "load/checked.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "structs are copied from the wire");

enum { IDLE_BYTES = 2 };

static Bytes make_knock(void) {
    Bytes knock = {0};
    memset(bytes_grow(&knock, IDLE_BYTES), LOADER_IDLE_BYTE, IDLE_BYTES);
    uint8_t byte = UART_KNOCK_FIRST;
    bytes_add_byte(&knock, byte);
    while (byte != UART_KNOCK_LAST) {
        byte = (uint8_t)(byte >> 1 ^ (byte & 1 ? UART_KNOCK_TAPS : 0));
        bytes_add_byte(&knock, byte);
    }
    return knock;
}

// The hardware obeys a knock even in the middle of a message, so try keys until none shows.
Bytes wire_encode(const char *name, Bytes plain) {
    const Bytes knock = make_knock();
    Bytes wire = {0};
    bytes_grow(&wire, 1 + plain.size);
    for (unsigned key = 0; key <= UINT8_MAX; key++) {
        wire.data[0] = (uint8_t)key;
        for (size_t i = 0; i < plain.size; i++) {
            wire.data[1 + i] = plain.data[i] ^ (uint8_t)key;
        }
        if (!memmem(wire.data, wire.size, knock.data + IDLE_BYTES, knock.size - IDLE_BYTES)) {
            free(knock.data);
            return wire;
        }
    }
    fail("%s: holds the loader's knock under all 256 keys; change that data, or use make flash",
         name);
}

Image image_encode(const char *path, Bytes file) {
    Image image = {.path = path, .knock = make_knock()};
    if (file.size >= sizeof image.header) {
        memcpy(&image.header, file.data, sizeof image.header);
    }
    if (!image_has_magic(&image.header)) {
        fail("%s: not a program for this version of rvcade; build it again", path);
    }
    if (image.header.bytes != file.size || file.size % sizeof(uint32_t) != 0) {
        fail("%s: has %zu bytes, but its header says %u, in whole words; build it again", path,
             file.size, image.header.bytes);
    }
    Bytes plain = {0};
    add_program(&plain, file.data, file.size, image.header.magic);
    image.message = wire_encode(path, plain);
    free(plain.data);
    return image;
}

Image image_of(const Cartridge *cartridge) {
    const CartHeader *header = &cartridge->header;
    Image image = image_encode(cartridge->name, (Bytes){cartridge->image, header->image.bytes, 0});
    image.needs = header->needs;
    return image;
}

void image_discard(Image *image) {
    free(image->knock.data);
    free(image->message.data);
}

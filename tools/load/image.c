// Checks an image file and encodes it for the wire.
#define _GNU_SOURCE // memmem
#include "load/image.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "common/file.h"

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

static void add_checked(Bytes *message, const uint8_t *data, size_t size) {
    bytes_add(message, data, size);
    bytes_add_number(message, (uint32_t)crc32(0, data, (uInt)size), sizeof(uint32_t));
}

// The hardware obeys a knock even in the middle of an image, so try keys until none shows.
static Bytes make_message(const char *path, Bytes file, Bytes knock) {
    for (unsigned key = 0; key <= UINT8_MAX; key++) {
        Bytes message = {0};
        bytes_add_byte(&message, 0);
        add_checked(&message, file.data, sizeof(ImageHeader));
        add_checked(&message, file.data + sizeof(ImageHeader), file.size - sizeof(ImageHeader));
        for (size_t i = 0; i < message.size; i++) {
            message.data[i] ^= (uint8_t)key;
        }
        if (!memmem(message.data, message.size, knock.data + IDLE_BYTES, knock.size - IDLE_BYTES)) {
            return message;
        }
        free(message.data);
    }
    fail("%s: holds the loader's knock under all 256 keys; change that data, or use make flash",
         path);
}

Image image_encode(const char *path, Bytes file) {
    Image image = {.path = path, .knock = make_knock()};
    if (file.size >= sizeof image.header) {
        memcpy(&image.header, file.data, sizeof image.header);
    }
    if (image.header.magic != IMAGE_MAGIC) {
        fail("%s: not a program for this version of rvcade; give the .bin that make builds", path);
    }
    if (image.header.bytes != file.size || file.size % sizeof(uint32_t) != 0) {
        fail("%s: has %zu bytes, but its header says %u, in whole words; build it again", path,
             file.size, image.header.bytes);
    }
    image.message = make_message(path, file, image.knock);
    return image;
}

Image image_read(const char *path) {
    Bytes file = file_read(path);
    Image image = image_encode(path, file);
    free(file.data);
    return image;
}

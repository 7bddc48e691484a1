#include "load/checked.h"

#include <string.h>
#include <zlib.h>

#include "boot/protocol.h"

void add_checked(Bytes *to, const void *data, size_t size) {
    if (size) {
        bytes_add(to, data, size);
    }
    bytes_add_number(to, size ? (uint32_t)crc32(0, data, (uInt)size) : 0, sizeof(uint32_t));
}

void add_program(Bytes *to, const uint8_t *image, size_t size, uint32_t magic) {
    ImageHeader header;
    memcpy(&header, image, sizeof header);
    header.magic = magic;
    add_checked(to, &header, sizeof header);
    add_checked(to, image + sizeof header, size - sizeof header);
}

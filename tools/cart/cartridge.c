// Checks a cartridge, every byte of it, before anything trusts a size or a string in it.
#include "cart/cartridge.h"

#include <string.h>
#include <zlib.h>

#include "boot/protocol.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the header is copied from the file");

#define CURE "; copy it again, or make it again with make cart"

static uint32_t checksum(const void *data, size_t size) {
    return size ? (uint32_t)crc32(0, data, (uInt)size) : 0;
}

static uint32_t header_crc(const CartHeader *header) {
    return checksum(header, offsetof(CartHeader, crc));
}

static CartHeader read_header(const char *name, Bytes file) {
    CartHeader header = {0};
    if (file.size) {
        memcpy(&header, file.data, file.size < sizeof header ? file.size : sizeof header);
    }
    if (memcmp(header.magic + 1, &CART_MAGIC[1], strlen("RVC")) != 0) {
        fail("%s: this is not a cartridge; make cart makes one", name);
    }
    if (file.size >= sizeof header.magic &&
        memcmp(header.magic, CART_MAGIC, sizeof header.magic) != 0) {
        fail("%s: the cartridge has been changed as if it were text" CURE, name);
    }
    if (header.format > CART_FORMAT) {
        fail("%s: the cartridge is too new: it has format %u, and this rvcade reads up to %d; get "
             "a newer rvcade",
             name, header.format, CART_FORMAT);
    }
    if (file.size < sizeof header) {
        fail("%s: the cartridge is cut short, within its header" CURE, name);
    }
    if (header.crc != header_crc(&header) || header.format == 0) {
        fail("%s: the cartridge's header is damaged" CURE, name);
    }
    return header;
}

size_t cartridge_control_bytes(const char *text) {
    const uint8_t *byte = (const uint8_t *)text;
    if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] < 0xa0) {
        return 2;
    }
    return byte[0] < ' ' || byte[0] == 0x7f;
}

// Ended, and with nothing in it that a terminal would obey.
static bool is_text(const char *field, size_t size) {
    if (field[size - 1]) {
        return false;
    }
    while (*field && !cartridge_control_bytes(field)) {
        field++;
    }
    return !*field;
}

// What is wrong with a cartridge whose checksums match, or NULL.
static const char *flaw_in(const Cartridge *cartridge) {
    const CartHeader *header = &cartridge->header;
    if (!header->id[0] || !header->title[0] || !is_text(header->id, sizeof header->id) ||
        !is_text(header->title, sizeof header->title) ||
        !is_text(header->help, sizeof header->help)) {
        return "its id, title or help is empty, unended or holds a control character";
    }
    ImageHeader image;
    if (header->image.bytes < sizeof image || header->image.bytes % sizeof(uint32_t)) {
        return "its program is not a header and whole words";
    }
    memcpy(&image, cartridge->image, sizeof image);
    if (!image.jump || !image_has_magic(&image) || image.base != IMAGE_BASE ||
        image.bytes != header->image.bytes) {
        return "its program's own header disagrees with it";
    }
    if ((uint64_t)IMAGE_BASE + image.bytes > header->needs.ram_bytes) {
        return "its program is larger than the RAM that it asks for";
    }
    if (header->data.bytes > CART_MOST_BLOCKS * CART_BLOCK_BYTES) {
        return "it has more data than any flash holds";
    }
    if (header->data.bytes &&
        (!(header->needs.features & FACTS_HAS_FLASH) || header->table_offset < sizeof image ||
         (uint64_t)header->table_offset + cart_data_blocks(header) > image.bytes)) {
        return "its program has no way to find its data";
    }
    return NULL;
}

Cartridge cartridge_parse(const char *name, Bytes file) {
    Cartridge cartridge = {.name = name, .file = file, .header = read_header(name, file)};
    const CartHeader *header = &cartridge.header;
    const unsigned long long size =
        (unsigned long long)sizeof *header + header->image.bytes + header->data.bytes;
    if (file.size != size) {
        fail("%s: the cartridge is %s: it has %zu bytes, and should have %llu" CURE, name,
             file.size < size ? "cut short" : "too long", file.size, size);
    }
    cartridge.image = file.data + sizeof *header;
    cartridge.data = cartridge.image + header->image.bytes;
    if (checksum(cartridge.image, header->image.bytes) != header->image.crc) {
        fail("%s: the cartridge's program is damaged" CURE, name);
    }
    if (checksum(cartridge.data, header->data.bytes) != header->data.crc) {
        fail("%s: the cartridge's data is damaged" CURE, name);
    }
    const char *flaw = flaw_in(&cartridge);
    if (flaw) {
        fail("%s: the cartridge was made wrongly: %s; make it again with make cart", name, flaw);
    }
    return cartridge;
}

Bytes cartridge_pack(CartHeader header, Bytes image, Bytes data) {
    memcpy(header.magic, CART_MAGIC, sizeof header.magic);
    header.format = CART_FORMAT;
    header.image = (CartPart){(uint32_t)image.size, checksum(image.data, image.size)};
    header.data = (CartPart){(uint32_t)data.size, checksum(data.data, data.size)};
    header.crc = header_crc(&header);
    Bytes file = {0};
    bytes_add(&file, &header, sizeof header);
    bytes_add(&file, image.data, image.size);
    bytes_add(&file, data.data, data.size);
    return file;
}

void cartridge_place(const Cartridge *cartridge, const uint8_t *flash_blocks) {
    for (uint32_t i = 0; i < cart_data_blocks(&cartridge->header); i++) {
        cartridge->image[cartridge->header.table_offset + i] = flash_blocks[i];
    }
}

static const char *missing_feature(uint32_t missing) {
    if (missing & FACTS_HAS_FLASH) {
        return "keeps its data in the flash, and this console has none; leave out SAVES=0";
    }
    if (missing & FACTS_HAS_ALL_LINES) {
        return "needs all 480 lines, and this console shows 400; use another VIDEO";
    }
    return "needs a part that this console lacks; get a newer rvcade, or use another BOARD";
}

char *cartridge_refusal(const Hardware *needs, const Hardware *has) {
    const uint32_t loan = hardware_loan(needs, has);
    switch (hardware_shortfall(needs, has)) {
    case LACKS_NOTHING:
        return NULL;
    case LACKS_VERSION:
        return format("it is too new: it needs hardware version %u, and this console is version "
                      "%u; get a newer rvcade, and flash a board again",
                      needs->version, has->version);
    case LACKS_VRAM:
        return format("it is too large: it needs %u bytes of video RAM, and this console has %u%s; "
                      "use another BOARD",
                      needs->vram_bytes, has->vram_bytes,
                      has->features & FACTS_HAS_LENDING ? " and too little to lend" : "");
    case LACKS_RAM:
        return format("it is too large: it needs %u bytes of RAM, and this console has %u%s; use "
                      "another BOARD",
                      needs->ram_bytes, has->ram_bytes - loan,
                      loan ? " once it has lent some to video" : "");
    default:
        return format("it %s", missing_feature(needs->features & ~has->features));
    }
}

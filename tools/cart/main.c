// `make cart`: packs a linked program as a cartridge, labelled from its Game if it has just one.
#include <lz4.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "boot/protocol.h"
#include "common/file.h"
#include "engine/game.h"
#include "engine/unpack.h"
#include "frontend/options.h"
#include "run/image.h"

static const char *const OPTIONS[] = {"ELF", "CART", "NAME", "ID", NULL};

// Where a member is on the console, if only pointers come before it.
#define PLACE_OF(type, member) (offsetof(type, member) / sizeof(void *) * sizeof(uint32_t))

_Static_assert((int)ICON_SIZE == (int)CART_ICON_SIZE, "a cartridge has the launcher's icon");

static Image program;

static const uint8_t *bytes_at(uint32_t address, uint32_t size) {
    const Cartridge *cartridge = &program.cartridge;
    if (address >= IMAGE_BASE && (uint64_t)address + size <= program.ram_bytes) {
        return program.ram + address;
    }
    if ((uint64_t)(address - CART_DATA_BASE) + size > cartridge->header.data.bytes) {
        fail("%s: its Game's id, title, help and icon must be constants", cartridge->name);
    }
    return cartridge->data + (address - CART_DATA_BASE);
}

static uint32_t word_at(uint32_t address) {
    uint32_t word;
    memcpy(&word, bytes_at(address, sizeof word), sizeof word);
    return word;
}

// The string that a member points to, unless that is NULL or empty.
static const char *text_at(uint32_t member, const char *otherwise) {
    Bytes text = {0};
    for (uint32_t at = word_at(member); at && *bytes_at(at, 1); at++) {
        bytes_add_byte(&text, *bytes_at(at, 1));
    }
    return text.size ? (const char *)text.data : otherwise;
}

// Text that is too long is cut between two characters, and each control character becomes spaces.
static void set_text(char *field, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    while (length && (text[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(field, text, length);
    for (char *letter = field; *letter; letter++) {
        memset(letter, ' ', cartridge_control_bytes(letter));
    }
}

// Two ids must stay different, so one that has to be changed ends with a checksum of the whole.
static void set_id(CartHeader *header, const char *id) {
    enum { SUFFIX_BYTES = sizeof "-01234567" - 1 };
    set_text(header->id, sizeof header->id, id);
    if (strcmp(header->id, id) != 0) {
        memset(header->id, 0, sizeof header->id);
        set_text(header->id, sizeof header->id - SUFFIX_BYTES, id);
        snprintf(strchr(header->id, '\0'), SUFFIX_BYTES + 1, "-%08x",
                 (unsigned)crc32(0, (const uint8_t *)id, (uInt)strlen(id)));
    }
}

// Whether the Packed at that address holds just an icon's patterns.
static bool unpack_icon(CartHeader *header, uint32_t at) {
    const uint32_t size = word_at(at + PLACE_OF(Packed, size));
    const uint8_t *bytes = bytes_at(word_at(at + PLACE_OF(Packed, bytes)), size);
    if (!word_at(at + PLACE_OF(Packed, dense))) {
        return LZ4_decompress_safe((const char *)bytes, (char *)header->icon, (int)size,
                                   sizeof header->icon) == sizeof header->icon;
    }
    uint32_t words[sizeof header->icon / sizeof(uint32_t)];
    if (size < sizeof(uint16_t) || (bytes[0] | bytes[1] << 8) != sizeof words / sizeof *words) {
        return false;
    }
    unpack_dense(&(Packed){.bytes = bytes, .size = size}, words);
    memcpy(header->icon, words, sizeof words);
    return true;
}

static void set_icon(CartHeader *header, uint32_t icon) {
    if (!unpack_icon(header, icon + PLACE_OF(Icon, patterns))) {
        fail("%s: its Game's icon is not one that icon.png made", program.cartridge.name);
    }
    memcpy(header->icon_colours,
           bytes_at(icon + PLACE_OF(Icon, colours), sizeof header->icon_colours),
           sizeof header->icon_colours);
}

static void label(CartHeader *header) {
    const uint32_t games = (program.games_end - program.games) / sizeof(uint32_t);
    const char *title = games > 1 ? "rvcade" : option_text("NAME");
    const char *id = option_text("ID") ? option_text("ID") : option_text("NAME");
    if (games == 1) {
        const uint32_t game = word_at(program.games);
        id = text_at(game + PLACE_OF(Game, id), id);
        title = text_at(game + PLACE_OF(Game, title), title);
        set_text(header->help, sizeof header->help, text_at(game + PLACE_OF(Game, help), ""));
        if (word_at(game + PLACE_OF(Game, icon))) {
            set_icon(header, word_at(game + PLACE_OF(Game, icon)));
        }
    }
    set_id(header, id);
    set_text(header->title, sizeof header->title, title);
}

int main(int argc, char **argv) {
    options_read(argc, argv, OPTIONS);
    if (!option_text("ELF") || !option_text("CART") || !option_text("NAME")) {
        fail("usage: %s ELF=program CART=cartridge NAME=name [ID=id]", argv[0]);
    }
    program = image_blank(IMAGE_MOST_RAM_BYTES, 0);
    image_add_elf(&program, option_text("ELF"));
    const Cartridge *parts = &program.cartridge;
    CartHeader header = parts->header;
    label(&header);
    const uint32_t image_bytes = word_at(IMAGE_BASE + offsetof(ImageHeader, bytes));
    const Bytes file = cartridge_pack(
        header, (Bytes){(uint8_t *)bytes_at(IMAGE_BASE, image_bytes), image_bytes, 0},
        (Bytes){parts->data, header.data.bytes, 0});
    cartridge_parse(parts->name, file);
    file_write(option_text("CART"), file.data, file.size);
    return EXIT_SUCCESS;
}

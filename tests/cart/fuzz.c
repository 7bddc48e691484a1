// `fuzz ROUNDS` reads the fixture again and again, each time mutated, and mostly with its checksums
// made right again, so that the checks behind them are reached. A cartridge may be refused in one
// line, or taken; one that is taken must be safe for whatever trusts it.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "boot/protocol.h"
#include "specimen.h"
#include "support/random.h"

enum { NUMBERS_AT = 8, NUMBERS = 10, MOST_CHANGES = 4 };

static uint32_t awkward_number(uint32_t was, size_t file_size) {
    const uint32_t near[] = {0,
                             was,
                             (uint32_t)file_size,
                             1u << random_below(32),
                             -(uint32_t)file_size,
                             -was,
                             CART_BLOCK_BYTES * random_below(CART_MOST_BLOCKS + 2)};
    return near[random_below(sizeof near / sizeof *near)] + random_below(9) - 4;
}

static void change_word(Bytes file, size_t at) {
    if (at + sizeof(uint32_t) <= file.size) {
        uint32_t *word = (uint32_t *)(file.data + at);
        *word = awkward_number(*word, file.size);
    }
}

// Gives the parts other sizes, which the rest of the file then agrees with.
static void recut(Bytes *file) {
    if (file->size < sizeof(CartHeader) + sizeof(ImageHeader)) {
        return;
    }
    CartHeader *header = (CartHeader *)file->data;
    if (random_below(2)) {
        header->image.bytes =
            random_below(2) ? random_below(64) : awkward_number(header->table_offset, 0) % 8192;
        ((ImageHeader *)(header + 1))->bytes = header->image.bytes;
    } else {
        header->data.bytes = awkward_number(0, 0) % (4 * CART_BLOCK_BYTES);
    }
    specimen_resize(file, (sizeof *header + header->image.bytes + header->data.bytes) % (1 << 20));
}

static void mutate(Bytes *file) {
    const size_t text_at = offsetof(CartHeader, id),
                 text_bytes = offsetof(CartHeader, icon) - text_at;
    const size_t at =
        random_below(2) ? random_below(file->size) : text_at + random_below(text_bytes);
    const size_t run = random_below(2) ? 1 : random_below(128);
    switch (random_below(8)) {
    case 0:
    case 1:
        change_word(*file, NUMBERS_AT + 4 * random_below(NUMBERS));
        break;
    case 2:
        change_word(*file, sizeof(CartHeader) + (size_t)4 * random_below(sizeof(ImageHeader) / 4));
        break;
    case 3:
    case 4:
        recut(file);
        break;
    case 5:
        specimen_resize(file, random_below(file->size + 8));
        break;
    default:
        if (file->size && at + run <= file->size) {
            memset(file->data + at, (int)random_below(256), run);
        }
    }
}

static void check_text(const char *text, size_t room) {
    assert(strnlen(text, room) < room);
    for (; *text; text++) {
        assert((uint8_t)*text >= ' ' && *text != '\177');
    }
}

static void check_taken(Bytes file) {
    const CartHeader *header = (const CartHeader *)file.data;
    assert(file.size == sizeof *header + header->image.bytes + header->data.bytes);
    assert(IMAGE_BASE + header->image.bytes <= BASYS3.ram_bytes);
    check_text(header->id, sizeof header->id);
    check_text(header->title, sizeof header->title);
    check_text(header->help, sizeof header->help);
    for (uint32_t i = 0; i < cart_data_blocks(header); i++) {
        assert(header->table_offset + i < header->image.bytes);
        const uint32_t block = file.data[sizeof *header + header->table_offset + i];
        assert(block * CART_BLOCK_BYTES >= BASYS3.flash_floor);
    }
}

int main(int argc, char **argv) {
    const long rounds = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    long taken = 0;
    for (long round = 0; round < rounds; round++) {
        Bytes file = specimen();
        for (uint32_t changes = 1 + random_below(MOST_CHANGES); changes; changes--) {
            mutate(&file);
        }
        if (random_below(8)) {
            specimen_seal(file);
        }
        const char *refusal = specimen_refusal(file, &BASYS3);
        if (refusal) {
            assert(!strncmp(refusal, "game.rvc: ", 10) && strchr(refusal, ';'));
        } else {
            check_taken(file);
            taken++;
        }
        free(file.data);
    }
    printf("  cartridges: %ld mutated, of which %ld were taken\n", rounds, taken);
    // Otherwise the mutations reach only the checksums, or change nothing that matters.
    return taken > rounds / 50 && taken < rounds / 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}

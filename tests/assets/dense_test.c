// The dense packing, which the launcher and its games use.
#include "check.h"

#include <stdlib.h>

#include "assets/pack.h"
#include "engine/overlay.h"
#include "engine/unpack.h"

static uint32_t any_word(void) {
    return (uint32_t)below(1 << 16) << 16 | below(1 << 16);
}

// Runs of noise, of one word, and of earlier words with a few pixels changed.
static Bytes some_words(int runs) {
    Bytes bytes = {0};
    while (runs--) {
        int count = (int)(bytes.size / sizeof(uint32_t));
        int back = count && below(4) ? 1 + below(below(2) ? count : 1) : 0, rarely = 1 + below(40);
        for (int length = below(2) ? below(9) : below(300); length; length--, count++) {
            uint32_t word = back ? ((uint32_t *)bytes.data)[count - back] : any_word();
            word ^= below(rarely) ? 0 : (uint32_t)below(16) << 4 * below(8);
            bytes_add_number(&bytes, word, sizeof word);
        }
    }
    return bytes;
}

// Both buffers are exact, so that the sanitizer guards their ends.
static uint8_t *unpacked(Packed packed, size_t size) {
    uint8_t *to = malloc(size), *from = malloc(packed.size);
    if (packed.size)
        packed.bytes = memcpy(from, packed.bytes, packed.size);
    unpack(packed, to);
    free(from);
    return to;
}

static size_t assert_round_trip(Bytes bytes) {
    Packed packed = pack_dense(&bytes);
    uint8_t *back = unpacked(packed, bytes.size);
    if (bytes.size)
        assert_memory_equal(back, bytes.data, bytes.size);
    free(back);
    return packed.size;
}

TEST(unpack_restores_what_pack_dense_made) {
    for (int round = 0; round < 100; round++)
        assert_round_trip(some_words(round % 8));
}

TEST(all_of_video_ram_in_one_colour_packs_to_almost_nothing) {
    Bytes bytes = {0};
    memset(bytes_grow(&bytes, VRAM_MOST_BYTES), UINT8_MAX, VRAM_MOST_BYTES);
    assert_in_range(assert_round_trip(bytes), 1, 64);
}

TEST(a_frame_that_nearly_repeats_the_last_costs_little) {
    enum { FRAME_WORDS = 288 };
    Bytes bytes = {0};
    for (int i = 0; i < FRAME_WORDS; i++)
        bytes_add_number(&bytes, any_word(), sizeof(uint32_t));
    size_t one = assert_round_trip(bytes);
    for (int i = 0; i < FRAME_WORDS; i++)
        bytes_add_number(&bytes, ((uint32_t *)bytes.data)[i] ^ !(i % 8), sizeof(uint32_t));
    assert_in_range(assert_round_trip(bytes), one, one + one / 4);
}

// `make cart` unpacks an icon from any program that it is given.
TEST(any_bytes_unpack_to_as_many_words_as_they_say) {
    for (int round = 0; round < 2000; round++) {
        Bytes bytes = {0};
        int count = below(100), fill = below(3) ? -1 : UINT8_MAX * below(2);
        bytes_add_number(&bytes, count, sizeof(uint16_t));
        for (int length = below(150); length; length--)
            bytes_add_byte(&bytes, fill < 0 ? below(256) : fill);
        free(unpacked((Packed){bytes.data, bytes.size, unpack_dense}, count * sizeof(uint32_t)));
    }
}

TEST(only_the_launchers_art_is_dense_and_it_shows_the_same_with_sets_or_without) {
    Image hero = noise(32, 24, 0, 9, true);
    save_png("hero.png", hero);
    save_png("icon.png", noise(ICON_SIZE, ICON_SIZE, 0, 15, true));
    save_png("tiles.png", noise(32, 16, 0, 9, true));
    save_map("room.tmx", 3, 1, 16, "", csv_layer("", (uint32_t[]){1, 2, 0}, 3));
    for (int has_sets = 0; has_sets < 2; has_sets++) {
        save_text("art.txt", has_sets ? "hero.png set day\nroom.tmx set night" : "\n");
        Art plain = compile(), art = art_of_folder(".", FOR_LAUNCHER);
        assert_null(strstr(source_of(plain), "unpack_dense"));
        assert_holds(source_of(art), "unpack_dense");
        assert_non_null(art.icon.patterns.dense);
        assert_null(art.maps.items[0].map.layers[0].cells.dense);
        assert_non_null(art.sets.items[art.sheets.items[0].set]->assets.patterns.dense);
        assert_same_picture(sheet_picture(&art, 0, 0), hero);
        assert_same_picture(map_picture(&art, 0), map_picture(&plain, 0));
    }
}

TEST(in_the_launcher_a_packed_map_is_dense_and_looks_the_same) {
    const uint32_t cells[] = {1, 2, 0, 1};
    save_png("tiles.png", noise(32, 16, 0, 9, true));
    save_map("room.tmx", 4, 1, 16, "",
             format("%s%s", csv_layer("", cells, 4), csv_layer("name='collision'", cells, 4)));
    save_text("art.txt", "room.tmx packed");
    Art plain = compile(), art = art_of_folder(".", FOR_LAUNCHER);
    assert_null(strstr(source_of(plain), "unpack_dense"));
    assert_holds(source_of(art), ".dense = unpack_dense");
    assert_non_null(art.maps.items[0].map.layers[0].cells.dense);
    assert_same_picture(map_picture(&art, 0), map_picture(&plain, 0));
}

// Instructions, with calls and jumps to anywhere in RAM, and then constants that end anywhere.
static Bytes some_overlay(uint32_t address) {
    Bytes bytes = {0};
    for (int count = below(3) ? below(500) : 0; count; count--) {
        const uint32_t offset = 4 * (uint32_t)below(RAM_BYTES / 4) - address - bytes.size;
        const uint32_t jump = (offset & 1u << 31) | (offset & 0x7fe) << 20 | (offset & 0x800) << 9 |
                              (offset & 0xff000) | (uint32_t)below(2) << 7 | 0x6f;
        bytes_add_number(&bytes, below(4) ? any_word() | 0x13 : jump, sizeof(uint32_t));
    }
    const Bytes constants = some_words(below(4));
    if (constants.size)
        bytes_add(&bytes, constants.data, constants.size - below(4));
    return bytes;
}

TEST(unpack_overlay_restores_what_pack_overlay_made) {
    static OverlayModel model;
    for (int round = 0; round < 200; round++) {
        const uint32_t address = 4 * (uint32_t)below(RAM_BYTES / 8);
        const Bytes bytes = some_overlay(address);
        Bytes given = {0};
        if (bytes.size)
            bytes_add(&given, bytes.data, bytes.size);
        const Packed packed = pack_overlay(&given, address);
        uint32_t *back = allocate(bytes.size, 1);
        assert_int_equal(unpack_overlay(&packed, back, address, &model), bytes.size);
        if (bytes.size)
            assert_memory_equal(back, bytes.data, bytes.size);
        free(back);
    }
}

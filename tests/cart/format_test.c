// The format as the manual gives it, and the reason for each refusal.
#include <zlib.h>

#include "boot/protocol.h"
#include "specimen.h"
#include "support/test.h"

static Bytes file;
static CartHeader *header;

static void afresh(void) {
    free(file.data);
    file = specimen();
    header = (CartHeader *)file.data;
}

static uint32_t word_at(size_t offset) {
    const uint8_t *byte = file.data + offset;
    return byte[0] | byte[1] << 8 | byte[2] << 16 | (uint32_t)byte[3] << 24;
}

#define assert_refused(board, part)                                                                \
    do {                                                                                           \
        const char *said = specimen_refusal(file, board);                                          \
        assert_non_null(said);                                                                     \
        assert_contains(said, part);                                                               \
        afresh();                                                                                  \
    } while (0)

// A change that a faulty packer might make: the checksums match.
#define assert_flawed(change, part)                                                                \
    do {                                                                                           \
        change;                                                                                    \
        specimen_seal(file);                                                                       \
        assert_refused(&BASYS3, part);                                                             \
    } while (0)

static const char *fit(uint32_t ram_bytes, uint32_t vram_bytes, const EmulatorBoard *board) {
    afresh();
    header->needs.ram_bytes = ram_bytes;
    header->needs.vram_bytes = vram_bytes;
    specimen_seal(file);
    const char *said = specimen_refusal(file, board);
    return said ? said : "it fits";
}

// No struct is used here, so that a change to one cannot hide.
TEST(the_fixture_is_laid_out_as_the_manual_says) {
    afresh();
    const uint32_t image = word_at(28), data = word_at(36);
    assert_memory_equal(file.data, "\x89\x52\x56\x43\x0d\x0a\x1a\x0a", 8);
    assert_int_equal(word_at(8), 1);
    assert_int_equal(word_at(12), 1);
    assert_in_range(word_at(16), 2048 + image + 8192, 32768);
    assert_int_equal(word_at(20), 2560);
    assert_int_equal(word_at(24), 1);
    assert_int_equal(file.size, 1428 + image + data);
    assert_int_equal(word_at(32), crc32(0, file.data + 1428, image));
    assert_int_equal(word_at(40), crc32(0, file.data + 1428 + image, data));
    assert_in_range(word_at(44), 24, image - 1);
    assert_string_equal((char *)file.data + 48, "format-1");
    assert_string_equal((char *)file.data + 80, "Format \xc3\xbcne");
    assert_string_equal((char *)file.data + 144, "It prints its data");
    assert_int_equal(word_at(240), 0x0f800000);
    assert_int_equal(word_at(272), 0x11111111);
    assert_int_equal(word_at(1424), crc32(0, file.data, 1424));
    assert_string_equal((char *)file.data + 1428 + image, "read from the flash");
    assert_null(specimen_refusal(file, &BASYS3));
}

TEST(packing_its_parts_gives_the_same_file) {
    afresh();
    const Cartridge parts = cartridge_parse("", file);
    const Bytes again = cartridge_pack(parts.header, (Bytes){parts.image, header->image.bytes, 0},
                                       (Bytes){parts.data, header->data.bytes, 0});
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
}

TEST(a_changed_bit_in_any_byte_is_refused_and_its_part_is_named) {
    afresh();
    const size_t data_at = sizeof *header + header->image.bytes;
    for (size_t at = 0; at < file.size; at++) {
        file.data[at] ^= 1 << at % 8;
        const char *said = specimen_refusal(file, &BASYS3);
        assert_non_null(said);
        assert_contains(said, at >= data_at                       ? "data is damaged"
                              : at >= sizeof *header              ? "program is damaged"
                              : at >= offsetof(CartHeader, needs) ? "header is damaged"
                                                                  : "game.rvc: ");
        file.data[at] ^= 1 << at % 8;
    }
}

TEST(a_file_of_any_other_length_is_refused) {
    afresh();
    specimen_resize(&file, file.size + 1);
    assert_refused(&BASYS3, "is too long");
    while (file.size) {
        specimen_resize(&file, file.size - 1);
        const char *said = specimen_refusal(file, &BASYS3);
        assert_non_null(said);
        assert_contains(said, file.size < 4 ? "not a cartridge" : "cut short");
    }
}

TEST(another_kind_of_file_a_mangled_one_and_a_newer_one_each_say_so) {
    afresh();
    memcpy(file.data, "\x89PNG", 4);
    assert_refused(&BASYS3, "game.rvc: this is not a cartridge");
    memmove(file.data + 4, file.data + 5, file.size - 5);
    assert_refused(&BASYS3, "as if it were text");
    header->format = 2;
    specimen_resize(&file, 12);
    assert_refused(&BASYS3, "too new: it has format 2, and this rvcade reads up to 1");
    assert_flawed(header->needs.version = FACTS_NEWEST + 1, "too new: it needs hardware version");
    assert_flawed(header->needs.features |= 1u << 31, "needs a part that this console lacks");
}

TEST(text_must_end_and_hold_nothing_that_a_terminal_obeys) {
    afresh();
    assert_flawed(header->id[0] = 0, "empty");
    assert_flawed(header->title[0] = 0, "empty");
    assert_flawed(memset(header->id, 'x', sizeof header->id), "unended");
    assert_flawed(memset(header->title, 'x', sizeof header->title), "unended");
    assert_flawed(memset(header->help, 'x', sizeof header->help), "unended");
    assert_flawed(header->title[1] = '\033', "control");
    assert_flawed(header->id[1] = '\177', "control");
    assert_flawed(memcpy(header->help, "\xc2\x9b", 2), "control");
}

TEST(parts_must_agree_with_each_other) {
    afresh();
    assert_flawed(((ImageHeader *)(header + 1))->bytes += 4, "own header disagrees");
    assert_flawed(((ImageHeader *)(header + 1))->jump = 0, "own header disagrees");
    assert_flawed((header->image.bytes--, header->data.bytes++), "whole words");
    assert_flawed(header->needs.ram_bytes = header->image.bytes, "larger than the RAM");
    assert_flawed(header->table_offset = header->image.bytes, "no way to find its data");
    assert_flawed(header->table_offset = UINT32_MAX, "no way to find its data");
    assert_flawed(header->table_offset = 0, "no way to find its data");
    assert_flawed(header->needs.features = 0, "no way to find its data");
}

TEST(memory_is_judged_to_the_byte_with_what_must_be_lent) {
    assert_contains(fit(131072, 32768, &BASYS3), "it fits");
    assert_contains(fit(131073, 32768, &BASYS3),
                    "131073 bytes of RAM, and this console has 131072;");
    assert_contains(fit(98304, 32769, &BASYS3), "it fits");
    assert_contains(fit(98305, 65536, &BASYS3), "has 98304 once it has lent some to video");
    assert_contains(fit(65536, 98304, &BASYS3), "it fits");
    assert_contains(fit(65537, 65537, &BASYS3), "has 65536 once");
    assert_contains(fit(20000, 98305, &BASYS3), "98305 bytes of video RAM");
    assert_contains(fit(20000, UINT32_MAX, &BASYS3), "too little to lend");
    EmulatorBoard cached = BASYS3;
    cached.cache_bytes = 4096;
    assert_contains(fit(131072, 32768, &cached), "it fits");
    assert_contains(fit(20000, 32769, &cached), "video RAM, and this console has 32768;");
}

TEST(a_missing_flash_too_few_lines_and_too_much_data_each_say_so) {
    EmulatorBoard board = BASYS3;
    afresh();
    board.mode = RASTER_1280X800;
    header->needs.features |= FACTS_HAS_ALL_LINES;
    specimen_seal(file);
    assert_refused(&board, "needs all 480 lines");
    board.flash = false;
    assert_refused(&board, "this console has none");
    for (uint32_t bytes = 2 << 20; bytes <= 32 << 20; bytes *= 16) {
        header->data.bytes = bytes;
        specimen_resize(&file, sizeof *header + header->image.bytes + bytes);
        specimen_seal(file);
        assert_refused(&BASYS3, bytes < 16 << 20 ? "flash has room for" : "than any flash holds");
    }
}

int main(void) {
    return run_listed_tests("cartridge", NULL, NULL);
}

// Runs every TEST that is linked with it: `PROGRAM SCRATCH [PATTERN]`.
#include "check.h"

#include <lz4.h>

#include "assets/notes.h"

static jmp_buf refused;
static const char *reason;

static int set_up(void **state) {
    (void)state;
    start_afresh(1);
    return 0;
}

static void on_unexpected_failure(const char *line) {
    print_error("%s\n", line);
    assert_true(false);
}

static void on_refusal(const char *line) {
    reason = format("%s", line);
    longjmp(refused, 1);
}

const char *refusal(const char *file) {
    reason = NULL;
    fail_hook = on_refusal;
    if (!setjmp(refused))
        source_of(file ? art_of_file(file) : compile());
    fail_hook = on_unexpected_failure;
    return reason;
}

void assert_holds(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail("expected \"%s\" in: %s", part, text ? text : "nothing");
}

void assert_same_picture(Image got, Image expected) {
    assert_int_equal(got.width, expected.width);
    assert_int_equal(got.height, expected.height);
    for (int i = 0; i < got.width * got.height; i++)
        if (got.pixels[i] != expected.pixels[i])
            fail("%s: (%d, %d) is %03x, not %03x", expected.path, i % got.width, i / got.width,
                 got.pixels[i], expected.pixels[i]);
}

const char *notes(void) {
    notes_take();
    compile();
    return (char *)notes_take().data;
}

void assert_map_is(Image expected) {
    Art art = compile();
    assert_same_picture(map_picture(&art, 0), expected);
}

void assert_grid_is(int size, const char *expected) {
    Grid grid = compile().maps.items[0].map.grid;
    Bytes text = {0};
    for (int i = 0; i < grid.columns * grid.rows; i++)
        bytes_print(&text, i && i % grid.columns == 0 ? " %d" : "%d",
                    grid.cells[i * grid.bits / 8] >> i * grid.bits % 8 & ((1 << grid.bits) - 1));
    assert_string_equal(text.size ? (char *)text.data : "no grid", expected);
    assert_int_equal(1 << grid.cell_shift, size);
}

Image sheet_picture(const Art *art, int sheet, int recolour) {
    return draw_art_sheet(&art->assets, &art->sheets.items[sheet], recolour);
}

Image map_picture(const Art *art, int map) {
    const Map *compiled = &art->maps.items[map].map;
    return draw_map(&art->assets, compiled, (Box){0, 0, compiled->width, compiled->height}, 0);
}

int pattern_bytes(const Art *art) {
    static char patterns[VRAM_MOST_BYTES];
    Packed packed = art->assets.patterns;
    return LZ4_decompress_safe((const char *)packed.bytes, patterns, (int)packed.size,
                               sizeof patterns);
}

char *source_of(Art art) {
    Emitted c = emit(&art, "game");
    return format("%s%s", (char *)c.header.data, (char *)c.source.data);
}

int main(int argc, char **argv) {
    if (argc < 2)
        fail("usage: %s SCRATCH [PATTERN]", argv[0]);
    enter_scratch(argv[1]);
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
    fail_hook = on_unexpected_failure;
    return run_listed_tests("assets", set_up, NULL);
}

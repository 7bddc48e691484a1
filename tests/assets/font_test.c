// Fonts: which letter each frame is, and how wide.
#include "assets/pictures/font.h"
#include "check.h"

// Frames of 8x8, in which frame n has a bar as wide as the n-th digit, from its second column.
static void save_bars(const char *widths, const char *settings) {
    const int count = (int)strlen(widths);
    Image image = image_blank("", 8 * count, 8);
    for (int i = 0; i < count; i++)
        if (widths[i] != '0')
            paste(image, 8 * i + 1, 2, noise(widths[i] - '0', 4, 0, 2, false));
    save_png("a.png", image);
    save_text("art.txt", "a.png frame 8x8 %s", settings);
}

// Each glyph as code:frame:left:advance, in hex.
static void assert_glyphs(const char *expected) {
    Art art = compile();
    const Font font = font_compile(&art.sheets.items[0]);
    Bytes got = {0};
    for (const Glyph *glyph = font.glyphs; glyph < font.glyphs + font.count; glyph++)
        bytes_print(&got, " %x:%x:%x:%x", glyph->code, glyph->frame, glyph->left, glyph->advance);
    assert_string_equal((char *)got.data + 1, expected);
}

TEST(a_font_is_ascii_from_the_space_and_as_wide_as_it_is_drawn) {
    save_bars("0205", "font");
    assert_glyphs("20:0:0:4 21:1:1:3 23:3:1:6");
    save_bars("0205", "font zoom 2 gap 0");
    assert_glyphs("20:0:0:8 21:1:2:4 23:3:2:a");
    save_bars("0205", "monospace");
    assert_glyphs("20:0:0:8 21:1:0:8 23:3:0:8");
    assert_holds(source_of(compile()), "const Font ");
}

TEST(a_whole_code_page_is_known_by_its_space) {
    save_bars(format("1%032d3%094d", 0, 0), "font");
    assert_glyphs("20:0:0:4 21:21:1:4");
}

TEST(letters_are_listed_as_runs_as_codes_or_as_they_are_typed) {
    save_bars("11111111", "\n letters b-c U+20ac é\n letters \"#-\" A\xcc\x88 b");
    assert_glyphs("20:0:0:4 23:4:1:2 2d:5:1:2 62:0:1:2 63:1:1:2 c4:6:1:2 e9:3:1:2 20ac:2:1:2");
}

TEST(a_font_that_would_be_misread_is_refused_with_the_cure) {
    save_bars("111", "font");
    assert_refused("a.png does not begin with a clear space");
    save_bars("111", "letters A-D");
    assert_refused("4 letters are listed, but a.png has 3 frames");
    save_bars("111", "letters Z-A");
    assert_refused("art.txt:1: a run of letters goes up");
    save_bars("111", "letters 😀");
    assert_refused("go up to U+FFFF");
    save_bars("111", "letters U+0-U+FFFF");
    assert_refused("a font can have 65535 letters");
    save_bars("111", "letters");
    assert_refused("list the frames' letters");
    save_text("art.txt", "a.png font");
    assert_refused("give the size of a.png's letters");
}

TEST(a_large_font_is_not_streamed_unasked_as_text_shows_many_letters_at_once) {
    save_png("a.png", noise(320, 256, 0, 3, true));
    save_text("art.txt", "a.png frame 16x16 letters U+4E00-U+4F3F");
    assert_false(compile().sheets.items[0].is_streamed);
    save_text("art.txt", "a.png frame 16x16");
    assert_true(compile().sheets.items[0].is_streamed);
}

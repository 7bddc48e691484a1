// Text in the examples' font, and in the built-in one, judged by the pictures that it makes.
#include "rvcade_kit.h"
#include "support/rig.h"

#include <string.h>

#define FONT (&story_letters)
enum { WHITE = 0xfff, GOLD = 0xfe6, DIM = 0x99b, LINE = 24, X = 100, Y = 48 };

// A hash of the top of the screen, where every test draws.
#define PICTURE(drawing)                                                                           \
    (console_start(&story_assets), (drawing), frame_present(), rig_hash(0, 0, VIDEO_WIDTH, 160))

static uint32_t picture_of(const Font *font, const char *text) {
    return PICTURE(draw_string(font, X, Y, text, INK_WHITE));
}

static void assert_alike(const Font *font, const char *text, const char *same) {
    assert_int_equal(picture_of(font, text), picture_of(font, same));
    assert_int_equal(string_width(font, text, 0), string_width(font, same, 0));
}

static TextBox box_for(const char *widest, int lines) {
    return (TextBox){FONT, {X, Y, string_width(FONT, widest, 0), lines * LINE}, INK_WHITE};
}

static void assert_wraps(const char *widest, const char *text, const char *lines) {
    const TextBox box = box_for(widest, 4);
    assert_int_equal(PICTURE(draw_wrapped(&box, text)), picture_of(FONT, lines));
}

TEST(lower_case_and_each_accent_look_different) {
    const char *const letters[] = {"e", "E", "é", "è", "ê", "ë", "ę", "ě", "É", "?", ""};
    uint32_t seen[COUNT_OF(letters)];
    for (int i = 0; i < COUNT_OF(letters); i++) {
        seen[i] = picture_of(FONT, letters[i]);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(seen[i], seen[other]);
        }
    }
}

TEST(letters_are_as_wide_as_they_are_drawn) {
    assert_int_equal(string_width(FONT, "m", 0), 16);
    assert_int_equal(string_width(FONT, "l", 0), 6);
    assert_int_equal(string_width(FONT, "l\nml é\r\nm", 0), 16 + 6 + 8 + 10);
    assert_int_equal(line_height(FONT, 0), LINE);
}

TEST(an_accent_clears_a_capital_and_replaces_the_dot_of_an_i) {
    picture_of(FONT, "é");
    assert_int_equal(rig_count(X, Y - 4, 16, 6, WHITE), 0);
    picture_of(FONT, "É");
    assert_int_equal(rig_count(X, Y - 4, 16, 6, WHITE), 8);
    assert_alike(FONT, "î", "ı\xcc\x82");
}

TEST(text_is_the_same_however_it_was_typed) {
    assert_alike(FONT, "Zoe\xcc\x88 c\xcc\xa7i\xcc\x81", "Zoë çí"); // accents after their letters
    assert_alike(FONT, "d\xe9j\xe0", "déjà");                       // a file saved as Latin-1
    assert_alike(FONT, "“it’s”\xc2\xa0–", "\"it's\" -");
    assert_alike(FONT, "a\r\nb\tc", "a\nb c");
}

TEST(what_the_font_lacks_is_one_question_mark_and_a_cut_letter_ends_with_the_text) {
    assert_alike(FONT, "a字b😀c", "a?b?c");
    assert_alike(FONT, "a\xf0\x9f", "ad?");
}

TEST(a_font_of_capitals_shows_those_for_lower_case_and_prefers_a_whole_accented_letter) {
    const Glyph *all = story_letters.glyphs;
    Glyph some[] = {all['A' - ' '], all['B' - ' ']};
    some[1].code = 0xc9;
    const Font font = {story_letters.sheet, some, COUNT_OF(some)};
    assert_int_equal(picture_of(&font, "aà?E\xcc\x81"), picture_of(FONT, "AAB"));
}

TEST(the_built_in_font_looks_as_in_draw_text_and_drops_accents) {
    const TextStyle styles[] = {INK_GOLD, TEXT_CENTRED, TEXT_SMALL | TEXT_RIGHT | INK_DIM};
    for (int i = 0; i < COUNT_OF(styles); i++) {
        assert_int_equal(PICTURE(draw_string(NULL, X, Y, "Déjà 字\nvu!", styles[i])),
                         PICTURE(draw_text(X, Y, "DEJA ?\nVU!", styles[i])));
    }
}

TEST(numbers_are_padded_and_signed) {
    assert_int_equal(PICTURE(draw_digits(FONT, X, Y, -42, 3, 0)), picture_of(FONT, "-042"));
}

TEST(inks_are_the_fonts_recolourings) {
    PICTURE(draw_string(FONT, X, Y, "H", INK_GOLD));
    assert_true(rig_count(X, Y, 16, LINE, GOLD) && !rig_count(X, Y, 16, LINE, WHITE));
    PICTURE(draw_string(FONT, X, Y, "H", INK_DIM));
    assert_true(rig_count(X, Y, 16, LINE, DIM));
    Sheet sheet = *story_letters.sheet;
    sheet.recolourings = 0;
    const Font plain = {&sheet, story_letters.glyphs, story_letters.count};
    assert_int_equal(PICTURE(draw_string(&plain, X, Y, "H", INK_DIM)), picture_of(FONT, "H"));
}

TEST(lines_break_at_spaces_and_hyphens_and_a_long_word_is_cut) {
    assert_wraps("one two", "one two one   two", "one two\none\ntwo");
    assert_wraps("one two", "one\n\n two", "one\n\n two");
    assert_wraps("one two", "one two \none", "one two\none");
    assert_wraps("well-kno", "well-known", "well-\nknown");
    assert_wraps("ééé", "a éééé", "a\nééé\né");
    assert_wraps("no no", "no no\xc2\xa0no", "no\nno no");
    assert_wraps("", "ab", "a\nb");
}

TEST(wrapped_lines_are_aligned_in_their_box) {
    TextBox box = box_for("mmmm", 2);
    box.style = TEXT_RIGHT;
    assert_int_equal(PICTURE(draw_wrapped(&box, "mmm mm")),
                     PICTURE(draw_string(FONT, X + 64, Y, "mmm\nmm", TEXT_RIGHT)));
    box.style = TEXT_CENTRED;
    assert_int_equal(PICTURE(draw_wrapped(&box, "mm")), picture_of(FONT, "  mm"));
}

TEST(what_does_not_fit_is_handed_back) {
    const TextBox box = box_for("three", 2);
    assert_string_equal(wrapped_rest(&box, "one two three four"), "three four");
    assert_string_equal(wrapped_rest(&box, "one\ftwo"), "two");
    assert_string_equal(wrapped_rest(&box, "one two"), "");
    assert_int_equal(PICTURE(draw_wrapped(&box, "one two three")), picture_of(FONT, "one\ntwo"));
}

static const Input idle, press = {.pressed = BUTTON_A};

TEST(a_typewriter_shows_whole_letters_where_they_will_stay) {
    const TextBox box = box_for("a bée", 2);
    const char *const stages[] = {"a", "a", "a\nb", "a\nbé", "a\nbée", "a\nbées"};
    Typewriter typewriter;
    typewriter_start(&typewriter, &box,
                     "a be\xcc\x81"
                     "es");
    typewriter.letters_per_second = FRAMES_PER_SECOND;
    for (int i = 0; i < COUNT_OF(stages); i++) {
        assert_false(typewriter_waiting(&typewriter));
        assert_int_equal(typewriter_update(&typewriter, &idle),
                         i == 1 ? TYPEWRITER_QUIET : TYPEWRITER_LETTER);
        assert_int_equal(PICTURE(typewriter_draw(&typewriter)), picture_of(FONT, stages[i]));
    }
    assert_true(typewriter_waiting(&typewriter));
}

static int frames_to_type(const char *text) {
    const TextBox box = {FONT, {0, 0, VIDEO_WIDTH, VIDEO_HEIGHT}, INK_WHITE};
    Typewriter typewriter;
    typewriter_start(&typewriter, &box, text);
    int frames = 0;
    for (; !typewriter_waiting(&typewriter); frames++) {
        typewriter_update(&typewriter, &idle);
    }
    return frames;
}

TEST(it_rests_after_a_sentence_but_not_in_a_number) {
    assert_int_equal(frames_to_type("It is 3.5 now"), 18);
    assert_int_equal(frames_to_type("It is 35. Now"), 28);
}

TEST(a_press_fills_the_page_and_the_next_turns_it) {
    const TextBox box = box_for("three", 1);
    Typewriter typewriter = {0};
    assert_int_equal(typewriter_update(&typewriter, &press), TYPEWRITER_QUIET);
    typewriter_start(&typewriter, &box, "one three");
    typewriter_update(&typewriter, &press);
    assert_int_equal(PICTURE(typewriter_draw(&typewriter)), picture_of(FONT, "one"));
    typewriter_update(&typewriter, &press);
    assert_int_equal(typewriter_update(&typewriter, &press), TYPEWRITER_QUIET);
    assert_int_equal(PICTURE(typewriter_draw(&typewriter)), picture_of(FONT, "three"));
    assert_int_equal(typewriter_update(&typewriter, &press), TYPEWRITER_FINISHED);
    assert_false(typewriter_busy(&typewriter));
}

TEST(any_bytes_are_typed_to_their_end) {
    static const char BYTES[] = "a -.\n\r\f\t\x80\x81\xc3\xcc\xe2\xf0\xff";
    Random random = random_from(1);
    for (int round = 0; round < 2000; round++) {
        const int length = random_below(&random, 12);
        char *text = calloc((size_t)length + 1, 1); // exactly, for the sanitizer
        for (int i = 0; i < length; i++) {
            text[i] = BYTES[random_below(&random, sizeof BYTES - 1)];
        }
        const TextBox box = {round % 2 ? FONT : NULL, {0, 0, round % 50, round % 60}, INK_WHITE};
        Typewriter typewriter;
        typewriter_start(&typewriter, &box, text);
        for (int frame = 0; typewriter_busy(&typewriter); frame++) {
            assert_true(frame < SECONDS(5));
            typewriter_update(&typewriter, typewriter_waiting(&typewriter) ? &press : &idle);
        }
        free(text);
    }
}

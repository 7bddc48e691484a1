// The tune notation: what means the same, what is refused, and the manual's examples.
#include <stdlib.h>
#include <string.h>

#include "assets/sound/tune_parts.h"
#include "common/file.h"
#include "sound/tunes.h"
#include "support/test.h"

static void expect_same(const char *text, const char *other) {
    uint8_t bytes[1024];
    const Compiled *compiled = compile(text);
    assert_string_equal(compiled->error, "");
    size_t size = compiled->sizes[compiled->count - 1];
    memcpy(bytes, compiled->tunes[compiled->count - 1].bytes, size);
    compiled = compile(other);
    assert_string_equal(compiled->error, "");
    assert_int_equal(compiled->sizes[0], size);
    assert_memory_equal(compiled->tunes[0].bytes, bytes, size);
}

static void expect_error(const char *text, const char *part) {
    const char *error = compile(text)->error;
    if (!strstr(error, part))
        fail_msg("%.200s\ngave \"%s\", not \"%s\"", text, error, part);
}

TEST(the_way_a_file_was_saved_makes_no_difference) {
    const char *plain = "instrument i saw note bb3\ntempo 90\nvoice a lead [ c#4 bb ]x3 i";
    expect_same(
        "\xef\xbb\xbfinstrument i saw note bb3\r\ntempo 90\r\nvoice a lead [ c#4 bb ]x3 i\r\n",
        plain);
    expect_same(
        "\n\tinstrument\ti saw note bb3 # a drum\n\n tempo 90\t\nvoice a lead\n\n[c#4 bb]3 i\n",
        plain);
    expect_same("INSTRUMENT I SAW NOTE BB3\nTempo 90\nVoice A Lead [ C#4 Bb ]X3 i", plain);
}

TEST(short_forms_mean_what_the_manual_says) {
    expect_same("c", "tempo 150\nvoice 1 square /8 c4");
    expect_same("a5 b c db cb", "a5 b5 c5 c#5 b4");
    expect_same("c --. ..", "/8 c - - . . .");
    expect_same("c - - -", "/2 c");
    expect_same("[ c [ e ]x3 ]", "c e e e c e e e");
    expect_same("[ c /4 e5 ] g", "c4 /4 e5 /8 c4 /4 e5 g5");
    expect_same("beats 3\n/4 c d e|f - -|", "/4 c d e f - -");
    expect_same("voice a c\nvoice b e\nvoice a d", "voice a c d\nvoice b e");
    expect_same("c\ninstrument i saw\ni d", "c saw d");
    expect_same("instrument i saw volume 50% decay 300MS vibrato 9 cents sustain 5 %\ni c",
                "instrument i saw volume 50 decay 300 vibrato 9 sustain 5\ni c");
    expect_same("instrument i snare volume 40\ni c", "snare square c");
}

TEST(a_phrase_inherits_its_place_and_leaves_it_unchanged) {
    expect_same("phrase p e saw /2 g6\n c\nvoice 1 /4 c5 p d", "/4 c5 e saw /2 g6 c square /4 d5");
    expect_same("phrase p c kick\nphrase q p+2\nvoice 1 q+3 q-12", "f kick d3 kick");
}

TEST(each_tune_of_a_file_has_its_own_name_tempo_and_definitions) {
    const Compiled *compiled = compile("c\ntune One\nd\ntune two\ne");
    assert_int_equal(compiled->count, 3);
    assert_string_equal(compiled->names[0], "");
    assert_string_equal(compiled->names[1], "one");
    assert_string_equal(compiled->names[2], "two");
    expect_same("tempo 90\ntune a\ntempo 200\nc\ntune b\nc", "tempo 90\nc");
    expect_same("tune a\nphrase p c\nvoice 1 p\ntune b\nphrase p d\nvoice 1 p", "d");
    expect_same("instrument lead saw\nlead c", "saw c");
}

TEST(a_mistake_is_named_with_its_line) {
    static const char *const mistakes[][2] = {
        {"# nothing", "t.tune: there are no notes"},
        {"tune a\ntune b\nc", "t.tune:1: the tune 'a' has no notes"},
        {"c\n\nd h4", "t.tune:3: 'h4' is not a note"},
        {"c4.", ":1: 'c4.' is not a note"},
        {"c10", ":1: 'c10' is not a note"},
        {"lead+1 c", ":1: 'lead+1' is not a note"},
        {"b0", ":1: 'b0' comes out too low"},
        {"phrase p c8\nvoice 1 p+7", ":1: 'c8' comes out too high"},
        {"c . ~e", ":1: '~e' has nothing to glide from"},
        {"/5 c", ":1: a step cannot be /5"},
        {"/0 c", ":1: the number after / must be a whole number from 1 to 96"},
        {"/4 c d e f |\nc d e |", ":2: bar 2 is too short by 1 x /4"},
        {"/4 c d e f /8 g |", ":1: bar 1 is too long by 1 x /8"},
        {"c\n[ d\ne", ":2: this [ is not closed"},
        {"c ]x2", ":1: this ] closes nothing"},
        {"[ c ]x0", ":1: the number of times must be"},
        {"[[[[ ]x99 ]x99 ]x99 ]x99 c", "has over 12000 words"},
        {"phrase p c p\nvoice 1 p", ":1: repeats and phrases are over 16 deep"},
        {"loop c loop d", ":1: this voice already has a 'loop'"},
        {"c loop", ":1: voice '1' has nothing after 'loop'"},
        {"voice a loop c\nvoice b c", ":2: voice 'b' has no 'loop'"},
        {"voice a loop c c c\nvoice b loop c c",
         ":2: voice 'b' loops every 1 beats and another every 1.5"},
        {"voice a c\nvoice b", ":2: voice 'b' has no notes"},
        {"voice", ":1: the voice has no name"},
        {"voice c4 e4 g4", ":1: the note 'c4' cannot name the voice"},
        {"voice F# e g", ":1: the note 'f#' cannot name the voice"},
        {"instrument x saw decay 3s", ":1: decay must be a whole number"},
        {"tune a*/b\nc", ":1: 'a*/b' cannot name the tune"},
        {"tune a c e g", ":1: 'c' does not belong on this line"},
        {"tempo 300", ":1: tempo must be a whole number from 30 to 255"},
        {"c\ntempo 100", ":2: a tune has one tempo"},
        {"phrase bb c", ":1: 'bb' would be read as a note"},
        {"instrument loop", ":1: 'loop' would be read as"},
        {"phrase p c\ninstrument p", ":2: 'p' was already defined on line 1"},
        {"instrument i colour 3", ":1: 'colour' is not a setting"},
        {"instrument i volume", ":1: volume is missing"},
        {"instrument i wave sine", ":1: after 'wave', write"},
        {"instrument i note c", ":1: after 'note', write"},
        {"abcdefghijklmnopqrstuvwxyzabcdefgh", "is too long"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        expect_error(mistakes[i][0], mistakes[i][1]);
}

TEST(each_limit_can_be_reached_and_not_passed) {
    Bytes voices = {0}, instruments = {0}, words = {0};
    for (int i = 0; i < 8; i++)
        bytes_print(&voices, "voice %d c\n", i);
    for (int i = 0; i < 32; i++)
        bytes_print(&instruments, "instrument i%d slide %d\ni%d c\n", i, i, i);
    for (int i = 0; i < 12000; i++)
        bytes_print(&words, "%c%d\n", 'a' + i * i / 5 % 7, 1 + i * i / 1009 % 7);

    Bytes *texts[] = {&voices, &instruments, &words};
    const char *errors[] = {"one voice too many", "can play 32 instruments", "over 12000 words"};
    for (int i = 0; i < 3; i++) {
        assert_string_equal(compile((char *)texts[i]->data)->error, "");
        bytes_print(texts[i], "voice more saw c");
        expect_error((char *)texts[i]->data, errors[i]);
        free(texts[i]->data);
    }
}

TEST(the_six_voices_and_29_seconds_of_dinos_theme_fit_400_bytes) {
    Bytes text = file_read("roms/dino/theme.tune");
    assert_in_range(compile_bytes(text.data, text.size)->sizes[0], 1, 400);
    free(text.data);
}

TEST(the_manuals_examples_compile_and_it_lists_the_built_in_instruments) {
    Bytes manual = file_read("docs/sound.md");
    int examples = 0;
    assert_non_null(strstr((char *)manual.data, tune_built_in));
    const char *opening = "\n\n```\n";
    for (char *at = (char *)manual.data; (at = strstr(at, opening));) {
        at += strlen(opening);
        if (strncmp(at, tune_built_in, strlen(tune_built_in)) == 0)
            continue;
        assert_string_equal(compile_bytes(at, (size_t)(strstr(at, "```") - at))->error, "");
        examples++;
    }
    assert_true(examples >= 2);
    free(manual.data);
}

int main(void) {
    return run_listed_tests("tune notation", NULL, NULL);
}

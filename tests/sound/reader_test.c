// The sound compiler, on files as people have them.

#include "assets/art.h"
#include "assets/emit.h"
#include "assets/notes.h"
#include "assets/sound/sound_on_host.h"
#include "common/file.h"
#include "engine/sound.h"
#include "sound/measure.h"
#include "sound/studio.h"
#include "support/test.h"

enum { WAV = SF_FORMAT_WAV, FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16, HALF = 14746 };
enum { OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS };

static jmp_buf refused;
static char *refusal;

static void on_refusal(const char *line) {
    refusal = format("%s", line);
    longjmp(refused, 1);
}

static const char *refusal_of(const char *path, const char *settings) {
    refusal = "nothing";
    fail_hook = on_refusal;
    if (!setjmp(refused))
        studio_compile(path, settings);
    fail_hook = NULL;
    return refusal;
}

static void expect_tone(const Tune *tune, int frames, double flaw) {
    sound_stop(NULL);
    sound_effect(tune);
    studio_play(6);
    const int16_t *first = studio_play(frames);
    const size_t count = studio_since(first);
    assert_true(cents_apart(hertz_of(first, count), 440) < 1);
    assert_between(M_SQRT2 * loudness_of(first, count), 0.95 * HALF, 1.05 * HALF);
    assert_true(worst_flaw(first, count, 440) < flaw);
}

TEST(every_encoding_rate_and_number_of_channels_gives_the_same_tone) {
    static const Sine files[] = {
        {.format = WAV | SF_FORMAT_PCM_U8, .rate = 8000},
        {.format = WAV | SF_FORMAT_PCM_24, .rate = 96000, .channels = 2},
        {.format = WAV | SF_FORMAT_FLOAT, .rate = 48000},
        {.format = WAV | SF_FORMAT_ULAW, .rate = 11025},
        {.format = WAV | SF_FORMAT_IMA_ADPCM, .rate = 22050},
        {.format = SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, .channels = 6},
        {"LOUD.WAV", .rate = 24414},
        {"sound.aiff", SF_FORMAT_AIFF | SF_FORMAT_PCM_16, .rate = 32000},
        {"sound.flac", FLAC, .channels = 2},
        {"sound.ogg", OGG, .channels = 2},
        {"sound.ogg", SF_FORMAT_OGG | SF_FORMAT_OPUS, .rate = 48000},
        {"sound.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, .channels = 2},
        {"misnamed.wav", OGG, .rate = 16000},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        expect_tone(studio_load(files[i], ""), 12, 0.08);
}

TEST(a_loop_that_the_file_marks_is_kept_without_a_seam) {
    const Sine forth = {.loop_mode = SF_LOOP_FORWARD, .loop_start = 1000, .loop_end = 3205};
    expect_tone(studio_load(forth, ""), 60, 0.02);
    // This one turns at a crest and at a trough.
    const Sine turning = {.rate = 44000,
                          .phase = M_PI / 2 + M_PI / 100,
                          .loop_mode = SF_LOOP_ALTERNATING,
                          .loop_start = 100,
                          .loop_end = 350};
    expect_tone(studio_load(turning, ""), 60, 0.02);
    const SoundFacts once = studio_compile(studio_write(forth), "once").facts;
    assert_true(!once.loops_as_effect && !once.sample.loop && once.seconds == 0.5);
}

TEST(a_long_recording_is_packed_and_a_lower_rate_makes_it_smaller) {
    const char *path = studio_write((Sine){.seconds = 6});
    const ArtSound packed = studio_compile(path, "");
    assert_between(packed.data.size, 6 * 13700, 6 * 13800);
    expect_tone(sound_on_host(&packed), 30, 0.01);
    assert_between(studio_compile(path, "bits 8").data.size, 6 * 24400, 6 * 24430);
    const ArtSound slow = studio_compile(path, "rate 8000 Hz");
    assert_between(slow.data.size, 6 * 4500, 6 * 4520);
    expect_tone(sound_on_host(&slow), 30, 0.05);
}

TEST(what_is_above_half_the_rate_is_taken_out_and_does_not_alias) {
    sound_effect(studio_load((Sine){.hertz = 20000}, "loop"));
    const int16_t *first = studio_play(10);
    assert_true(loudness_of(first, studio_since(first)) < 10);
}

TEST(the_shortest_and_the_quietest_recordings_play) {
    for (int frames = 1; frames < 5; frames++)
        for (int loops = 0; loops < 2; loops++) {
            sound_music(studio_load((Sine){.seconds = frames / 44100.0, .height = 1e-9},
                                    loops ? "loop bits 4" : ""));
            const int16_t *first = studio_play(3);
            assert_true(loudness_of(first, studio_since(first)) == 0);
        }
}

static const char *cut(const char *path, size_t percent) {
    const Bytes bytes = file_read(path);
    file_write(path, bytes.data, bytes.size * percent / 100);
    return path;
}

TEST(a_bad_file_is_refused_with_its_name_and_the_cause) {
    const Sine flac = {"bad.flac", FLAC, .seconds = 2}, ogg = {"bad.ogg", OGG, .seconds = 9};
    assert_contains(refusal_of(cut(studio_write(flac), 0), ""), "bad.flac: it cannot be read");
    assert_contains(refusal_of(cut(studio_write(flac), 60), ""), "bad.flac: it is damaged or cut");
    assert_contains(refusal_of(cut(studio_write(ogg), 80), ""), "bad.ogg: it is damaged or cut");
    assert_contains(refusal_of(studio_write((Sine){.seconds = 1e-9}), ""), "holds no sound");
    assert_contains(refusal_of(studio_write((Sine){.rate = 100}), ""), "its rate is 100 Hz");
    assert_contains(
        refusal_of(studio_write((Sine){.format = WAV | SF_FORMAT_FLOAT, .offset = NAN}), ""),
        "the sample at 0.000 s");
    assert_contains(refusal_of(studio_write((Sine){.name = "bad.xm"}), ""),
                    "bad.xm: it cannot be read as a module");
}

TEST(a_bad_setting_is_refused) {
    const char *wav = studio_write((Sine){0}), *song = "tests/sound/songs/song.mod";
    assert_contains(refusal_of(wav, "loop once"), "art.txt:1: a sound has either");
    assert_contains(refusal_of(wav, "loop 500ms"), "would begin at 500 ms, and it lasts 500");
    assert_contains(refusal_of(wav, "bits 16"), "4 or 8");
    assert_contains(refusal_of(wav, "rate 44100"), "from 2000 to 24414");
    assert_contains(refusal_of(wav, "zoom 2"),
                    "choose from: loop once volume rate bits data ignore");
    assert_contains(refusal_of(song, "bits 4"), "only with 'record'");
}

TEST(what_a_module_loses_is_noted) {
    notes_take();
    studio_compile("tests/sound/songs/song.mod", "");
    assert_int_equal(notes_take().size, 0);
    studio_compile("tests/sound/songs/song.xm", "");
    assert_contains((char *)notes_take().data, "song.xm has up to 10 notes at once");
}

TEST(a_smaller_share_of_the_cpu_lowers_a_modules_rates) {
    const char *path = "roms/tracker/song.xm";
    assert_true(studio_compile(path, "cpu 9%").data.size < studio_compile(path, "").data.size);
}

TEST(a_kept_result_is_used_until_the_file_or_its_settings_change) {
    const char *path = studio_write((Sine){0}), *kept = studio_path("kept.sound_wav.sound");
    sound_keep_results(studio_path("kept"), "Makefile");
    const ArtSound first = studio_compile(path, "");
    Bytes marked = file_read(kept);
    marked.data[marked.size - 1] = 77;
    file_write(kept, marked.data, marked.size);
    const ArtSound second = studio_compile(path, "");
    assert_int_equal(second.data.data[first.data.size - 1], 77);
    assert_int_equal(second.facts.sample.length, first.facts.sample.length);
    assert_true(studio_compile(path, "loop").facts.loops_as_effect);
    assert_true(studio_compile(studio_write((Sine){.height = 0.1}), "loop").facts.sample.volume <
                first.facts.sample.volume / 8);
    sound_keep_results("", "");
}

TEST(a_sound_gives_way_to_a_picture_of_its_name_and_to_its_own_wav) {
    const Bytes picture = file_read("roms/tracker/lamp.png");
    studio_empty();
    file_write(studio_path("coin.png"), picture.data, picture.size);
    studio_write((Sine){.name = "coin.wav"});
    studio_write((Sine){.name = "coin.ogg", .format = OGG});
    const Art art = art_of_folder(studio_path("."), FOR_PROGRAM);
    assert_int_equal(art.sounds.count, 1);
    assert_contains((char *)emit(&art, "my").header.data, "extern const Tune my_coin_sound;");
}

int main(void) {
    return run_listed_tests("sound files", studio_reset, NULL);
}

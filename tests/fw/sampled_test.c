// The mixer, from a file to the sound that the console's model makes of it.
#include <rvcade.h>

#include "assets/sound/sound_on_host.h"
#include "hal/reg.h"
#include "model/machine.h"
#include "sound/measure.h"
#include "sound/studio.h"
#include "sound/tunes.h"
#include "stops.h"

enum { FRAME = 814, HALF = 14746 }; // samples; the height of a Sine as an effect

typedef struct {
    double hertz, height, flaw, mean;
    int peak;
} Heard;

static int peak_since(const int16_t *first) {
    int peak = 0;
    for (size_t i = 0; i < studio_since(first); i++)
        peak = max(peak, abs(first[i]));
    return peak;
}

static int steepest_since(const int16_t *first) {
    int steepest = 0;
    for (size_t i = 1; i < studio_since(first); i++)
        steepest = max(steepest, abs(first[i] - first[i - 1]));
    return steepest;
}

// Lets a change be heard, and then measures some frames.
static Heard listen(int frames) {
    studio_play(3);
    const int16_t *first = studio_play(frames);
    const size_t count = studio_since(first);
    const double hertz = hertz_of(first, count);
    return (Heard){hertz, M_SQRT2 * loudness_of(first, count),
                   hertz ? worst_flaw(first, count, hertz) : 0, mean_of(first, count),
                   peak_since(first)};
}

static int frames_until_over(const Tune *tune) {
    int frames = 0;
    for (; sound_playing(tune) && frames < 600; frames++)
        studio_play(1);
    return frames;
}

static const Tune *module(const char *settings) {
    const ArtSound sound = studio_compile("tests/sound/songs/song.xm", settings);
    return sound_on_host(&sound);
}

TEST(an_effect_has_its_pitch_and_length_and_half_its_height_and_leaves_silence) {
    const Tune *tone = studio_load((Sine){0}, "");
    sound_effect(tone);
    const Heard heard = listen(12);
    assert_true(cents_apart(heard.hertz, 440) < 0.5 && heard.flaw < 0.02);
    assert_between(heard.height, HALF * 0.98, HALF * 1.02);
    assert_between(15 + frames_until_over(tone), 29, 31);
    assert_int_equal(listen(2).peak, 0);
}

TEST(an_effect_over_music_is_heard_within_a_frame_of_the_swap) {
    sound_music(studio_load((Sine){.height = 0.01}, ""));
    studio_play(10);
    sound_effect(studio_load((Sine){0}, ""));
    studio_play(1);
    assert_true(peak_since(studio_play(1)) > HALF / 2);
}

TEST(every_pitch_is_within_a_cent_in_both_formats) {
    for (int bits = 4; bits <= 8; bits += 4) {
        const Tune *tone = studio_load((Sine){0}, bits == 4 ? "loop bits 4" : "loop");
        sound_effect(tone);
        for (int cents = -3600; cents <= 3600; cents += 450) {
            sound_pitch(tone, cents);
            const Heard heard = listen(10);
            assert_true(cents_apart(heard.hertz, 440 * exp2(cents / 1200.0)) < 1);
            assert_true(heard.flaw < 0.08);
        }
        sound_pitch(tone, INT32_MAX);
        assert_true(cents_apart(listen(5).hertz, 8 * 440) < 1);
        sound_stop(tone);
    }
}

// A sine of 55 Hz climbs by about 100 a sample, where a cut at its crest would be a step of 14,000.
TEST(nothing_that_a_program_does_to_a_sound_makes_a_step) {
    const Tune *low = studio_load((Sine){.hertz = 55, .seconds = 0.2, .phase = M_PI / 2}, "");
    const int16_t *first = studio_play(1);
    for (int round = 0; round < 5; round++) {
        sound_music(low);
        for (int action = 0; action < 8; action++) {
            studio_play(2 + round % 2);
            sound_volume(low, action == 0 ? 0 : 100);
            sound_pitch(low, action == 1 ? 700 : 0);
            sound_pause(action == 2);
            if (action == 4)
                sound_music(NULL);
            if (action == 5 || action == 6)
                sound_effect(low);
        }
        round % 2 ? sound_stop(low) : (void)frames_until_over(low);
    }
    assert_true(peak_since(first) > HALF * 0.95);
    assert_between(steepest_since(first), 100, 700);
}

TEST(a_recording_loops_as_music_and_not_as_an_effect_unless_art_txt_says) {
    const Sine sine = {.seconds = 0.1};
    const Tune *usual = studio_load(sine, ""), *once = studio_load(sine, "once");
    sound_music(usual);
    assert_true(listen(40).flaw < 0.02 && sound_playing(usual));
    sound_music(once);
    assert_false(sound_playing(usual));
    assert_between(frames_until_over(once), 5, 7);
    sound_effect(usual);
    assert_between(frames_until_over(usual), 5, 7);
    sound_effect(studio_load(sine, "loop 50ms"));
    assert_true(listen(40).flaw < 0.02);
}

TEST(pausing_holds_the_music_and_not_the_effects) {
    const Tune *music = studio_load((Sine){0}, "once");
    sound_music(music);
    studio_play(10);
    sound_pause(true);
    assert_int_equal(listen(40).peak, 0);
    sound_effect(studio_load((Sine){.hertz = 1000, .seconds = 0.2}, ""));
    assert_true(cents_apart(listen(5).hertz, 1000) < 1);
    sound_pause(false);
    assert_between(frames_until_over(music), 18, 21);
}

TEST(eight_voices_in_step_are_turned_down_and_neither_clip_nor_leave_an_offset) {
    const Tune *tone = studio_load((Sine){.height = 0.7, .offset = 0.3}, "loop volume 200");
    const int16_t *first = studio_play(1);
    for (int i = 0; i < 8; i++)
        sound_effect_at(tone, 0, 200);
    const Heard full = listen(30);
    assert_between(peak_since(first), 23000, INT16_MAX * 3 / 4);
    assert_true(full.flaw < 0.03);
    assert_between(full.mean, -20, 20);

    sound_effect(tone);
    sound_volume(tone, 50);
    studio_play(60);
    assert_between(listen(6).height, 0.98 * 0.35 * 32768, 1.02 * 0.35 * 32768);
    sound_stop(NULL);
    assert_int_equal(listen(2).peak, 0);
}

TEST(sampled_sound_makes_way_for_loud_tunes) {
    const Tune *tone = studio_load((Sine){0}, "loop");
    sound_music(
        compile("instrument loud volume 100\nvoice 1 loud loop c3\nvoice 2 loud loop g3")->tunes);
    for (int i = 0; i < 8; i++)
        sound_effect_at(tone, 100 * i, 100);
    assert_between(listen(60).peak, 30000, INT16_MAX - 1);
}

TEST(a_ninth_effect_replaces_the_oldest_that_does_not_loop) {
    const Tune *motor = studio_load((Sine){0}, "loop"), *shots[8];
    sound_effect(motor);
    for (int i = 0; i < 8; i++)
        sound_effect(shots[i] = studio_load((Sine){.rate = 8000}, ""));
    assert_true(sound_playing(motor) && !sound_playing(shots[0]) && sound_playing(shots[1]));
    sound_music(motor);
    assert_true(!sound_playing(shots[1]) && sound_playing(shots[2]));
    sound_music(module(""));
    assert_true(!sound_playing(shots[4]) && sound_playing(shots[5]));
    assert_false(sound_playing(NULL));
}

static int voices_heard(void) {
    int count = 0;
    for (int voice = 0; voice < 8; voice++)
        count += sound_meter(voice) > 0;
    return count;
}

TEST(a_module_lends_its_voices_to_effects_and_keeps_its_time) {
    const Tune *song = module("once volume 200"), *tone = studio_load((Sine){0}, "loop");
    for (int effects = 0; effects <= 4; effects += 4) {
        for (int i = 0; i < effects; i++)
            sound_effect_at(tone, 0, 1);
        int frames = 0, most = 0;
        for (sound_music(song); sound_playing(song); frames++) {
            studio_play(1);
            most = max(most, voices_heard());
        }
        assert_int_equal(most, 8 - effects);
        assert_between(frames, 205, 207); // 192 ticks at 140 beats a minute
    }
    sound_pitch(song, 1200);
    sound_music(song);
    assert_between(frames_until_over(song), 102, 104);
}

TEST(a_module_goes_round_and_may_be_recorded) {
    const Tune *song = module(""), *jingle = module("record once");
    sound_music(song);
    studio_play(420);
    assert_true(sound_playing(song) && listen(20).peak > 2000);
    assert_false(sound_streaming());
    sound_music(NULL);
    sound_effect(jingle);
    assert_true(listen(17).peak > 2000);
    assert_between(20 + frames_until_over(jingle), 205, 207);
}

TEST(sound_goes_on_unbroken_through_pictures_with_no_frame) {
    sound_music(studio_load((Sine){0}, ""));
    studio_play(5);
    const int16_t *first = studio_play(1);
    for (int i = 0; i < 20; i++)
        cpu_sleep();
    studio_play(3);
    assert_true(studio_since(first) > 20 * FRAME);
    assert_true(worst_flaw(first, studio_since(first), 440) < 0.02);
}

TEST(a_sound_lasts_as_long_when_nobody_listens) {
    const Tune *tone = studio_load((Sine){0}, "");
    machine_on_sample(NULL);
    sound_effect(tone);
    assert_between(frames_until_over(tone), 29, 31);
}

TEST(misuse_is_explained) {
    assert_stops(sound_effect(module("")), "give it `record`");
    assert_stops(sound_pitch(compile("c4")->tunes, 100), "only a recording or a module");
    assert_stops(sound_volume(NULL, 100), "only a recording or a module");
    assert_stops(sound_meter(8), "the voices are 0 to 7");
}

int main(void) {
    return run_listed_tests("sampled sound", studio_reset, NULL);
}

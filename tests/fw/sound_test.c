// The tune player, from the notation to the registers and the sound.
#include <stdio.h>

#include "engine/sound.h"
#include "engine/tune_format.h"
#include "hal/audio.h"
#include "model/machine.h"
#include "sound/measure.h"
#include "sound/tunes.h"
#include "support/test.h"

enum {
    C3 = 24,
    C4 = 36,
    E4 = 40,
    G4 = 43,
    C5 = 48,
    EFFECT = 8,
    HALF = 32,
    FULL = 63,
    SAMPLES = 8192
};

#define assert_note(voice, note) assert_true(cents_apart(voice_hertz(voice), note_hertz(note)) < 3)

// Returns the first tune, which the others follow.
static const Tune *load(const char *text) {
    machine_reset();
    sound_reset();
    const Compiled *compiled = compile(text);
    assert_string_equal(compiled->error, "");
    return compiled->tunes;
}

static void tick(int frames) {
    while (frames--)
        sound_tick();
}

static void expect_volumes(const unsigned *volumes, size_t frames) {
    for (size_t frame = 0; frame < frames; frame++) {
        sound_tick();
        assert_int_equal(voice_volume(0), volumes[frame]);
    }
}

#define EXPECT_VOLUMES(...)                                                                        \
    expect_volumes((unsigned[]){__VA_ARGS__}, sizeof((unsigned[]){__VA_ARGS__}) / sizeof(unsigned))

// The sound that the first voice's registers make, if they stay as they are.
static const int16_t *render(void) {
    static int16_t samples[SAMPLES];
    AudioModel model;
    audio_model_reset(&model);
    audio_model_write(&model, AUDIO_PITCH, machine_written(AUDIO_PITCH));
    audio_model_write(&model, AUDIO_TONE, machine_written(AUDIO_TONE));
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = audio_model_sample(&model);
    return samples;
}

TEST(every_note_of_every_wave_sounds_within_5_cents) {
    static const char *const waves[] = {"square", "pulse", "saw", "triangle"};
    for (int wave = 0; wave < 4; wave++)
        for (int note = 0; note < TUNE_NOTES; note++) {
            char text[64];
            snprintf(text, sizeof text, "phrase low c1\nvoice 1 %s low+%d", waves[wave], note);
            sound_music(load(text));
            sound_tick();
            assert_true(cents_apart(hertz_of(render(), SAMPLES), note_hertz(note)) < 5);
        }
}

TEST(each_wave_has_its_own_shape) {
    // The mean and the root mean square about it, as shares of the peak.
    static const struct {
        const char *text;
        double mean, loudness;
    } shapes[] = {{"instrument i volume 100\ni c6", 0, 1},
                  {"instrument i volume 100 duty 25\ni c6", -0.5, 0.866},
                  {"instrument i volume 100 duty 6\ni c6", -0.875, 0.484},
                  {"instrument i volume 100 wave saw\ni c6", 0, 0.577},
                  {"instrument i volume 100 wave triangle\ni c6", 0, 0.577},
                  {"instrument i volume 100 wave noise\ni f#8", 0, 1}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        sound_music(load(shapes[i].text));
        sound_tick();
        const int16_t *samples = render();
        assert_true(fabs(mean_of(samples, SAMPLES) / (FULL * 128) - shapes[i].mean) < 0.04);
        assert_true(fabs(loudness_of(samples, SAMPLES) / (FULL * 128) - shapes[i].loudness) < 0.02);
    }
}

TEST(noise_changes_at_random_eight_times_a_period) {
    sound_music(load("noise c6"));
    sound_tick();
    // One choice in four is a rise.
    assert_true(cents_apart(hertz_of(render(), SAMPLES), note_hertz(60) * 8 / 4) < 150);
}

TEST(an_envelope_attacks_decays_sustains_and_releases) {
    const Tune *tune = load("instrument i volume 95 attack 50 decay 67 sustain 33 release 83\n"
                            "i /32 c - - . .");
    sound_music(tune);
    EXPECT_VOLUMES(20, 40, 60, 50, 40, 30, 20, 20, 20, 16, 12, 8, 4, 0, 0);
}

TEST(a_tune_ends_when_its_last_note_has_faded) {
    const Tune *tune = load("instrument i release 67\ni /48 c");
    sound_music(tune);
    EXPECT_VOLUMES(HALF, HALF, 24, 16, 8);
    assert_true(sound_playing(tune));
    EXPECT_VOLUMES(0, 0);
    assert_false(sound_playing(tune));
}

TEST(a_new_note_strikes_again_but_a_hold_or_a_glide_does_not) {
    sound_music(load("instrument i decay 133 sustain 0\ni /48 c c - ~e"));
    EXPECT_VOLUMES(32, 28, 32, 28, 24, 20, 16, 12);
    sound_music(load("instrument i attack 33\ni /48 c c"));
    EXPECT_VOLUMES(16, 32, 16, 32);
}

TEST(a_glide_moves_evenly_and_arrives_as_its_step_ends) {
    sound_music(load("/96 c4 /4 ~c5 - /8 ~c4"));
    for (int frame = 0; frame <= 48; frame++) {
        sound_tick();
        assert_note(0, C4 + fmin(frame / 2.0, 12));
    }
    tick(12);
    assert_note(0, C4);
}

TEST(a_slide_keeps_its_rate_and_stops_at_the_ends_of_the_range) {
    sound_music(load("instrument up slide 60\ninstrument down slide -120\n"
                     "voice 1 up /1 c4\nvoice 2 down /1 c4"));
    for (int frame = 0; frame < 90; frame++) {
        sound_tick();
        assert_note(0, fmin(C4 + frame, TUNE_NOTES - 1));
        assert_note(1, fmax(C4 - 2 * frame, 0));
    }
}

TEST(vibrato_waits_and_then_swings_by_its_depth_six_times_a_second) {
    sound_music(load("instrument i vibrato 100\ni /1 c4 - - -"));
    for (int frame = 0; frame < 300; frame++) {
        sound_tick();
        double wanted = C4 + (frame < 10 ? 0 : sin(2 * M_PI * frame * 6 / 60));
        assert_true(cents_apart(voice_hertz(0), note_hertz(wanted)) < 8);
    }
}

TEST(a_loop_skips_its_introduction_and_keeps_time_for_an_hour) {
    sound_music(load("tempo 133\nphrase p /4 c3 loop c4 /8 e4 e4\nvoice 1 p\nvoice 2 p"));
    for (int frame = 0; frame < 3600 * 60; frame++) {
        sound_tick();
        int beat = frame * 133 / 3600;
        for (unsigned voice = 0; voice < 2; voice++)
            assert_note(voice, beat == 0 ? C3 : beat % 2 ? C4 : E4);
    }
}

TEST(effects_play_over_the_music_and_each_other) {
    const Tune *tunes = load("tune m\nloop c3\ntune one\nvoice 1 c4\nvoice 2 e4\ntune two\n/4 g4");
    sound_music(&tunes[0]);
    sound_effect(&tunes[1]);
    sound_effect(&tunes[2]);
    sound_effect(NULL);
    sound_tick();
    assert_note(0, C3);
    assert_note(EFFECT, C4);
    assert_note(EFFECT + 1, E4);
    assert_note(EFFECT + 2, G4);
    tick(12);
    for (unsigned voice = 0; voice < AUDIO_VOICES; voice++)
        assert_int_equal(voice_volume(voice), voice == 0 || voice == EFFECT + 2 ? HALF : 0);
}

TEST(an_effect_that_is_playing_starts_again) {
    const Tune *tune = load("c4 e4");
    sound_effect(tune);
    tick(13);
    assert_note(EFFECT, E4);
    sound_effect(tune);
    sound_tick();
    assert_note(EFFECT, C4);
    assert_int_equal(voice_volume(EFFECT + 1), 0);
}

TEST(the_oldest_effect_makes_room_and_never_the_music) {
    const Tune *tunes = load("tune 0\nc\ntune 1\nc\ntune 2\nc\ntune 3\nc\ntune 4\nc\ntune 5\nc\n"
                             "tune 6\nc\ntune 7\nc\ntune 8\nc\ntune 9\nc");
    sound_music(&tunes[9]);
    for (int i = 0; i < 8; i++)
        sound_effect(&tunes[i]);
    sound_effect(&tunes[0]);
    sound_effect(&tunes[8]);
    for (int i = 0; i <= 9; i++)
        assert_int_equal(sound_playing(&tunes[i]), i != 1);
}

TEST(stopping_an_effect_leaves_the_rest) {
    const Tune *tunes = load("tune m\nloop c\ntune one\nloop d\ntune two\nloop e");
    sound_music(&tunes[0]);
    sound_effect(&tunes[1]);
    sound_effect(&tunes[2]);
    sound_stop(&tunes[1]);
    sound_tick();
    assert_true(voice_volume(0) && !voice_volume(EFFECT) && voice_volume(EFFECT + 1));
    sound_stop(NULL);
    sound_tick();
    assert_true(voice_volume(0) && !voice_volume(EFFECT + 1));
}

TEST(a_pause_holds_the_music_in_place_while_effects_play) {
    const Tune *tunes = load("tune m\nc4 e4\ntune fx\nloop c5");
    sound_music(&tunes[0]);
    tick(11);
    sound_pause(true);
    sound_effect(&tunes[1]);
    tick(100);
    assert_true(!voice_volume(0) && voice_volume(EFFECT));
    sound_pause(false);
    EXPECT_VOLUMES(HALF);
    assert_note(0, C4);
    sound_tick();
    assert_note(0, E4);
}

TEST(new_music_replaces_every_voice_of_the_old_and_ends_a_pause) {
    const Tune *tunes = load("tune old\nvoice 1 c4\nvoice 2 e4\ntune new\nc5");
    sound_music(&tunes[0]);
    sound_tick();
    sound_pause(true);
    sound_music(&tunes[1]);
    EXPECT_VOLUMES(HALF);
    assert_note(0, C5);
    assert_int_equal(voice_volume(1), 0);
    sound_music(NULL);
    EXPECT_VOLUMES(0);
}

TEST(a_reset_silences_every_voice_at_once) {
    const Tune *tune = load("loop c");
    sound_music(tune);
    sound_effect(tune);
    for (unsigned voice = 0; voice < AUDIO_VOICES; voice++)
        audio_tone(voice, FULL);
    sound_reset();
    assert_false(sound_playing(tune));
    for (unsigned voice = 0; voice < AUDIO_VOICES; voice++)
        assert_int_equal(voice_volume(voice), 0);
}

int main(void) {
    return run_listed_tests("sound player", NULL, NULL);
}

// against_library MODULE...: plays each module with the console's mixer, once round
// and on into its loop, and fails unless that keeps time and pitch with libxmp's own rendering.
// The two are compared only as sound.
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xmp.h>

#include "assets/list.h"
#include "assets/names.h"
#include "assets/sound/sound_on_host.h"
#include "engine/mixer/mix.h"
#include "engine/sound.h"
#include "hal/interrupt.h"

enum {
    LIBRARY_HZ = 48828, // twice the mixer's
    SECONDS_OF_LOOP = 10,
    BIN = 24, // samples, which is about a millisecond
    MOST_LAG = 30,
    PARTS = 3,
    WINDOW = 4096,
    LOWEST_HZ = 100,
    POINTS = 2900, // two cents apart, up to 2,850 Hz
    SEMITONE = 50,
    ALLOWED_LAG = 1,
    ALLOWED_CENTS = 2,
    LEAST_LIKENESS = 90,
    LEAST_IN_TUNE = 98,
};

typedef LIST(float) Signal;
static Signal ours, theirs;
// The library cuts each tick to whole samples, so this is where it is at each of our samples.
static LIST(size_t) places;

// The queue is always empty, so each tick mixes as much as it will.
uint32_t reg_read(uint32_t address) {
    (void)address;
    return 0;
}

void reg_write(uint32_t address, uint32_t value) {
    if (address == SAMPLES_QUEUE)
        APPEND(ours, (int16_t)value);
}

void interrupt_for_sound_at(uint32_t time, InterruptHandler *handler) {
    (void)time;
    (void)handler;
}

static void render_theirs(const char *path) {
    xmp_context context = xmp_create_context();
    if (xmp_load_module(context, path) || xmp_start_player(context, LIBRARY_HZ, XMP_FORMAT_MONO))
        fail("%s: libxmp cannot play it", path);
    xmp_set_player(context, XMP_PLAYER_AMP, 0);
    xmp_set_player(context, XMP_PLAYER_DSP, 0);
    theirs.count = places.count = 0;
    struct xmp_frame_info frame;
    size_t made = 0;
    for (double seconds = 0, looped = 0; looped < SECONDS_OF_LOOP && !xmp_play_frame(context);) {
        xmp_get_frame_info(context, &frame);
        seconds += frame.frame_time / 1e6;
        looped += frame.loop_count ? frame.frame_time / 1e6 : 0;
        for (size_t place = theirs.count; (double)places.count < seconds * MIX_HZ;)
            APPEND(places, place++);
        for (int i = 0; i < frame.buffer_size / 2; i++) {
            if (made++ % 2 == 0)
                APPEND(theirs, 0);
            theirs.items[theirs.count - 1] += ((const int16_t *)frame.buffer)[i];
        }
    }
    for (int i = 0; i < WINDOW; i++)
        APPEND(theirs, 0);
    xmp_free_context(context);
}

static const float *render_ours(const ArtSound *sound) {
    sound_music(NULL);
    for (int i = 0; i < 2; i++)
        sound_tick();
    ours.count = 0;
    for (sound_music(sound_on_host(sound)); ours.count < places.count + MIX_BLOCK + WINDOW;)
        sound_tick();
    return ours.items + MIX_BLOCK; // which the limiter holds back
}

// ---- Time.

static double height_of(const float *bin) {
    double sum = 0;
    for (int i = 0; i < BIN; i++)
        sum += (bin[i + 2] - bin[i]) * (bin[i + 2] - bin[i]);
    return sqrt(sum);
}

// The most, in any third of the piece, by which the rises of loudness fit better when shifted.
static int worst_lag(const float *mixed) {
    enum { RISE = 3 };
    const size_t bins = places.count / BIN;
    double(*heights)[2] = allocate(bins, sizeof *heights);
    for (size_t i = 0; i < bins; i++) {
        heights[i][0] = height_of(mixed + i * BIN);
        heights[i][1] = height_of(theirs.items + places.items[i * BIN]);
    }
    int worst = 0;
    for (size_t part = 0; part < PARTS; part++) {
        double best = 0, reference = 0;
        int best_lag = INT8_MAX;
        for (int lag = -MOST_LAG; lag <= MOST_LAG; lag++) {
            double fit = 0;
            for (size_t i = bins * part / PARTS + MOST_LAG + RISE;
                 i + MOST_LAG < bins * (part + 1) / PARTS; i++)
                fit += (heights[i + lag][0] - heights[i + lag - RISE][0]) *
                       (heights[i][1] - heights[i - RISE][1]);
            best_lag = fit > best ? lag : best_lag;
            best = fmax(best, fit);
        }
        for (size_t i = bins * part / PARTS; i < bins * (part + 1) / PARTS; i++)
            reference += heights[i][1];
        worst = reference ? MAX(worst, abs(best_lag)) : worst;
    }
    free(heights);
    return worst;
}

// ---- Pitch.

static void transform(float complex *out, const float *in, size_t count, size_t stride) {
    static float complex turns[WINDOW / 2];
    for (size_t i = turns[0] ? WINDOW : 0; i < WINDOW / 2; i++)
        turns[i] = cexp(-2 * M_PI * I * (double)i / WINDOW);
    if (count == 1) {
        *out = *in;
        return;
    }
    transform(out, in, count / 2, 2 * stride);
    transform(out + count / 2, in + stride, count / 2, 2 * stride);
    for (size_t i = 0; i < count / 2; i++) {
        const float complex odd = turns[i * stride] * out[i + count / 2];
        out[i + count / 2] = out[i] - odd;
        out[i] += odd;
    }
}

// A window's spectrum by pitch, scaled to a length of 1. False if it is nearly silent.
static bool spectrum_of(const float *samples, float *points) {
    enum { QUIET = 20000 };
    float shaped[WINDOW];
    float complex bins[WINDOW];
    for (int i = 0; i < WINDOW; i++)
        shaped[i] = samples[i] * (1 - cosf(2 * (float)M_PI * (float)i / WINDOW));
    transform(bins, shaped, WINDOW, 1);
    double power = 0, at = LOWEST_HZ * WINDOW / MIX_HZ;
    for (int i = 0; i < POINTS; i++, at *= exp2(1.0 / 12 / SEMITONE)) {
        const double part = at - floor(at);
        points[i] = (float)((1 - part) * cabsf(bins[(int)at]) + part * cabsf(bins[(int)at + 1]));
        power += points[i] * points[i] / POINTS;
    }
    for (int i = 0; i < POINTS; i++)
        points[i] /= sqrtf((float)power * POINTS) + 1e-9f;
    return sqrt(power) > QUIET;
}

typedef struct {
    int cents;       // the shift at which the whole piece fits best
    double likeness; // the mean correlation of the spectra
    double in_tune;  // the share of windows that fit better than a semitone higher or lower
} Pitch;

static Pitch compare_pitch(const float *mixed) {
    double totals[2 * SEMITONE + 1] = {0}, windows = 0;
    Pitch pitch = {0};
    for (size_t at = 0; at + WINDOW < places.count; at += WINDOW) {
        float one[POINTS], other[POINTS], fits[2 * SEMITONE + 1] = {0};
        if (!spectrum_of(theirs.items + places.items[at], other))
            continue;
        spectrum_of(mixed + at, one);
        for (int i = 0; i < POINTS; i++)
            for (int shift = MAX(0, SEMITONE - i);
                 shift <= MIN(2 * SEMITONE, POINTS - 1 - i + SEMITONE); shift++)
                fits[shift] += other[i] * one[i + shift - SEMITONE];
        for (int shift = 0; shift <= 2 * SEMITONE; shift++)
            totals[shift] += fits[shift];
        pitch.in_tune += fits[SEMITONE] > fmaxf(fits[0], fits[2 * SEMITONE]);
        windows++;
    }
    int best = 0;
    for (int shift = 0; shift <= 2 * SEMITONE; shift++)
        best = totals[shift] > totals[best] ? shift : best;
    return (Pitch){2 * (best - SEMITONE), 100 * totals[SEMITONE] / windows,
                   100 * pitch.in_tune / windows};
}

static bool matches(const char *path) {
    ArtSound sound = sound_compile(path, &(SoundSettings){0});
    render_theirs(path);
    const float *mixed = render_ours(&sound);
    const int lag = worst_lag(mixed);
    const Pitch pitch = compare_pitch(mixed);
    const bool passes = lag <= ALLOWED_LAG && abs(pitch.cents) <= ALLOWED_CENTS &&
                        pitch.likeness >= LEAST_LIKENESS && pitch.in_tune >= LEAST_IN_TUNE;
    printf("%-20.20s %7zu %7.1f %5d %8.1f%% %3d ms %5d %7.1f%% %6.1f%%%s\n", base_name(path),
           sound.data.size, sound.facts.seconds, sound.facts.most_notes, 100 * sound.facts.left_out,
           lag, pitch.cents, pitch.likeness, pitch.in_tune, passes ? "" : "  DIFFERS");
    return passes;
}

int main(int argc, char **argv) {
    if (argc < 2)
        fail("usage: %s MODULE...", argv[0]);
    bool passes = true;
    puts("module                 bytes seconds notes  left out    lag cents likeness in tune");
    for (int i = 1; i < argc; i++)
        passes &= matches(argv[i]);
    return !passes;
}

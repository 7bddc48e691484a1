// Measures sound, for the tests.
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "model/audio.h"

// Equal temperament, from semitones above c1.
static inline double note_hertz(double note) {
    enum { A4 = 45 };
    return 440 * exp2((note - A4) / 12);
}

static inline double cents_apart(double hertz, double other) {
    return fabs(1200 * log2(hertz / other));
}

static inline double mean_of(const int16_t *samples, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += samples[i];
    return sum / (double)count;
}

// The root mean square, about the mean.
static inline double loudness_of(const int16_t *samples, size_t count) {
    double mean = mean_of(samples, count), sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (samples[i] - mean) * (samples[i] - mean);
    return sqrt(sum / (double)count);
}

// A steady tone's frequency, from the first and last times that it rises through its mean; 0 if it
// does so less than twice. It must have been well below first, so that ripple does not count.
static inline double hertz_of(const int16_t *samples, size_t count) {
    double mean = mean_of(samples, count), low = mean - loudness_of(samples, count) / 4;
    double first = 0, last = 0;
    int rises = 0;
    bool was_low = false;
    for (size_t i = 1; i < count; i++) {
        was_low |= samples[i - 1] < low;
        if (!was_low || samples[i] < mean)
            continue;
        last = (double)i - (samples[i] - mean) / (samples[i] - samples[i - 1]);
        if (rises++ == 0)
            first = last;
        was_low = false;
    }
    return rises < 2 ? 0 : (rises - 1) * AUDIO_SAMPLE_HZ / (last - first);
}

// How far any sample is from where those a quarter of a wave to each side put it, if it is a sine
// of this frequency, as a share of its height. One sample lost from 440 Hz makes about 0.06.
static inline double worst_flaw(const int16_t *samples, size_t count, double hertz) {
    const size_t side = (size_t)(AUDIO_SAMPLE_HZ / hertz / 4);
    const double factor = 2 * cos(2 * M_PI * hertz * (double)side / AUDIO_SAMPLE_HZ);
    double worst = 0;
    for (size_t i = side; i + side < count; i++)
        worst = fmax(worst, fabs(samples[i - side] + samples[i + side] - factor * samples[i]));
    return worst / (M_SQRT2 * loudness_of(samples, count));
}

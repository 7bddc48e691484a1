// Resamples waves, and stores them in the formats of engine/mixer/sampled_format.h.
#include <math.h>
#include <soxr.h>
#include <stdlib.h>

#include "assets/sound/sound_parts.h"

enum {
    RINGING = 128, // how far the filter spreads an edge, in values at the lower rate
    PACKED_PEAK = 15000,
    PACKED_LIMIT = VALUE_FULL - 1,
};

float wave_at(const Wave *wave, size_t place) {
    if (place < wave->length)
        return wave->values[place];
    return wave->loop
               ? wave->values[wave->length - wave->loop + (place - wave->length) % wave->loop]
               : 0;
}

// That of its loop, if it has one, since the loop may play for ever.
static float mean_of(const Wave *wave) {
    const size_t count = wave->loop ? wave->loop : wave->length;
    double sum = 0;
    for (size_t i = wave->length - count; i < wave->length; i++)
        sum += wave->values[i];
    return (float)(sum / (double)count);
}

Wave wave_resample(const Wave *wave, double ratio, size_t least_loop) {
    Wave out = {0};
    const size_t intro = wave->length - wave->loop;
    if (wave->loop) {
        const double loop = (double)wave->loop;
        const double laps = fmax(1, ceil((double)least_loop / (loop * ratio)));
        out.loop = (size_t)fmax(1, round(laps * loop * ratio));
        ratio = (double)out.loop / (laps * loop);
    }
    // A loop begins only where the filter has forgotten what led up to it.
    const size_t settling = wave->loop && intro && ratio != 1 ? RINGING : 0;
    out.length = (size_t)ceil((double)intro * ratio) + settling + out.loop;
    out.hertz = wave->hertz * ratio;

    const size_t lead = intro ? 0 : (size_t)(RINGING / fmin(ratio, 1));
    const size_t count = lead + (size_t)((double)(out.length + RINGING) / ratio) + RINGING;
    const size_t skipped = (size_t)round((double)lead * ratio);
    const float mean = mean_of(wave);
    float *in = allocate(count, sizeof *in);
    for (size_t i = 0; i < count && (wave->loop || i < wave->length); i++)
        in[i] = wave_at(wave, i + lead * (wave->loop - 1)) - mean;

    float *all = in;
    if (ratio != 1) {
        all = allocate(skipped + out.length, sizeof *all);
        soxr_error_t error = soxr_oneshot(1, ratio, 1, in, count, NULL, all, skipped + out.length,
                                          NULL, NULL, NULL, NULL);
        if (error)
            fail("cannot resample a sound: %s", error);
        free(in);
    }
    for (size_t i = 0; i < out.length; i++)
        all[i] = all[i + skipped];
    out.values = all;
    return out;
}

// In a loop, what rounding leaves over is slowly paid back, so that the mean stays 0.
static void store_plain(Bytes *data, const Wave *wave, double scale) {
    enum { PAYBACK = 16 };
    double owed = 0;
    for (size_t i = 0; i <= wave->length; i++) {
        const double wanted = wave_at(wave, i) * scale;
        const double value = fmax(-INT8_MAX, fmin(INT8_MAX, round(wanted + owed / PAYBACK)));
        owed += wave->loop ? wanted - value : 0;
        bytes_add_byte(data, (uint8_t)(int8_t)value);
    }
}

// Fills in a block's errors, and returns how far it then is from `values`, or gives up at `limit`.
static double pack_errors(PackedBlock *block, const int *values, double limit) {
    const int scale = packed_scales[block->scale];
    const int16_t *weights = packed_guesses[block->guess];
    int before = block->before * (1 << PACKED_SEED_SHIFT);
    int last = block->last * (1 << PACKED_SEED_SHIFT);
    double distance = 0;
    for (int i = 0; i < PACKED_VALUES && distance < limit; i++) {
        const int guess = (last * weights[0] + before * weights[1]) >> PACKED_WEIGHT_BITS;
        const int missing = values[i] - guess;
        const int nearest = (missing + (missing < 0 ? -scale : scale) / 2) / scale;
        int error = MAX(-8, MIN(7, nearest));
        if (abs(guess + error * scale) > PACKED_LIMIT)
            error += guess + error * scale > 0 ? -(error > -8) : error < 7;
        before = last;
        last = guess + error * scale;
        if (abs(last) > PACKED_LIMIT)
            return INFINITY;
        distance += (double)(last - values[i]) * (last - values[i]);
        block->errors[i / 8] |= (uint32_t)(error & 15) << 4 * (i % 8);
    }
    return distance;
}

// `values` has two more before it. Tries each guess, with the scales near the one that just fits.
static PackedBlock pack_block(const int *values) {
    enum { GUESSES = sizeof packed_guesses / sizeof *packed_guesses, FINER_TRIED = 2 };
    enum { SCALES = sizeof packed_scales / sizeof *packed_scales };
    const int half = 1 << PACKED_SEED_SHIFT >> 1;
    PackedBlock best = {0};
    double least = INFINITY;
    for (unsigned guess = 0; guess < GUESSES; guess++) {
        const int16_t *weights = packed_guesses[guess];
        int worst = 0, fits = 0;
        for (int i = 0; i < PACKED_VALUES; i++)
            worst = MAX(
                worst, abs(values[i] - ((values[i - 1] * weights[0] + values[i - 2] * weights[1]) >>
                                        PACKED_WEIGHT_BITS)));
        while (fits < SCALES - 1 && packed_scales[fits] * 7 < worst)
            fits++;
        for (int scale = MAX(0, fits - FINER_TRIED); scale <= fits; scale++) {
            PackedBlock block = {.before = (values[-2] + half) >> PACKED_SEED_SHIFT,
                                 .last = (values[-1] + half) >> PACKED_SEED_SHIFT,
                                 .scale = scale,
                                 .guess = guess};
            const double distance = pack_errors(&block, values, least);
            if (distance < least) {
                least = distance;
                best = block;
            }
        }
    }
    return best;
}

static void store_packed(Bytes *data, const Wave *wave, double scale) {
    int values[2 + PACKED_VALUES] = {0};
    for (size_t first = 0; first <= wave->length; first += PACKED_VALUES) {
        values[0] = values[PACKED_VALUES];
        values[1] = values[PACKED_VALUES + 1];
        for (size_t i = 0; i < PACKED_VALUES; i++)
            values[2 + i] = (int)lround(wave_at(wave, first + i) * scale);
        const PackedBlock block = pack_block(values + 2);
        bytes_add(data, &block, sizeof block);
    }
}

Sample wave_store(Bytes *data, const Wave *wave, bool is_packed, double gain) {
    double peak = 1e-6;
    for (size_t i = 0; i < wave->length; i++)
        peak = fmax(peak, fabsf(wave->values[i]));
    const double scale = (is_packed ? PACKED_PEAK : INT8_MAX) / peak;
    const double full = is_packed ? VALUE_FULL : INT8_MAX + 1;
    const Sample sample = {data->size, wave->length, wave->loop,
                           (uint32_t)fmin(round(gain * VOLUME_FULL * full / scale), VOLUME_FULL)};
    (is_packed ? store_packed : store_plain)(data, wave, scale);
    bytes_grow(data, -data->size % sizeof(uint32_t));
    return sample;
}

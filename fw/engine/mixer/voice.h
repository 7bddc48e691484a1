// Inside the mixer: a sample as it plays.
#pragma once

#include "engine/mixer/sampled.h"

struct Voice {
    const Sampled *sound; // NULL if it is silent
    Sample sample;
    uint32_t place, fraction;      // of a value, in 16 bits
    uint32_t step, volume;         // before the sound's knobs
    int heard_value, heard_volume; // the last that it added to the mix
    uint32_t serial;               // of an effect: counts up as they start
};

// Fades out what the voice last gave, so that it may stop or move without a click.
void voice_cut(Voice *voice);
void voice_start(Voice *voice, const Sampled *sound, Sample sample);
void voice_stop(Voice *voice);

// Adds `count` samples to the sums, or if not `heard` only moves on by that many.
void voice_mix(Voice *voice, int32_t *sums, unsigned count, bool heard);

// `number` times a factor that has 16 bits of fraction.
static inline uint32_t scaled(uint32_t number, uint32_t factor) {
    return (uint32_t)((uint64_t)number * factor >> 16);
}

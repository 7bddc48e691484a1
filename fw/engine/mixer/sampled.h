// A Tune that is made of samples: a recording or a module. The asset compiler writes these, and
// each names the code that plays it, so a program holds only the players of the sounds that it
// uses.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/assets.h"
#include "engine/tune_format.h"

enum {
    STEP_ONE = 1 << 16, // a step is how far a voice moves through its sample for each that is mixed
    VALUE_FULL = 1 << 14,  // values are mixed in 15 signed bits
    VOLUME_FULL = 1 << 12, // at which a sample's loudest is the whole of the output's range
};

// Values in the sound's data. One more follows the last: where the loop begins, or else 0.
typedef struct {
    uint32_t start;        // in bytes
    uint32_t length, loop; // in values; the loop is the last so many, or 0
    uint32_t volume;
} Sample;

// What sound_pitch() and sound_volume() have set: factors, with 16 bits of fraction.
typedef struct {
    uint32_t speed, volume;
} SampledKnobs;

typedef struct Sampled Sampled;
typedef struct SampleRun SampleRun;
typedef struct Voice Voice;

// How sound.c reaches the mixer.
typedef struct {
    void (*start)(bool as_music, const Sampled *sound);
    void (*stop)(bool as_music, const Tune *tune); // NULL stops all
    bool (*plays)(const Tune *tune);
    bool (*streams)(void);
    void (*tick)(unsigned paused, unsigned tone_volumes);
} Sampler;
extern const Sampler sampled_player;
extern const Sampler *sound_sampler; // NULL until a sampled sound has been started

// Reads values of one format, and adds them to the mix.
typedef void SampleFormat(SampleRun *run);
SampleFormat sample_plain, sample_packed;

// Obeys a module's score up to its next wait, from the start if `begin`. Returns that wait in mixed
// samples, with SCORE_TIME_BITS of fraction, or 0 at the end.
typedef uint32_t ScoreReader(const Sampled *module, Voice *voices, bool begin);
ScoreReader sampled_score;

struct Sampled {
    uint8_t no_voices[sizeof(TuneHeader)]; // zeros, which tell it from a tune of notes
    bool loops_as_music, loops_as_effect;
    const Sampler *sampler;
    SampleFormat *format;
    ScoreReader *score; // NULL for a recording
    SampledKnobs *knobs;
    const uint8_t *data; // CART_DATA
    Sample sample;       // a recording's
    uint32_t step;
};

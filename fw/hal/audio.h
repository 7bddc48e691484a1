// The sound generator's voices. Games use engine/sound.h, which plays tunes on them.
#pragma once

#include "hal/mistake.h"
#include "hal/reg.h"

// A frequency in hertz as a step for audio_pitch(). Give it a constant, as it uses floating point.
#define AUDIO_STEP(hertz) ((AUDIO_HALF_STEPS(hertz) + 1) / 2)
#define AUDIO_HALF_STEPS(hertz)                                                                    \
    (unsigned)((hertz) * 2.0 * AUDIO_SAMPLE_CLOCKS * (1 << AUDIO_PHASE_BITS) / SYSTEM_CLOCK_HZ)

static inline __attribute__((always_inline)) unsigned audio_offset(unsigned voice) {
    REQUIRE(voice < AUDIO_VOICES, "the voices are 0 to %d", AUDIO_VOICES - 1);
    return voice * AUDIO_STRIDE;
}

// A step past the largest, which is 6,103 Hz, counts as the largest.
static inline void audio_pitch(unsigned voice, unsigned step) {
    reg_write(AUDIO_PITCH + audio_offset(voice), step < AUDIO_PITCH_STEP ? step : AUDIO_PITCH_STEP);
}

// `tone` holds the fields of AUDIO_TONE; 0 is silence.
static inline void audio_tone(unsigned voice, uint32_t tone) {
    reg_write(AUDIO_TONE + audio_offset(voice), tone);
}

static inline void audio_silence(void) {
    for (unsigned voice = 0; voice < AUDIO_VOICES; voice++)
        audio_tone(voice, 0);
}

// A compiled sound as a Tune, for a program on the host that is linked with the engine.
#pragma once

#include "assets/sound/sound.h"

// Its memory is never freed.
static inline const Tune *sound_on_host(const ArtSound *sound) {
    struct {
        Tune tune;
        Sampled sampled;
        SampledKnobs knobs;
    } *made = allocate(1, sizeof *made);
    const SoundFacts *facts = &sound->facts;
    made->knobs = (SampledKnobs){STEP_ONE, STEP_ONE};
    made->sampled = (Sampled){.loops_as_music = facts->loops_as_music,
                              .loops_as_effect = facts->loops_as_effect,
                              .sampler = &sampled_player,
                              .format = facts->is_packed ? sample_packed : sample_plain,
                              .score = facts->is_score ? sampled_score : NULL,
                              .knobs = &made->knobs,
                              .data = sound->data.data,
                              .sample = facts->sample,
                              .step = facts->step};
    made->tune.bytes = (const uint8_t *)&made->sampled;
    return &made->tune;
}

// The sound generator in C. It is the specification of hw/audio, and tests hold the two equal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "regs.h"

#define AUDIO_SAMPLE_HZ ((double)SYSTEM_CLOCK_HZ / AUDIO_SAMPLE_CLOCKS)

typedef struct {
    uint32_t pitch, tone; // the registers
    uint32_t phase;
    bool noise; // whether the noise wave is high
} AudioVoice;

typedef struct {
    AudioVoice voices[AUDIO_VOICES];
    uint32_t random; // the shift register that all the voices' noise comes from

    int16_t queue[SAMPLES_ROOM];
    unsigned head, waiting;
    bool second;           // whether the queue's next turn takes a sample
    int16_t before, after; // what it gave on each side of its last turn
} AudioModel;

void audio_model_reset(AudioModel *model);

// Takes a write to any address, and ignores those outside the sound generator.
void audio_model_write(AudioModel *model, uint32_t address, uint32_t value);

// Moves on by AUDIO_SAMPLE_CLOCKS clocks, in which the queue has a turn and then all is mixed.
int16_t audio_model_sample(AudioModel *model);
// Those two steps, for a caller that has writes to put between them.
void audio_model_turn_queue(AudioModel *model);
int16_t audio_model_mix(AudioModel *model);

// The sound generator's timing, over the sound model. The voices take turns within a sample, so a
// write counts in this sample or the next, as it comes before its voice's turn or after.
#pragma once

#include "model/audio.h"
#include "model/emulator/host.h"

enum { AUDIO_PORT_REGISTERS = AUDIO_VOICES * AUDIO_STRIDE / 4 };

typedef struct {
    AudioModel model;
    uint64_t cleared; // the first clock on which a write counts
    uint64_t round;   // the clock on which this sample's first turn began
    bool turned;      // whether the queue has had its turn in this sample
    int16_t sample;   // the last that was mixed
    uint64_t appears; // when the host gets it; NEVER once it has
    uint32_t written[AUDIO_PORT_REGISTERS];
    uint32_t missed; // a bit for each register that was written after its turn
} AudioPort;

// `clock` is the first on which reset is low.
void audio_port_reset(AudioPort *port, uint64_t clock);
// Gives the host each sample that appears before this clock.
void audio_port_catch_up(AudioPort *port, const EmulatorHost *host, uint64_t clock);
// Catch up to this clock first.
uint32_t audio_port_waiting(const AudioPort *port);
// Catch up to the next clock first.
void audio_port_write(AudioPort *port, uint64_t clock, uint32_t address, uint32_t value);

// The sound generator in C: see audio.h, and hw/audio/audio.regs for the registers.
#include "model/audio.h"

#include "hal/reg.h"

enum { BLOCK_BYTES = SAMPLES_BASE - AUDIO_BASE, TOP = 255, MIDDLE = 128 };

void audio_model_reset(AudioModel *model) {
    *model = (AudioModel){.random = 1};
}

void audio_model_write(AudioModel *model, uint32_t address, uint32_t value) {
    if (address == SAMPLES_QUEUE && model->waiting < SAMPLES_ROOM)
        model->queue[(model->head + model->waiting++) % SAMPLES_ROOM] = (int16_t)value;
    uint32_t offset = address - AUDIO_BASE;
    if (offset >= BLOCK_BYTES)
        return;
    AudioVoice *voice = &model->voices[offset / AUDIO_STRIDE % AUDIO_VOICES];
    if (AUDIO_BASE + offset % AUDIO_STRIDE == AUDIO_PITCH)
        voice->pitch = value;
    else
        voice->tone = value;
}

// One bit of the sequence x^23 + x^18 + 1.
static bool next_random(AudioModel *model) {
    uint32_t bits = model->random;
    model->random = bits << 1 | ((bits >> 22 ^ bits >> 17) & 1);
    return bits & 1;
}

// Which of `parts` equal parts of its period the voice is in.
static unsigned part_of(const AudioVoice *voice, unsigned parts) {
    return voice->phase * parts >> AUDIO_PHASE_BITS;
}

static void advance(AudioVoice *voice, bool random) {
    unsigned eighth = part_of(voice, 8);
    voice->phase += FROM_FIELD(AUDIO_PITCH_STEP, voice->pitch);
    voice->phase %= 1u << AUDIO_PHASE_BITS;
    if (part_of(voice, 8) != eighth)
        voice->noise = random;
}

// The wave's height, from 0 to TOP.
static int height(const AudioVoice *voice) {
    switch (FROM_FIELD(AUDIO_TONE_WAVE, voice->tone)) {
    case AUDIO_WAVE_PULSE:
        return part_of(voice, 16) <= FROM_FIELD(AUDIO_TONE_DUTY, voice->tone) ? TOP : 0;
    case AUDIO_WAVE_SAW:
        return (int)part_of(voice, TOP + 1);
    case AUDIO_WAVE_TRIANGLE: {
        int climbed = (int)part_of(voice, 2 * (TOP + 1));
        return climbed <= TOP ? climbed : 2 * TOP + 1 - climbed;
    }
    default:
        return voice->noise ? TOP : 0;
    }
}

void audio_model_turn_queue(AudioModel *model) {
    model->before = model->after;
    if (model->second && model->waiting) {
        model->after = model->queue[model->head];
        model->head = (model->head + 1) % SAMPLES_ROOM;
        model->waiting--;
    }
    model->second = !model->second;
}

int16_t audio_model_mix(AudioModel *model) {
    int mix = (model->before >> 1) + (model->after >> 1);
    for (AudioVoice *voice = model->voices; voice < model->voices + AUDIO_VOICES; voice++) {
        advance(voice, next_random(model));
        int volume = (int)FROM_FIELD(AUDIO_TONE_VOLUME, voice->tone);
        if (volume)
            mix += (height(voice) - MIDDLE) * volume;
    }
    return (int16_t)(mix > INT16_MAX ? INT16_MAX : mix < INT16_MIN ? INT16_MIN : mix);
}

int16_t audio_model_sample(AudioModel *model) {
    audio_model_turn_queue(model);
    return audio_model_mix(model);
}

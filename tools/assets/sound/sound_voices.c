// Shares out the console's voices among a module's notes: in each tick, the loudest have them.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sound/sound_parts.h"

enum {
    MOST_MOMENTS = 64, // in a tick
    PROBES = 48,       // of a sample, to find how loud it is there
    PROBE_STRIDE = 13,
    TREBLE = 8,
    KEEPING = 2, // a note keeps its voice until another has this many times its power
};

// Treble, which the ear hears best, counts so much more. A note that has run off its sample is -1.
static double power_of(const Song *song, const Moment *moment, double treble) {
    const Wave *wave = &song->shapes.items[moment->shape].wave;
    if (moment->place >= (double)wave->length)
        return -1;
    double sum = 0, squares = 0;
    for (int i = 0; i < PROBES; i++) {
        const double ahead = i * fmax(1, PROBE_STRIDE * moment->step);
        const double value = wave_at(wave, (size_t)(moment->place + ahead));
        sum += value / PROBES;
        const double rise = wave_at(wave, (size_t)(moment->place + ahead + moment->step)) - value;
        squares += (value * value + treble * rise * rise) / PROBES;
    }
    return fmax(0, squares - sum * sum) * pow((double)moment->volume / SCORE_FULL, 2);
}

// The voice that had this note in the last tick, or -1.
static int voice_of(const Song *song, const int *last, int note) {
    for (int voice = 0; voice < SAMPLED_VOICES; voice++)
        if (last[voice] >= 0 && song->moments.items[last[voice]].note == note)
            return voice;
    return -1;
}

// Sets all but the highest claims to -1.
static void drop_weakest(double *claims, size_t count, int sounding) {
    for (; sounding > SAMPLED_VOICES; sounding--) {
        double *weakest = NULL;
        for (double *claim = claims; claim < claims + count; claim++)
            if (*claim >= 0 && (!weakest || *claim < *weakest))
                weakest = claim;
        if (weakest)
            *weakest = -1;
    }
}

// A new note takes its channel's own voice if it can, so that a pattern's codes are the same each
// time that it comes.
static void give_voices(const Song *song, const Tick *tick, double *claims, const int *last,
                        int *voices) {
    enum { KEPT, OWN, ANY };
    for (int round = KEPT; round <= ANY; round++)
        for (size_t i = 0; i < tick->count; i++) {
            const Moment *moment = &song->moments.items[tick->first + i];
            int voice = round == KEPT ? voice_of(song, last, moment->note)
                                      : moment->channel % SAMPLED_VOICES;
            while (round == ANY && claims[i] >= 0 && voices[voice] >= 0)
                voice = (voice + 1) % SAMPLED_VOICES;
            if (claims[i] >= 0 && voice >= 0 && voices[voice] < 0) {
                voices[voice] = (int)(tick->first + i);
                claims[i] = -1;
            }
        }
}

Voicing *song_voice(const Song *song, SoundFacts *facts, double *loudness) {
    Voicing *voicings = allocate(song->ticks.count, sizeof *voicings), none;
    memset(voicings, -1, song->ticks.count * sizeof *voicings);
    memset(none, -1, sizeof none);
    double all = 0, lost = 0, sounding_ticks = 0;
    for (size_t t = 0; t < song->ticks.count; t++) {
        const Tick *tick = &song->ticks.items[t];
        const int *last = t ? voicings[t - 1] : none;
        double powers[MOST_MOMENTS], claims[MOST_MOMENTS];
        int sounding = 0;
        for (size_t i = 0; i < tick->count; i++) {
            const Moment *moment = &song->moments.items[tick->first + i];
            powers[i] = power_of(song, moment, 0);
            claims[i] = tick->count > SAMPLED_VOICES ? power_of(song, moment, TREBLE) : powers[i];
            claims[i] *= voice_of(song, last, moment->note) < 0 ? 1 : KEEPING;
            sounding += powers[i] >= 0;
        }
        drop_weakest(claims, tick->count, sounding);
        for (size_t i = 0; i < tick->count; i++) {
            all += fmax(0, powers[i]);
            lost += claims[i] < 0 ? fmax(0, powers[i]) : 0;
        }
        give_voices(song, tick, claims, last, voicings[t]);
        facts->most_notes = MAX(facts->most_notes, sounding);
        sounding_ticks += sounding > 0;
    }
    facts->left_out = all > 0 ? lost / all : 0;
    *loudness = all > 0 ? sqrt((all - lost) / sounding_ticks) : 0;
    return voicings;
}

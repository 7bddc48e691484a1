// What the parts of the sound compiler share.
#pragma once

#include "assets/list.h"
#include "assets/sound/sound.h"
#include "engine/mixer/sampled_format.h"

static inline double sound_gain(const SoundSettings *settings) {
    return settings->volume ? settings->volume / 100.0 : 1;
}

// ---- sound_wave.c

// One channel of sound, in which 1 is full scale. Its values are for free().
typedef struct {
    float *values;
    size_t length, loop; // the loop is the last so many, or 0
    double hertz;
} Wave;

// What it gives at any place, round its loop or past its end.
float wave_at(const Wave *wave, size_t place);
// A copy at about `ratio` of the rate, exactly so if it has no loop, with nothing above the new
// rate's half. Its mean is 0, and its loop is repeated to at least `least_loop` values.
Wave wave_resample(const Wave *wave, double ratio, size_t least_loop);
// Adds it to a sound's data, as loud as it can be. `gain` is that at which to play the wave.
Sample wave_store(Bytes *data, const Wave *wave, bool is_packed, double gain);

// ---- sound_recording.c

// `with_loop` takes the one that the file marks, if any.
Wave recording_read(const char *path, bool with_loop);
// Frees the wave.
void recording_compile(ArtSound *sound, Wave wave, const SoundSettings *settings);

// ---- sound_module.c, sound_notes.c

// What one of the library's channels did in a tick.
typedef struct {
    int channel, sample, volume;
    uint32_t position; // as the tick began
    double period;

    // Worked out from those.
    int note;           // the same through each tick of it
    int shape;          // which of the song's
    double place, step; // in the shape; the step is for each mixed sample
} Moment;

typedef struct {
    size_t first, count; // its moments
    double samples;      // mixed ones
    double library_seconds;
    int lap, position, row;
} Tick;

// A sample with one of its loops, laid out so that it only ever runs forward.
typedef struct {
    Wave wave;
    uint32_t *positions; // in the sample, of each value
} Shape;

typedef struct {
    LIST(Tick) ticks;
    LIST(Moment) moments;
    LIST(Shape) shapes; // two for each sample: with its loop, and with its sustain loop or empty
    int channels;       // in the patterns; the others hold notes that ring on
    int notes;
    size_t loop_tick;
    bool has_filter;
} Song;

Song module_read(const char *path, Bytes file, bool loops);
// The library's own rendering.
Wave module_record(const char *path, Bytes file);
// Fills in the rest of each Moment.
void song_find_notes(Song *song);
void song_free(Song *song);

// ---- sound_voices.c, sound_score.c

// For each tick, the number of the moment that each voice plays, or -1.
typedef int Voicing[SAMPLED_VOICES];
// Also fills in what the facts say of notes. `*loudness` is the root mean square of the mix, were
// the samples played at full scale.
Voicing *song_voice(const Song *song, SoundFacts *facts, double *loudness);
void score_compile(ArtSound *sound, const Song *song, const SoundSettings *settings);

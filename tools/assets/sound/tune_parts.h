// What the stages of the tune compiler share. tune.c reads lines into a Score, with
// tune_instrument.c; tune_voice.c turns a voice's words into steps; tune_pack.c makes those bytes.
#pragma once

#include "common/bytes.h"
#include "common/text.h"
#include "engine/tune_format.h"

enum {
    TUNE_LONGEST_WORD = 31,
    TUNE_MOST_INSTRUMENTS = TUNE_REST - TUNE_INSTRUMENT, // in one tune
    TUNE_NO_NOTE = -1,
};

typedef struct {
    char text[TUNE_LONGEST_WORD + 1];
    int line;
} TuneWord;

// An instrument, in the units that the notation uses.
typedef struct {
    int wave, duty, volume, attack, decay, sustain, release, slide, vibrato;
    int note; // what a drum plays, or TUNE_NO_NOTE
} TuneSound;

// Something with a name: a voice, a phrase or an instrument.
typedef struct {
    TuneWord name;
    Bytes words; // of TuneWord
    bool is_instrument;
    TuneSound sound;
} TunePart;

typedef struct {
    const char *path;
    Bytes
        definitions; // of TunePart: phrases and instruments. The last of a name is the one in force
    TunePart voices[TUNE_MOST_VOICES];
    int voice_count;
    int tempo, beats;
} TuneScore;

typedef struct {
    uint8_t code;       // TUNE_NOTE plus a note, TUNE_REST, TUNE_HOLD or TUNE_LOOP
    uint8_t instrument; // of a note
    bool glide;
    int length;
} TuneStep;

typedef struct {
    Bytes voices[TUNE_MOST_VOICES]; // of TuneStep
    int voice_count;
    TuneInstrument instruments[TUNE_MOST_INSTRUMENTS];
    int instrument_count;
    int tempo;
} TuneSteps;

// tune.c
const TunePart *tune_find(const TuneScore *score, const char *name);

// tune_instrument.c
extern const char tune_built_in[]; // the lines that define the built-in instruments
extern const TuneSound tune_plain; // what a voice or an instrument starts from
TuneSound tune_read_sound(const TuneScore *score, Text *text);
TuneInstrument tune_instrument(const TuneSound *sound);

// tune_voice.c. If a word is a note, tune_note() gives its semitones above c1, which may be out of
// range, and updates `octave` if the word has one.
bool tune_note(const char *word, int *octave, int *note);
TuneSteps tune_steps(const TuneScore *score);

// tune_pack.c
Bytes tune_pack(const TuneSteps *steps);

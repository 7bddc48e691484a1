// The bytes of a Tune, which tools/assets/sound/tune_pack.c writes and sound.c plays: a TuneHeader,
// then a TuneInstrument for each instrument, then each voice's codes. Pairs of bytes are low byte
// first.
#pragma once

#include <stdint.h>

enum {
    TUNE_MOST_VOICES = 8,
    TUNE_NOTES = 91,        // c1 to f#8
    TUNE_SEMITONE = 256,    // the unit of pitch is this part of a semitone
    TUNE_VIBRATO_UNIT = 4,  // in units of pitch
    TUNE_WHOLE_NOTE = 96,   // the unit of length is this part of a whole note
    TUNE_FRAME_TEMPO = 150, // the tempo at which the unit of length is one frame
    TUNE_REPLAY_DEPTH = 3,  // how deep replays may be nested
};

// A code is one of these, plus the number that its comment names.
enum {
    TUNE_NOTE = 0x00,       // + semitones above c1: starts a note, and waits
    TUNE_LENGTH = 0x60,     // + length - 1: sets how long each wait is
    TUNE_INSTRUMENT = 0xc0, // + index: chooses the instrument
    TUNE_REST = 0xe0,       // releases the note, and waits
    TUNE_HOLD,              // waits
    TUNE_GLIDE,             // the next note is the sounding one, which slides there as it waits
    TUNE_LOOP,              // marks where TUNE_END goes back to; never inside a replay
    TUNE_END,               // without a mark, releases the note and frees the voice
    // + distance / 256, then the bytes distance % 256 and size: plays again `size` bytes that begin
    // `distance` before this code.
    TUNE_REPLAY = 0xf0,
};

enum { TUNE_REPLAY_BYTES = 3 };

typedef struct {
    uint8_t tempo; // quarter notes a minute
    uint8_t voices;
    uint8_t starts[][2]; // where each voice's codes are, from the start of the tune
} TuneHeader;

typedef struct {
    uint8_t wave, duty;             // as in AUDIO_TONE
    uint8_t peak, sustain;          // volumes, as in AUDIO_TONE
    uint8_t attack, decay, release; // in frames, at least 1
    uint8_t vibrato;                // how far it swings each way, in TUNE_VIBRATO_UNIT
    uint8_t slide[2];               // signed, in units of pitch a frame
} TuneInstrument;

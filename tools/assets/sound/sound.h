// Compiles a recording or a module into what fw/engine/mixer/sampled.h describes.
#pragma once

#include "common/bytes.h"
#include "common/text.h"
#include "engine/mixer/sampled.h"
#include "regs.h"

#define MIX_HZ ((double)SYSTEM_CLOCK_HZ / SAMPLES_CLOCKS)
enum { SOUND_MOST_MINUTES = 20 };

// What art.txt says of one. All zeros is the default.
typedef struct {
    int loop, loop_ms, once; // `loop_ms` is where it begins, if `has_loop_ms`
    int has_loop_ms;
    int volume, cpu; // in percent
    int rate, bits, record;
} SoundSettings;

typedef struct {
    bool is_score, is_packed, loops_as_music, loops_as_effect;
    Sample sample;
    uint32_t step;
    double seconds;  // to its end, or that of its loop
    int most_notes;  // of a module, at once
    double left_out; // the share of its power that found no voice
    bool has_filter; // which is left out too
} SoundFacts;

typedef struct {
    const char *name, *path;
    SoundFacts facts;
    Bytes data;
} ArtSound;

// By their extensions alone. A module is a sound too.
bool is_sound(const char *path);
bool is_module(const char *path);

// Fails, naming the file, if it cannot be read. Notes what a module loses.
ArtSound sound_compile(const char *path, const SoundSettings *settings);
// From now on, each result is kept in a file whose name begins with `prefix`, and is used again
// until the sound, its settings or the program at `compiler` changes.
void sound_keep_results(const char *prefix, const char *compiler);

// The words of art.txt. Each takes what follows it on the line.
struct Settings;
void sound_read_loop(Text *text, struct Settings *settings);
void sound_read_once(Text *text, struct Settings *settings);
void sound_read_volume(Text *text, struct Settings *settings);
void sound_read_rate(Text *text, struct Settings *settings);
void sound_read_bits(Text *text, struct Settings *settings);
void sound_read_cpu(Text *text, struct Settings *settings);
void sound_read_record(Text *text, struct Settings *settings);

// For tests of sampled sound: makes files, compiles them, and listens to the console's model.
#pragma once

#include <sndfile.h>

#include "assets/sound/sound.h"

// A sine wave in a file. What is left out takes the value in its comment.
typedef struct {
    const char *name;              // sound.wav
    int format;                    // a WAV of 16 bits
    int rate, channels;            // 44,100; 1
    double hertz, seconds, height; // 440; 0.5; 0.9
    double offset, phase;
    int loop_mode, loop_start, loop_end;
} Sine;

// The path of a file in a scratch folder.
const char *studio_path(const char *name);
void studio_empty(void);
const char *studio_write(Sine sine);
// With the settings that these words would give it in art.txt.
ArtSound studio_compile(const char *path, const char *words);
const Tune *studio_load(Sine sine, const char *settings);

// Powers the console up, with nothing heard. It suits run_listed_tests().
int studio_reset(void **state);
// Presents frames, and returns the first sample of what was heard during them.
const int16_t *studio_play(int frames);
// The number of samples heard from that one on.
size_t studio_since(const int16_t *first);

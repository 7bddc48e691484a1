// wav_steady FILE: fails unless a WAV file is one unbroken tone of 440 Hz, once that has begun.
#include <stdio.h>
#include <stdlib.h>

#include "common/file.h"
#include "sound/measure.h"

enum { HEADER_BYTES = 44, AUDIBLE = 4000, ONSET = 2000, LEAST_SAMPLES = 5000 };

int main(int argc, char **argv) {
    if (argc != 2)
        fail("usage: wav_steady FILE");
    Bytes wav = file_read(argv[1]);
    const int16_t *all = (const int16_t *)(wav.data + HEADER_BYTES);
    const size_t count = (wav.size - HEADER_BYTES) / sizeof *all;
    size_t first = 0;
    while (first < count && abs(all[first]) < AUDIBLE)
        first++;
    first += ONSET;
    if (first + LEAST_SAMPLES > count)
        fail("%s: it has no tone", argv[1]);
    const double flaw = worst_flaw(all + first, count - first, 440);
    if (flaw > 0.04)
        fail("%s: the tone is broken, by %.0f%% of its height", argv[1], 100 * flaw);
    free(wav.data);
    return 0;
}

// Reads a recording with libsndfile, and compiles it as one sample.
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>

#include "assets/sound/sound_parts.h"

enum {
    LOWEST_HZ = 1000,
    HIGHEST_HZ = 384000,
    // A faster recording is brought to the mixer's own rate, at which it costs least to play.
    HIGHEST_KEPT_HZ = 11025,
    LONGEST_PLAIN_SECONDS = 5,
    LEAST_LOOP = 1024, // so that a whole number of values is within a cent of its pitch
};
#define USUAL_GAIN 0.5

static void read_values(const char *path, SNDFILE *file, const SF_INFO *info, Wave *wave) {
    enum { FRAMES = 1024 };
    float *frames = allocate((size_t)FRAMES * info->channels, sizeof *frames);
    LIST(float) values = {0};
    for (sf_count_t count; !sf_error(file) && (count = sf_readf_float(file, frames, FRAMES)) > 0;) {
        for (const float *frame = frames; count--;) {
            double sum = 0;
            for (int channel = 0; channel < info->channels; channel++)
                sum += *frame++;
            if (!(fabs(sum) < INT16_MAX))
                fail("%s: the sample at %.3f s is far beyond full scale; export the file again",
                     path, (double)values.count / wave->hertz);
            APPEND(values, (float)(sum / info->channels));
        }
        if ((double)values.count > SOUND_MOST_MINUTES * 60 * wave->hertz)
            fail("%s: it is longer than %d minutes; shorten it", path, SOUND_MOST_MINUTES);
    }
    free(frames);
    // The length that an MP3 states is only an estimate.
    const bool is_short = (sf_count_t)values.count < info->frames &&
                          (info->format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
    if (sf_error(file) || is_short)
        fail("%s: it is damaged or cut short after %.3f s; export the file again", path,
             (double)values.count / wave->hertz);
    if (!values.count)
        fail("%s: it holds no sound; export the file again, or remove it", path);
    wave->values = values.items;
    wave->length = values.count;
}

// What follows the loop is never played.
static void read_loop(SNDFILE *file, Wave *wave) {
    SF_INSTRUMENT instrument;
    if (!sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) ||
        instrument.loop_count < 1 || instrument.loops[0].mode == SF_LOOP_NONE)
        return;
    const size_t start = instrument.loops[0].start,
                 end = MIN(instrument.loops[0].end, wave->length);
    if (start >= end)
        return;
    const size_t back = instrument.loops[0].mode == SF_LOOP_ALTERNATING ? end - start : 0;
    wave->values = reallocate(wave->values, (end + back) * sizeof *wave->values);
    for (size_t i = 0; i < back; i++)
        wave->values[end + i] = wave->values[end - 1 - i];
    wave->length = end + back;
    wave->loop = wave->length - start;
}

Wave recording_read(const char *path, bool with_loop) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        fail("%s: it cannot be read as sound (%s); export it again as WAV, OGG or FLAC", path,
             sf_strerror(NULL));
    if (info.samplerate < LOWEST_HZ || info.samplerate > HIGHEST_HZ)
        fail("%s: its rate is %d Hz; export it at one from %d to %d", path, info.samplerate,
             LOWEST_HZ, HIGHEST_HZ);
    Wave wave = {.hertz = info.samplerate};
    read_values(path, file, &info, &wave);
    if (with_loop)
        read_loop(file, &wave);
    sf_close(file);
    return wave;
}

static void choose_loop(ArtSound *sound, Wave *wave, const SoundSettings *settings) {
    const double start = round(settings->loop_ms * wave->hertz / 1000);
    if (start >= (double)wave->length)
        fail("%s: its loop would begin at %d ms, and it lasts %.0f; correct that in art.txt",
             sound->path, settings->loop_ms, 1000 * (double)wave->length / wave->hertz);
    sound->facts.loops_as_music = !settings->once;
    sound->facts.loops_as_effect = settings->loop || (wave->loop && !is_module(sound->path));
    if (settings->once)
        wave->loop = 0;
    else if (settings->has_loop_ms || !wave->loop)
        wave->loop = wave->length - (size_t)start;
}

void recording_compile(ArtSound *sound, Wave wave, const SoundSettings *settings) {
    SoundFacts *facts = &sound->facts;
    choose_loop(sound, &wave, settings);
    facts->seconds = (double)wave.length / wave.hertz;
    facts->is_packed =
        settings->bits ? settings->bits == 4 : facts->seconds > LONGEST_PLAIN_SECONDS;
    const bool keeps_rate = !settings->rate && wave.hertz <= HIGHEST_KEPT_HZ;
    const bool has_rate = settings->rate && settings->rate < (int)MIX_HZ;
    const double hertz = keeps_rate ? wave.hertz : has_rate ? settings->rate : MIX_HZ;

    // One that plays once as an effect must not have its loop repeated.
    Wave stored = wave_resample(&wave, hertz / wave.hertz, facts->loops_as_effect ? LEAST_LOOP : 0);
    facts->step = (uint32_t)lround(hertz / MIX_HZ * STEP_ONE);
    facts->sample =
        wave_store(&sound->data, &stored, facts->is_packed, USUAL_GAIN * sound_gain(settings));
    free(stored.values);
    free(wave.values);
}

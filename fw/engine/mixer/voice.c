// Moves a voice through its sample, round its loop and off its end, with no click on the way.
#include "engine/mixer/voice.h"

#include <stddef.h>

#include "engine/mixer/mix.h"
#include "engine/mixer/sample_run.h"

enum { FASTEST_STEP = 8 * STEP_ONE };

void voice_cut(Voice *voice) {
    mix_fade_next(voice->heard_value * voice->heard_volume);
    voice->heard_volume = 0;
}

void voice_start(Voice *voice, const Sampled *sound, Sample sample) {
    voice_cut(voice);
    voice->sound = sound;
    voice->sample = sample;
    voice->place = voice->fraction = 0;
}

void voice_stop(Voice *voice) {
    voice_cut(voice);
    voice->sound = NULL;
}

static uint32_t least(uint32_t one, uint32_t other) {
    return one < other ? one : other;
}

// A change of volume would be a step in the wave, which a fade of the opposite sign takes out.
static void mix_run(Voice *voice, SampleRun *run) {
    if (run->volume) {
        run->place = voice->place;
        run->fraction = voice->fraction;
        run->values = ((voice->fraction + run->step * (run->count - 1)) >> 16) + 2;
        voice->sound->format(run);
    } else {
        run->first = run->last = voice->heard_value;
    }
    if (run->volume != voice->heard_volume) {
        mix_fade(run->sums, run->first * (voice->heard_volume - run->volume));
    }
    voice->heard_value = run->last;
    voice->heard_volume = run->volume;
}

void voice_mix(Voice *voice, int32_t *sums, unsigned count, bool heard) {
    const Sampled *sound = voice->sound;
    const Sample *sample = &voice->sample;
    SampleRun run;
    run.data = sound->data + sample->start;
    run.step = least(scaled(voice->step, sound->knobs->speed), FASTEST_STEP);
    run.step += !run.step;
    run.volume = heard ? (int)least(scaled(voice->volume, sound->knobs->volume), VOLUME_FULL) : 0;

    for (run.sums = sums; count; run.sums += run.count, count -= run.count) {
        const uint32_t values = least(sample->length - voice->place, RUN_MOST_VALUES - 1);
        const uint32_t reach = (values << 16) - voice->fraction - 1;
        run.count = run.step * (count - 1) <= reach ? count : reach / run.step + 1;
        mix_run(voice, &run);

        voice->fraction += run.step * run.count;
        voice->place += voice->fraction >> 16;
        voice->fraction %= STEP_ONE;
        if (voice->place >= sample->length && !sample->loop) {
            mix_fade(run.sums + run.count, voice->heard_value * voice->heard_volume);
            *voice = (Voice){0};
            return;
        }
        while (voice->place >= sample->length) {
            voice->place -= sample->loop;
        }
    }
}

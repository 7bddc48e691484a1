// Plays recordings and modules: shares out the eight voices, and keeps the hardware's queue filled.
//
// It is filled once a frame, just after the swap, with enough to last past the next. So a program
// that keeps time is never interrupted. When a frame is late, an alarm mixes a little at a time.
#include "engine/mixer/sampled.h"

#include <stdlib.h>

#include "engine/mixer/mix.h"
#include "engine/mixer/sampled_format.h"
#include "engine/mixer/voice.h"
#include "engine/motion.h"
#include "engine/sound.h"
#include "hal/cart.h"
#include "hal/interrupt.h"
#include "hal/mistake.h"
#include "hal/timer.h"

enum {
    // Levels of the queue. The least is 10 ms: the flash may be writing a page for half of that.
    QUEUE_LEAST = 8 * MIX_BLOCK,
    QUEUE_FILLED = QUEUE_LEAST + 15 * MIX_BLOCK,
    ALARM_SAMPLES = 4 * MIX_BLOCK,
    ALARM_REST = 8, // samples between alarms, so that a program goes on if the mixer cannot keep up
    SAMPLE_MICROSECONDS = SAMPLES_CLOCKS / (SYSTEM_CLOCK_HZ / TIMER_HZ),

    MODULE_KEEPS = SAMPLED_VOICES / 2, // voices that effects cannot take
    TONE_HEIGHT = 128,                 // of one of the sixteen voices, for each step of its volume
    HIGHEST_CEILING = INT16_MAX * 3 / 4,
    LOWEST_CEILING = INT16_MAX / 4,
    OCTAVE_CENTS = 1200,
    MOST_OCTAVES = 3,
    MOST_PERCENT = 200,
};

static struct {
    const Sampled *sound; // NULL if there is none
    Voice voices[SAMPLED_VOICES];
    int32_t wait; // until the score goes on, as sampled_score() gives it
    bool has_begun, paused;
} music;
static Voice effects[SAMPLED_VOICES];
static int ceiling;

// ---- Mixing.

static int count_voices(const Voice *group) {
    int count = 0;
    for (const Voice *voice = group; voice < group + SAMPLED_VOICES; voice++) {
        count += voice->sound != NULL;
    }
    return count;
}

// Effects take their voices from the music's quietest, which go on unheard.
static void mix_music_voices(int32_t *sums, unsigned count, int room) {
    unsigned unheard = 0;
    for (int over = count_voices(music.voices) - room; over > 0; over--) {
        int quietest = -1;
        for (int i = 0; i < SAMPLED_VOICES; i++) {
            if (music.voices[i].sound && !(unheard >> i & 1) &&
                (quietest < 0 || music.voices[i].volume < music.voices[quietest].volume)) {
                quietest = i;
            }
        }
        unheard |= quietest < 0 ? 0 : 1u << quietest;
    }
    for (int i = 0; i < SAMPLED_VOICES; i++) {
        if (music.voices[i].sound) {
            voice_mix(&music.voices[i], sums, count, !(unheard >> i & 1));
        }
    }
}

static void stop_music(void) {
    for (Voice *voice = music.voices; voice < music.voices + SAMPLED_VOICES; voice++) {
        voice_stop(voice);
    }
    music.sound = NULL;
}

// Returns how many of `count` samples may be mixed before the score has more to say.
static unsigned follow_score(unsigned count) {
    const Sampled *module = music.sound;
    while (music.wait <= 0) {
        const uint32_t wait = module->score(module, music.voices, !music.has_begun);
        if (!wait) {
            stop_music();
            return count;
        }
        music.has_begun = true;
        music.wait += (int32_t)wait;
    }
    const uint32_t each = module->knobs->speed >> (16 - SCORE_TIME_BITS);
    count = (unsigned)min((int)count, (int)((music.wait - 1) / each) + 1);
    music.wait -= (int32_t)(count * each);
    return count;
}

static void mix_music(int32_t *sums, unsigned count, int room) {
    while (count && music.sound) {
        const unsigned part = music.sound->score ? follow_score(count) : count;
        mix_fade_waiting(sums);
        mix_music_voices(sums, part, room);
        if (music.sound && !music.sound->score && !music.voices[0].sound) {
            music.sound = NULL;
        }
        sums += part;
        count -= part;
    }
}

static void mix(unsigned count) {
    int32_t *sums = mix_sums();
    mix_fade_waiting(sums);
    if (!music.paused) {
        mix_music(sums, count, SAMPLED_VOICES - count_voices(effects));
    }
    for (Voice *voice = effects; voice < effects + SAMPLED_VOICES; voice++) {
        if (voice->sound) {
            voice_mix(voice, sums, count, true);
        }
    }
    mix_send(count, ceiling);
}

// ---- Keeping the queue filled.

static bool has_work(void) {
    return (music.sound && !music.paused) || count_voices(effects) || !mix_is_spent();
}

static void on_alarm(void);

static void set_alarm(void) {
    if (has_work()) {
        const int spare = (int)reg_read(SAMPLES_WAITING) - QUEUE_LEAST;
        interrupt_for_sound_at(timer_now() + max(spare, ALARM_REST) * SAMPLE_MICROSECONDS,
                               on_alarm);
    }
}

static void on_alarm(void) {
    mix(ALARM_SAMPLES);
    set_alarm();
}

static void tick(unsigned paused, unsigned tone_volumes) {
    interrupt_for_sound_at(0, NULL);
    for (int i = 0; paused && i < SAMPLED_VOICES; i++) {
        voice_cut(&music.voices[i]);
    }
    music.paused = paused;
    ceiling = clamp(INT16_MAX - (int)tone_volumes * TONE_HEIGHT, LOWEST_CEILING, HIGHEST_CEILING);
    int wanted = (QUEUE_FILLED - (int)reg_read(SAMPLES_WAITING)) / MIX_BLOCK * MIX_BLOCK;
    for (; wanted > 0 && has_work(); wanted -= MIX_MOST) {
        mix((unsigned)min(wanted, MIX_MOST));
    }
    set_alarm();
}

// ---- Starting and stopping. The alarm may ring meanwhile, so these hold interrupts.

static bool gives_way_to(const Voice *voice, const Voice *other) {
    const bool loops = voice->sample.loop, other_loops = other->sample.loop;
    return loops == other_loops ? voice->serial < other->serial : other_loops;
}

// Stops the oldest effects, and last of all those that loop, until `more` voices are spare.
static void make_room(int more) {
    const int kept = !music.sound ? 0 : music.sound->score ? MODULE_KEEPS : 1;
    while (count_voices(effects) + more + kept > SAMPLED_VOICES) {
        Voice *first = effects;
        for (Voice *voice = effects; voice < effects + SAMPLED_VOICES; voice++) {
            if (voice->sound && (!first->sound || gives_way_to(voice, first))) {
                first = voice;
            }
        }
        voice_stop(first);
    }
}

static void start_recording(Voice *voice, const Sampled *sound, bool loops) {
    voice_start(voice, sound, sound->sample);
    voice->sample.loop = loops ? voice->sample.loop : 0;
    voice->step = sound->step;
    voice->volume = sound->sample.volume;
}

static void start_effect(const Sampled *sound, uint32_t speed, uint32_t volume) {
    static uint32_t started;
    REQUIRE(!sound->score,
            "a module is music; to play it as an effect, give it `record` in art.txt");
    const bool were_on = interrupts_hold();
    make_room(1);
    Voice *voice = effects;
    while (voice->sound) {
        voice++;
    }
    start_recording(voice, sound, sound->loops_as_effect);
    voice->step = scaled(voice->step, speed);
    voice->volume = scaled(voice->volume, volume);
    voice->serial = started++;
    interrupts_release(were_on);
}

static void start(bool as_music, const Sampled *sound) {
    if (!as_music) {
        start_effect(sound, STEP_ONE, STEP_ONE);
        return;
    }
    const bool were_on = interrupts_hold();
    music.sound = sound;
    music.wait = 0;
    music.has_begun = false;
    if (!sound->score) {
        start_recording(music.voices, sound, sound->loops_as_music);
    }
    make_room(0);
    interrupts_release(were_on);
}

static bool is_of(const Sampled *sound, const Tune *tune) {
    return tune && (const uint8_t *)sound == tune->bytes;
}

static void stop(bool as_music, const Tune *tune) {
    const bool were_on = interrupts_hold();
    if (as_music) {
        stop_music();
    }
    for (Voice *voice = effects; !as_music && voice < effects + SAMPLED_VOICES; voice++) {
        if (!tune || is_of(voice->sound, tune)) {
            voice_stop(voice);
        }
    }
    interrupts_release(were_on);
}

static bool plays(const Tune *tune) {
    bool found = is_of(music.sound, tune);
    for (const Voice *voice = effects; voice < effects + SAMPLED_VOICES; voice++) {
        found |= is_of(voice->sound, tune);
    }
    return found;
}

static bool streams(void) {
    bool found = false;
    const bool were_on = interrupts_hold();
    for (int i = 0; i <= SAMPLED_VOICES; i++) {
        const Sampled *sound = i < SAMPLED_VOICES ? effects[i].sound : music.sound;
        found |= sound && cart_holds(sound->data);
    }
    interrupts_release(were_on);
    return found;
}

const Sampler sampled_player = {start, stop, plays, streams, tick};

// ---- The calls that only sampled sounds take.

static const Sampled *sampled_of(const Tune *tune) {
    REQUIRE(tune && !((const TuneHeader *)tune->bytes)->voices,
            "only a recording or a module takes a pitch or a volume");
    return (const Sampled *)tune->bytes;
}

// 2 to the power of cents / 1200, by a cubic that is within a fifth of a cent.
static uint32_t speed_of(int cents) {
    enum { MOST = MOST_OCTAVES * OCTAVE_CENTS };
    const unsigned above_lowest = (unsigned)(clamp(cents, -MOST, MOST) + MOST);
    const uint32_t part = above_lowest % OCTAVE_CENTS * STEP_ONE / OCTAVE_CENTS;
    const uint32_t speed =
        STEP_ONE + scaled(45576 + scaled(14831 + scaled(5129, part), part), part);
    return speed << above_lowest / OCTAVE_CENTS >> MOST_OCTAVES;
}

static uint32_t volume_of(int percent) {
    return (uint32_t)clamp(percent, 0, MOST_PERCENT) * STEP_ONE / 100;
}

void sound_pitch(const Tune *tune, int cents) {
    sampled_of(tune)->knobs->speed = speed_of(cents);
}

void sound_volume(const Tune *tune, int percent) {
    sampled_of(tune)->knobs->volume = volume_of(percent);
}

void sound_effect_at(const Tune *tune, int cents, int percent) {
    sound_sampler = &sampled_player;
    start_effect(sampled_of(tune), speed_of(cents), volume_of(percent));
}

int sound_meter(int voice) {
    REQUIRE((unsigned)voice < SAMPLED_VOICES, "sound_meter: the voices are 0 to 7");
    const int height = music.voices[voice].heard_value * music.voices[voice].heard_volume;
    return abs(height) / (VOLUME_FULL * VALUE_FULL / 100);
}

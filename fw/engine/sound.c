// Plays tunes: each hardware voice follows one voice of a tune, the first eight for the music and
// the rest for effects. Envelopes, slides and vibrato are worked out here, once a frame.
// Recordings and modules are passed on to the sampler.
#include "engine/sound.h"

#include <stddef.h>

#include "engine/mixer/sampled.h"
#include "engine/tune_format.h"
#include "hal/audio.h"
#include "hal/codec.h"
#include "hal/hardware.h"

enum {
    GROUP = TUNE_MOST_VOICES, // tracks for the music, and as many for effects
    LEVEL_SHIFT = 8,          // a level is a volume with this many bits of fraction
    OCTAVE = 12,
    HIGHEST_PITCH = (TUNE_NOTES - 1) * TUNE_SEMITONE,
    VIBRATO_FRAMES = 10, // one swing, and the wait before the first
};

typedef struct {
    uint16_t at, end; // places in the tune; `end` is 0 outside a replay
} Place;

typedef struct {
    const TuneHeader *tune; // NULL if the voice is free
    const TuneInstrument *instrument;
    Place places[1 + TUNE_REPLAY_DEPTH];
    uint16_t serial;       // counts up as tracks start
    uint16_t loop;         // the place of the loop mark, or 0
    int16_t wait;          // until the next code; each frame takes the tempo off it
    int16_t pitch, target; // they differ only during a glide
    int16_t level;
    uint8_t goal, fade_frames; // the volume that the level is heading for, and when it gets there
    uint8_t depth;             // which of `places` is being read
    uint8_t length;
    uint8_t age; // of the note in frames, as far as vibrato cares
    bool attacking, gliding, ended;
} Track;

static Track tracks[AUDIO_VOICES];
static Track *const music = tracks, *const effects = tracks + GROUP;
static unsigned paused_tracks; // 0, or all of the music's
const Sampler *sound_sampler;
_Static_assert(2 * GROUP == AUDIO_VOICES, "the groups share out the voices");

static unsigned pair(const uint8_t bytes[2]) {
    return bytes[0] | bytes[1] << 8;
}

// The instruments follow the header.
static const TuneInstrument *instruments_of(const TuneHeader *tune) {
    return (const TuneInstrument *)tune->starts[tune->voices];
}

// The track's next code, going into and out of replays.
static unsigned next_code(Track *track) {
    for (;;) {
        Place *place = &track->places[track->depth];
        unsigned at = place->at;
        const uint8_t *code = (const uint8_t *)track->tune + at;
        if (at == place->end) {
            track->depth--;
        } else if (*code < TUNE_REPLAY) {
            place->at++;
            return *code;
        } else {
            unsigned from = at - ((*code - TUNE_REPLAY) << 8 | code[1]);
            place->at += TUNE_REPLAY_BYTES;
            place[1] = (Place){from, from + code[2]};
            track->depth++;
        }
    }
}

static void fade(Track *track, unsigned goal, unsigned frames) {
    track->goal = goal;
    track->fade_frames = frames;
    track->attacking = false;
}

static void strike(Track *track) {
    fade(track, track->instrument->peak, track->instrument->attack);
    track->attacking = true;
    track->level = 0;
    track->age = 0;
}

// Obeys codes up to and including the next one that waits.
static void next_step(Track *track) {
    track->gliding = false;
    track->pitch = track->target;
    for (;;) {
        unsigned code = next_code(track);
        if (code < TUNE_LENGTH) {
            track->target = (code - TUNE_NOTE) * TUNE_SEMITONE;
            if (!track->gliding)
                strike(track);
            break;
        } else if (code < TUNE_INSTRUMENT) {
            track->length = code - TUNE_LENGTH + 1;
        } else if (code < TUNE_REST) {
            track->instrument = instruments_of(track->tune) + (code - TUNE_INSTRUMENT);
        } else if (code == TUNE_GLIDE) {
            track->gliding = true;
        } else if (code == TUNE_LOOP) {
            track->loop = track->places[0].at;
        } else if (code == TUNE_END && track->loop) {
            track->places[0].at = track->loop;
        } else {
            if (code != TUNE_HOLD)
                fade(track, 0, track->instrument->release);
            track->ended = code == TUNE_END;
            break;
        }
    }
    track->wait += track->length * TUNE_FRAME_TEMPO;
}

static void follow_envelope(Track *track) {
    if (!track->fade_frames)
        return;
    track->level += ((track->goal << LEVEL_SHIFT) - track->level) / track->fade_frames;
    if (--track->fade_frames == 0 && track->attacking)
        fade(track, track->instrument->sustain, track->instrument->decay);
}

static int within_range(int pitch) {
    return pitch < 0 ? 0 : pitch > HIGHEST_PITCH ? HIGHEST_PITCH : pitch;
}

// This frame's pitch, with the glide, the slide and the vibrato.
static int follow_pitch(Track *track) {
    enum { SWING = 8 };
    static const int8_t sine[2 * VIBRATO_FRAMES] = {
        [VIBRATO_FRAMES] = 0, 5, SWING, SWING, 5, 0, -5, -SWING, -SWING, -5};
    const TuneInstrument *instrument = track->instrument;

    int frames = track->gliding ? (track->wait - 1) / track->tune->tempo + 1 : 1;
    int pitch = track->pitch + (track->target - track->pitch) / frames;
    track->pitch = pitch;
    track->target = within_range(track->target + (int16_t)pair(instrument->slide));

    pitch += sine[track->age] * instrument->vibrato * TUNE_VIBRATO_UNIT / SWING;
    if (++track->age == 2 * VIBRATO_FRAMES)
        track->age = VIBRATO_FRAMES;
    return within_range(pitch);
}

static unsigned step_of(unsigned pitch) {
    enum { C7_OCTAVE = 6, FRACTION_BITS = 8 }; // octaves count from c1
    _Static_assert(TUNE_SEMITONE == 1 << FRACTION_BITS, "the fraction is that of a semitone");
    static const uint16_t c7_to_c8[OCTAVE + 1] = {
        AUDIO_STEP(2093.00), AUDIO_STEP(2217.46), AUDIO_STEP(2349.32), AUDIO_STEP(2489.02),
        AUDIO_STEP(2637.02), AUDIO_STEP(2793.83), AUDIO_STEP(2959.96), AUDIO_STEP(3135.96),
        AUDIO_STEP(3322.44), AUDIO_STEP(3520.00), AUDIO_STEP(3729.31), AUDIO_STEP(3951.07),
        AUDIO_STEP(4186.01)};

    unsigned note = pitch / TUNE_SEMITONE;
    const uint16_t *below = &c7_to_c8[note % OCTAVE];
    unsigned fine = below[0] * TUNE_SEMITONE + (below[1] - below[0]) * (pitch % TUNE_SEMITONE);
    unsigned doubled = fine >> (FRACTION_BITS + C7_OCTAVE - 1 - note / OCTAVE);
    return (doubled + 1) / 2;
}

// Plays one frame of a track, and returns its tone.
static uint32_t play(Track *track, unsigned voice) {
    while (track->wait <= 0 && !track->ended)
        next_step(track);
    follow_envelope(track);
    audio_pitch(voice, step_of(follow_pitch(track)));

    if (!track->ended)
        track->wait -= track->tune->tempo;
    else if (track->level == 0)
        track->tune = NULL;

    unsigned volume = (track->level + (1 << LEVEL_SHIFT) / 2) >> LEVEL_SHIFT;
    return volume << AUDIO_TONE_VOLUME_LSB | track->instrument->wave << AUDIO_TONE_WAVE_LSB |
           track->instrument->duty << AUDIO_TONE_DUTY_LSB;
}

void sound_tick(void) {
    unsigned volumes = 0;
    for (unsigned voice = 0; voice < AUDIO_VOICES; voice++) {
        bool playing = tracks[voice].tune && voice >= paused_tracks;
        uint32_t tone = playing ? play(&tracks[voice], voice) : 0;
        audio_tone(voice, tone);
        volumes += FROM_FIELD(AUDIO_TONE_VOLUME, tone);
    }
    if (sound_sampler)
        sound_sampler->tick(paused_tracks, volumes);
}

// A free track of a group, or else the one that started first.
static Track *spare_track(Track *group) {
    Track *oldest = group;
    for (Track *track = group; track < group + GROUP; track++) {
        if (!track->tune)
            return track;
        if ((int16_t)(track->serial - oldest->serial) < 0)
            oldest = track;
    }
    return oldest;
}

static void start(Track *group, const Tune *tune) {
    static uint16_t started;
    const TuneHeader *header = (const TuneHeader *)tune->bytes;
    if (!header->voices) {
        const Sampled *sound = (const Sampled *)header;
        sound_sampler = sound->sampler;
        sound_sampler->start(group == music, sound);
    }
    for (unsigned voice = 0; voice < header->voices; voice++)
        *spare_track(group) = (Track){.tune = header,
                                      .instrument = instruments_of(header),
                                      .serial = started++,
                                      .places[0].at = pair(header->starts[voice])};
}

static bool plays(const Track *track, const Tune *tune) {
    return (const uint8_t *)track->tune == tune->bytes;
}

// Frees the group's tracks that play a tune, or with NULL all of them.
static void stop(Track *group, const Tune *tune) {
    for (Track *track = group; track < group + GROUP; track++)
        if (!tune || plays(track, tune))
            track->tune = NULL;
    if (sound_sampler)
        sound_sampler->stop(group == music, tune);
}

void sound_reset(void) {
    stop(music, NULL);
    stop(effects, NULL);
    sound_tick();
    if (hardware_has(FACTS_HAS_CODEC))
        codec_start();
}

void sound_music(const Tune *tune) {
    sound_pause(false);
    stop(music, NULL);
    if (tune)
        start(music, tune);
}

void sound_effect(const Tune *tune) {
    if (!tune)
        return;
    stop(effects, tune);
    start(effects, tune);
}

void sound_stop(const Tune *tune) {
    stop(effects, tune);
}

bool sound_playing(const Tune *tune) {
    for (const Track *track = tracks; track < tracks + AUDIO_VOICES; track++)
        if (tune && plays(track, tune))
            return true;
    return sound_sampler && sound_sampler->plays(tune);
}

bool sound_streaming(void) {
    return sound_sampler && sound_sampler->streams();
}

void sound_pause(bool paused) {
    paused_tracks = paused ? GROUP : 0;
}

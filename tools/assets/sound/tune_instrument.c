// Instruments: the built-in ones, the settings of an `instrument` line, and the player's units.
#include <math.h>

#include "assets/sound/tune_parts.h"
#include "regs.h"

// docs/sound.md lists these, and a test compares the two.
const char tune_built_in[] =
    "instrument square wave pulse duty 50 volume 50 sustain 100\n"
    "instrument pulse square duty 25\n"
    "instrument saw wave saw volume 65\n"
    "instrument triangle wave triangle volume 90\n"
    "instrument noise wave noise\n"
    "instrument lead pulse decay 250 sustain 60 release 100 vibrato 20\n"
    "instrument pluck pulse volume 40 decay 250 sustain 0 release 100\n"
    "instrument bell triangle decay 700 sustain 0 release 400\n"
    "instrument flute triangle attack 50 decay 200 sustain 80 release 120 vibrato 15\n"
    "instrument pad saw volume 25 attack 300 release 400\n"
    "instrument bass triangle volume 85 decay 200 sustain 70 release 50\n"
    "instrument kick triangle volume 100 decay 130 sustain 0 release 100 slide -240 note g3\n"
    "instrument tom kick decay 220 slide -60 note c4\n"
    "instrument snare noise volume 40 decay 130 sustain 0 release 100 note a6\n"
    "instrument hat noise volume 16 decay 50 sustain 0 note f8\n"
    "instrument cymbal hat volume 22 decay 500 release 400\n";

enum { PERCENT = 100, CENTS = 100, FRAME_HZ = 60, LONGEST_MS = 4000, DUTY_PARTS = 16 };
enum { LOUDEST = AUDIO_TONE_VOLUME >> AUDIO_TONE_VOLUME_LSB };

const TuneSound tune_plain = {.wave = AUDIO_WAVE_PULSE,
                              .duty = PERCENT / 2,
                              .volume = PERCENT / 2,
                              .sustain = PERCENT,
                              .note = TUNE_NO_NOTE};

static int read_wave(Text *text) {
    static const char *const waves[] = {[AUDIO_WAVE_PULSE] = "pulse",
                                        [AUDIO_WAVE_SAW] = "saw",
                                        [AUDIO_WAVE_TRIANGLE] = "triangle",
                                        [AUDIO_WAVE_NOISE] = "noise"};
    const char *word = text_word(text);
    for (size_t wave = 0; wave < sizeof waves / sizeof *waves; wave++)
        if (text_is(word, waves[wave]))
            return (int)wave;
    text_fail(text, "after 'wave', write pulse, saw, triangle or noise");
}

static int read_note(Text *text) {
    const char *word = text_word(text);
    int octave = 0, note = 0;
    if (!word || !tune_note(word, &octave, &note) || !octave || note < 0 || note >= TUNE_NOTES)
        text_fail(text, "after 'note', write one from c1 to f#8, with its octave");
    return note;
}

static void read_number(TuneSound *sound, Text *text, const char *word) {
    const struct {
        const char *name, *unit;
        int *value;
        int least, most;
    } settings[] = {
        {"duty", "%", &sound->duty, 6, PERCENT / 2},
        {"volume", "%", &sound->volume, 1, PERCENT},
        {"attack", "ms", &sound->attack, 0, LONGEST_MS},
        {"decay", "ms", &sound->decay, 0, LONGEST_MS},
        {"sustain", "%", &sound->sustain, 0, PERCENT},
        {"release", "ms", &sound->release, 0, LONGEST_MS},
        {"slide", "semitones", &sound->slide, -1000, 1000},
        {"vibrato", "cents", &sound->vibrato, 0, 3 * CENTS},
    };
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (text_is(word, settings[i].name)) {
            *settings[i].value = (int)text_number_in(text, settings[i].unit, settings[i].name,
                                                     settings[i].least, settings[i].most);
            return;
        }
    text_fail(text,
              "'%.40s' is not a setting; after the instrument to start from, use wave, duty, "
              "volume, attack, decay, sustain, release, slide, vibrato or note",
              word);
}

TuneSound tune_read_sound(const TuneScore *score, Text *text) {
    TuneSound sound = tune_plain;
    const char *word = text_word(text);
    const TunePart *base = tune_find(score, word);
    if (base && base->is_instrument) {
        sound = base->sound;
        word = text_word(text);
    }
    for (; word; word = text_word(text))
        if (text_is(word, "wave"))
            sound.wave = read_wave(text);
        else if (text_is(word, "note"))
            sound.note = read_note(text);
        else
            read_number(&sound, text, word);
    return sound;
}

static int scale(int value, int times, int over) {
    return (int)lround((double)value * times / over);
}

static uint8_t frames(int milliseconds) {
    int count = scale(milliseconds, FRAME_HZ, 1000);
    return (uint8_t)(count ? count : 1);
}

TuneInstrument tune_instrument(const TuneSound *sound) {
    uint16_t slide = (uint16_t)scale(sound->slide, TUNE_SEMITONE, FRAME_HZ);
    return (TuneInstrument){
        .wave = (uint8_t)sound->wave,
        .duty = (uint8_t)(scale(sound->duty, DUTY_PARTS, PERCENT) - 1),
        .peak = (uint8_t)scale(sound->volume, LOUDEST, PERCENT),
        .sustain = (uint8_t)scale(sound->volume * sound->sustain, LOUDEST, PERCENT * PERCENT),
        .attack = frames(sound->attack),
        .decay = frames(sound->decay),
        .release = frames(sound->release),
        .vibrato = (uint8_t)scale(sound->vibrato, TUNE_SEMITONE, CENTS * TUNE_VIBRATO_UNIT),
        .slide = {(uint8_t)slide, (uint8_t)(slide >> 8)},
    };
}

// The settings that art.txt may give a recording or a module.
#include <ctype.h>

#include "assets/settings.h"

enum { LOWEST_RATE = 2000, MOST_PERCENT = 200, MOST_CPU = 25 };

static void refuse_both(const Text *text, const SoundSettings *sound) {
    if (sound->loop && sound->once)
        text_fail(text, "a sound has either 'loop' or 'once', not both");
}

void sound_read_loop(Text *text, Settings *settings) {
    SoundSettings *sound = &settings->sound;
    sound->loop = true;
    sound->has_loop_ms = isdigit((unsigned char)*text_ahead(text)) != 0;
    if (sound->has_loop_ms)
        sound->loop_ms = (int)text_number_in(text, "ms", "the loop's start in ms", 0,
                                             SOUND_MOST_MINUTES * 60000L);
    refuse_both(text, sound);
}

void sound_read_once(Text *text, Settings *settings) {
    settings->sound.once = true;
    refuse_both(text, &settings->sound);
}

void sound_read_volume(Text *text, Settings *settings) {
    settings->sound.volume = (int)text_number_in(text, "%", "volume", 1, MOST_PERCENT);
}

void sound_read_rate(Text *text, Settings *settings) {
    settings->sound.rate = (int)text_number_in(text, "hz", "rate", LOWEST_RATE, (long)MIX_HZ);
}

void sound_read_bits(Text *text, Settings *settings) {
    const char *word = text_word(text);
    if (!text_is(word, "4") && !text_is(word, "8"))
        text_fail(text, "give the bits of each sample, which are 4 or 8");
    settings->sound.bits = *word - '0';
}

void sound_read_cpu(Text *text, Settings *settings) {
    settings->sound.cpu = (int)text_number_in(text, "%", "cpu", 1, MOST_CPU);
}

void sound_read_record(Text *text, Settings *settings) {
    (void)text;
    settings->sound.record = true;
}

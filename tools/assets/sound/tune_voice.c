// Turns each voice's words into steps, with its repeats and phrases written out, and checks that
// the bars and the loops add up.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sound/tune_parts.h"

enum {
    OCTAVE = 12,
    BEAT = TUNE_WHOLE_NOTE / 4,
    MOST_REPEATS = 99,
    MOST_NESTING = 16,
    MOST_WORDS = 12000, // in a tune. At four codes a word, every place in it fits 16 bits
    NO_LOOP = -1,
};

// What a word is read in the light of. A repeat or a phrase begins with a copy.
typedef struct {
    const TuneSound *sound;
    int length, octave, transpose, nesting;
} Style;

typedef struct {
    const TuneScore *score;
    TuneSteps *tune;
    int *words_read;
    Bytes *steps;
    int time, loop_time;
    bool sounding;
} Voice;

#define FAIL_AT(voice, word, ...)                                                                  \
    text_fail(&(Text){.path = (voice)->score->path, .line = (word)->line}, __VA_ARGS__)

bool tune_note(const char *word, int *octave, int *note) {
    static const char scale[] = "c d ef g a b";
    const char *letter = isalpha((unsigned char)*word) ? strchr(scale, tolower(*word)) : NULL;
    if (!letter)
        return false;
    int accidental = (word[1] == '#') - (tolower((unsigned char)word[1]) == 'b');
    const char *digit = word + 1 + abs(accidental);
    if (*digit && (!isdigit((unsigned char)*digit) || digit[1]))
        return false;
    if (*digit)
        *octave = *digit - '0';
    *note = (*octave - 1) * OCTAVE + (int)(letter - scale) + accidental;
    return true;
}

static int number_in(const Voice *voice, const TuneWord *word, const char *digits, const char *what,
                     int least, int most) {
    Text place = {.path = voice->score->path, .line = word->line};
    return (int)text_number(&place, digits, what, least, most);
}

// Silence and holds lengthen the step before them, unless that is the loop mark or a glide.
static void add_step(Voice *voice, TuneStep step) {
    voice->time += step.length;
    TuneStep *last =
        voice->steps->size ? (TuneStep *)(voice->steps->data + voice->steps->size) - 1 : NULL;
    bool extends = last && last->code != TUNE_LOOP && !last->glide &&
                   (step.code == TUNE_HOLD || (step.code == TUNE_REST && last->code == TUNE_REST));
    if (extends)
        last->length += step.length;
    else
        bytes_add(voice->steps, &step, sizeof step);
}

static uint8_t instrument_index(Voice *voice, const TuneWord *word, const TuneSound *sound) {
    TuneSteps *tune = voice->tune;
    TuneInstrument instrument = tune_instrument(sound);
    for (int i = 0; i < tune->instrument_count; i++)
        if (memcmp(&tune->instruments[i], &instrument, sizeof instrument) == 0)
            return (uint8_t)i;
    if (tune->instrument_count == TUNE_MOST_INSTRUMENTS)
        FAIL_AT(voice, word, "a tune can play %d instruments; use fewer", TUNE_MOST_INSTRUMENTS);
    tune->instruments[tune->instrument_count] = instrument;
    return (uint8_t)tune->instrument_count++;
}

static void add_note(Voice *voice, const TuneWord *word, const TuneSound *sound, int note,
                     int length) {
    bool glide = *word->text == '~';
    if (note < 0 || note >= TUNE_NOTES)
        FAIL_AT(voice, word, "'%s' comes out too %s; notes go from c1 to f#8", word->text,
                note < 0 ? "low" : "high");
    if (glide && !voice->sounding)
        FAIL_AT(voice, word, "'%s' has nothing to glide from; put a note before it", word->text);
    add_step(voice, (TuneStep){(uint8_t)(TUNE_NOTE + note), instrument_index(voice, word, sound),
                               glide, length});
    voice->sounding = true;
}

static int read_length(const Voice *voice, const TuneWord *word) {
    int parts = number_in(voice, word, word->text + 1, "the number after /", 1, TUNE_WHOLE_NOTE);
    if (TUNE_WHOLE_NOTE % parts)
        FAIL_AT(voice, word,
                "a step cannot be %s; use /1, /2, /4, /8, /16 or /32, or /3, /6, /12, "
                "/24, /48 or /96",
                word->text);
    return TUNE_WHOLE_NOTE / parts;
}

static void check_bar(const Voice *voice, const TuneWord *word, const Style *style) {
    int bar = voice->score->beats * BEAT, over = voice->time % bar;
    if (over == 0)
        return;
    bool is_long = over <= bar / 2 && voice->time > bar;
    FAIL_AT(voice, word, "bar %d is too %s by %g x /%d; a bar has %d quarter notes (see 'beats')",
            voice->time / bar + !is_long, is_long ? "long" : "short",
            (double)(is_long ? over : bar - over) / style->length, TUNE_WHOLE_NOTE / style->length,
            voice->score->beats);
}

static void mark_loop(Voice *voice, const TuneWord *word) {
    if (voice->loop_time != NO_LOOP)
        FAIL_AT(voice, word, "this voice already has a 'loop'; keep one, outside any repeat");
    voice->loop_time = voice->time;
    add_step(voice, (TuneStep){.code = TUNE_LOOP});
}

static void read_words(Voice *voice, const TuneWord *word, const TuneWord *end, Style *style);

static void read_part(Voice *voice, const TunePart *part, Style style) {
    const TuneWord *words = (const TuneWord *)part->words.data;
    if (words)
        read_words(voice, words, words + part->words.size / sizeof *words, &style);
}

static Style nested(const Voice *voice, const TuneWord *word, Style style) {
    if (++style.nesting > MOST_NESTING)
        FAIL_AT(voice, word,
                "repeats and phrases are over %d deep here; a phrase must not use itself",
                MOST_NESTING);
    return style;
}

// An instrument, a drum, or a phrase with perhaps +N or -N after it.
static void read_name(Voice *voice, const TuneWord *word, Style *style) {
    TuneWord name = *word;
    size_t size = strcspn(name.text, "+-");
    const char *shift = word->text + size;
    name.text[size] = 0;
    const TunePart *part = tune_find(voice->score, name.text);
    if (!part || (part->is_instrument && *shift))
        FAIL_AT(voice, word,
                "'%s' is not a note, an instrument or a phrase; notes look like "
                "c4, f#5 or bb3, with spaces between",
                word->text);
    if (!part->is_instrument) {
        Style inner = nested(voice, word, *style);
        if (*shift)
            inner.transpose +=
                number_in(voice, word, shift, "a phrase's shift", -TUNE_NOTES, TUNE_NOTES);
        read_part(voice, part, inner);
    } else if (part->sound.note != TUNE_NO_NOTE) {
        add_note(voice, word, &part->sound, part->sound.note, style->length);
    } else {
        style->sound = &part->sound;
    }
}

static void count_word(Voice *voice, const TuneWord *word) {
    if (++*voice->words_read > MOST_WORDS)
        FAIL_AT(voice, word,
                "with its repeats written out, the tune has over %d words; shorten it, "
                "or use 'loop'",
                MOST_WORDS);
}

// Plays the repeat that begins at `open`, and returns its closing bracket.
static const TuneWord *read_repeat(Voice *voice, const TuneWord *open, const TuneWord *end,
                                   Style *style) {
    const TuneWord *close = open;
    for (int depth = 1; depth; depth += (*close->text == '[') - (*close->text == ']'))
        if (++close == end)
            FAIL_AT(voice, open, "this [ is not closed; end the repeat with ] or ]x4");
    const char *count = close->text + 1 + (close->text[1] == 'x');
    int times =
        close->text[1] ? number_in(voice, close, count, "the number of times", 1, MOST_REPEATS) : 2;

    Style first = nested(voice, open, *style);
    while (times--) {
        count_word(voice, close);
        *style = first;
        read_words(voice, open + 1, close, style);
    }
    style->nesting--;
    return close;
}

static void read_words(Voice *voice, const TuneWord *word, const TuneWord *end, Style *style) {
    for (; word < end; word++) {
        const char *text = word->text;
        int note = 0;
        count_word(voice, word);
        if (tune_note(text + (*text == '~'), &style->octave, &note)) {
            add_note(voice, word, style->sound, note + style->transpose, style->length);
        } else if (text_is(text, "-")) {
            add_step(voice, (TuneStep){.code = TUNE_HOLD, .length = style->length});
        } else if (text_is(text, ".")) {
            add_step(voice, (TuneStep){.code = TUNE_REST, .length = style->length});
            voice->sounding = false;
        } else if (text_is(text, "loop")) {
            mark_loop(voice, word);
        } else if (*text == '/') {
            style->length = read_length(voice, word);
        } else if (*text == '|') {
            check_bar(voice, word, style);
        } else if (*text == '[') {
            word = read_repeat(voice, word, end, style);
        } else if (*text == ']') {
            FAIL_AT(voice, word, "this ] closes nothing; begin the repeat with [");
        } else {
            read_name(voice, word, style);
        }
    }
}

// Voices that loop stay together only if each one's loop goes evenly into the longest.
static void check_loops(const TuneScore *score, const Voice *voices) {
    int longest = 0;
    for (int i = 0; i < score->voice_count; i++) {
        int length = voices[i].time - voices[i].loop_time;
        if (voices[i].loop_time != NO_LOOP && length > longest)
            longest = length;
    }
    for (int i = 0; i < score->voice_count; i++) {
        const Voice *voice = &voices[i];
        const TuneWord *name = &score->voices[i].name;
        int length = voice->time - voice->loop_time;
        if (voice->time == 0)
            FAIL_AT(voice, name, "voice '%s' has no notes; add some, or remove it", name->text);
        if (length == 0)
            FAIL_AT(voice, name,
                    "voice '%s' has nothing after 'loop'; put that word before the "
                    "part that repeats",
                    name->text);
        if (longest && voice->loop_time == NO_LOOP)
            FAIL_AT(voice, name, "voice '%s' has no 'loop', but another has; give each one",
                    name->text);
        if (longest % length)
            FAIL_AT(voice, name,
                    "voice '%s' loops every %g beats and another every %g, so they "
                    "would drift apart; make one a multiple of the other",
                    name->text, (double)length / BEAT, (double)longest / BEAT);
    }
}

TuneSteps tune_steps(const TuneScore *score) {
    TuneSteps tune = {.voice_count = score->voice_count, .tempo = score->tempo};
    Voice voices[TUNE_MOST_VOICES];
    Style style = {.sound = &tune_plain, .length = TUNE_WHOLE_NOTE / 8, .octave = 4};
    int words_read = 0;
    for (int i = 0; i < score->voice_count; i++) {
        voices[i] = (Voice){.score = score,
                            .tune = &tune,
                            .words_read = &words_read,
                            .steps = &tune.voices[i],
                            .loop_time = NO_LOOP};
        read_part(&voices[i], &score->voices[i], style);
    }
    check_loops(score, voices);
    // The player looks at an instrument even in a tune that only rests.
    if (tune.instrument_count == 0)
        tune.instruments[tune.instrument_count++] = tune_instrument(&tune_plain);
    return tune;
}

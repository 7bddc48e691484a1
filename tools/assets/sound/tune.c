// Reads the lines of a .tune file, and compiles each tune as its end is reached.
#include "assets/sound/tune.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "assets/sound/tune_parts.h"

enum { SLOWEST = 30, FASTEST = 255, USUAL_BEATS = 4, MOST_BEATS = 16, MOST_DEFINITIONS = 1000 };

typedef struct {
    TuneScore score;
    TuneWord name;              // of the tune; its line is 0 before the first `tune`
    size_t inherited;           // how many definitions came before this tune, and may be replaced
    int file_tempo, file_beats; // what each tune starts with
    TunePart *open;             // the voice or phrase that a line of notes goes on with
    TuneFound *found;
    void *context;
} Reader;

static size_t definition_count(const TuneScore *score) {
    return score->definitions.size / sizeof(TunePart);
}

static TunePart *definition(const TuneScore *score, size_t index) {
    return (TunePart *)score->definitions.data + index;
}

const TunePart *tune_find(const TuneScore *score, const char *name) {
    for (size_t i = definition_count(score); i--;)
        if (text_is(name, definition(score, i)->name.text))
            return definition(score, i);
    return NULL;
}

static TuneWord make_word(const Text *text, const char *start, size_t size) {
    if (size > TUNE_LONGEST_WORD)
        text_fail(text, "'%.20s...' is too long; a word can have %d characters", start,
                  TUNE_LONGEST_WORD);
    TuneWord word = {.line = text->line};
    for (size_t i = 0; i < size; i++)
        word.text[i] = (char)tolower((unsigned char)start[i]);
    return word;
}

static TuneWord read_name(Text *text, const char *what) {
    const char *word = text_word(text);
    if (!word || !*word)
        text_fail(text, "the %s has no name; write one after '%s'", what, what);
    TuneWord name = make_word(text, word, strlen(word));
    if (name.text[strspn(name.text, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        text_fail(text, "'%s' cannot name the %s; use letters, digits and _", word, what);
    return name;
}

// One letter is a name, as in `voice a`.
static TuneWord read_voice_name(Text *text) {
    const char *ahead = text_ahead(text);
    TuneWord first = make_word(text, ahead, strcspn(ahead, " \t"));
    int octave = 0, note = 0;
    if (strlen(first.text) > 1 && tune_note(first.text, &octave, &note))
        text_fail(text,
                  "the note '%s' cannot name the voice; write a name first, as in: voice "
                  "melody %s",
                  first.text, first.text);
    return read_name(text, "voice");
}

static void expect_end(Text *text) {
    const char *word = text_word(text);
    if (word)
        text_fail(text, "'%.40s' does not belong on this line; start a new one", word);
}

// Brackets and bar lines need no spaces round them, nor does a run of holds and rests.
static size_t first_word_size(const char *rest) {
    size_t size = 1 + strcspn(rest + 1, "[]|");
    bool single = strchr("[|", *rest) || strspn(rest, "-.") >= size;
    return single ? 1 : size;
}

static void read_notes(TunePart *part, Text *text, const char *first) {
    for (const char *rest = first; rest; rest = text_word(text))
        for (size_t size; *rest; rest += size) {
            size = first_word_size(rest);
            TuneWord word = make_word(text, rest, size);
            bytes_add(&part->words, &word, sizeof word);
        }
}

static TunePart *voice_called(TuneScore *score, const Text *text, TuneWord name) {
    for (int i = 0; i < score->voice_count; i++)
        if (text_is(name.text, score->voices[i].name.text))
            return &score->voices[i];
    if (score->voice_count == TUNE_MOST_VOICES)
        text_fail(text, "'%s' is one voice too many; a tune can have %d", name.text,
                  TUNE_MOST_VOICES);
    score->voices[score->voice_count] = (TunePart){.name = name};
    return &score->voices[score->voice_count++];
}

static bool is_reserved(const char *name) {
    static const char *const keywords[] = {"tune",   "tempo",      "beats", "voice",
                                           "phrase", "instrument", "loop"};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (text_is(name, keywords[i]))
            return true;
    int octave = 0, note = 0;
    return tune_note(name, &octave, &note) || isdigit((unsigned char)*name);
}

static TunePart *define(Reader *reader, const Text *text, TunePart part) {
    TuneScore *score = &reader->score;
    const char *name = part.name.text;
    if (is_reserved(name))
        text_fail(text, "'%s' would be read as a note, a number or a keyword; choose another name",
                  name);
    const TunePart *earlier = tune_find(score, name);
    if (earlier && earlier >= definition(score, reader->inherited))
        text_fail(text, "'%s' was already defined on line %d; choose another name", name,
                  earlier->name.line);
    if (definition_count(score) == MOST_DEFINITIONS)
        text_fail(text, "a file can have %d phrases and instruments; split it", MOST_DEFINITIONS);
    bytes_add(&score->definitions, &part, sizeof part);
    return definition(score, definition_count(score) - 1);
}

static void finish_tune(Reader *reader) {
    TuneScore *score = &reader->score;
    if (score->voice_count == 0 && reader->name.line)
        fail("%s:%d: the tune '%s' has no notes; add a 'voice' line, or remove it", score->path,
             reader->name.line, reader->name.text);
    if (score->voice_count == 0)
        fail("%s: there are no notes to play; add a line such as: c4 e g", score->path);

    TuneSteps steps = tune_steps(score);
    Bytes bytes = tune_pack(&steps);
    reader->found(reader->context, reader->name.line ? reader->name.text : NULL, bytes.data,
                  bytes.size);
    free(bytes.data);
    for (int i = 0; i < score->voice_count; i++) {
        free(steps.voices[i].data);
        free(score->voices[i].words.data);
    }
    score->voice_count = 0;
}

static void begin_tune(Reader *reader, Text *text) {
    TuneScore *score = &reader->score;
    if (reader->name.line || score->voice_count) {
        finish_tune(reader);
    } else {
        reader->file_tempo = score->tempo;
        reader->file_beats = score->beats;
    }
    reader->name = read_name(text, "tune");
    reader->inherited = definition_count(score);
    score->tempo = reader->file_tempo;
    score->beats = reader->file_beats;
}

// A line of notes goes on with the voice or phrase above it, or else with the tune's last voice.
static TunePart *part_to_continue(Reader *reader, const Text *text) {
    TuneScore *score = &reader->score;
    if (reader->open)
        return reader->open;
    if (score->voice_count)
        return &score->voices[score->voice_count - 1];
    return voice_called(score, text, (TuneWord){"1", text->line});
}

static void read_line(Reader *reader, Text *text) {
    TuneScore *score = &reader->score;
    const char *word = text_word(text);
    TunePart *part = NULL;
    if (text_is(word, "tune")) {
        begin_tune(reader, text);
    } else if (text_is(word, "tempo")) {
        if (score->voice_count)
            text_fail(text, "a tune has one tempo; give it before the first voice");
        score->tempo = (int)text_number(text, text_word(text), "tempo", SLOWEST, FASTEST);
    } else if (text_is(word, "beats")) {
        score->beats = (int)text_number(text, text_word(text), "beats", 1, MOST_BEATS);
    } else if (text_is(word, "instrument")) {
        TunePart instrument = {.name = read_name(text, "instrument"), .is_instrument = true};
        instrument.sound = tune_read_sound(score, text);
        define(reader, text, instrument);
    } else if (text_is(word, "phrase")) {
        part = define(reader, text, (TunePart){.name = read_name(text, "phrase")});
        read_notes(part, text, text_word(text));
    } else if (text_is(word, "voice")) {
        part = voice_called(score, text, read_voice_name(text));
        read_notes(part, text, text_word(text));
    } else {
        part = part_to_continue(reader, text);
        read_notes(part, text, word);
    }
    expect_end(text);
    reader->open = part;
}

static void read_lines(Reader *reader, Text *text) {
    while (text_line(text))
        read_line(reader, text);
}

void tune_compile_text(Text *text, TuneFound *found, void *context) {
    Reader reader = {.score = {.path = text->path, .tempo = TUNE_FRAME_TEMPO, .beats = USUAL_BEATS},
                     .file_tempo = TUNE_FRAME_TEMPO,
                     .file_beats = USUAL_BEATS,
                     .found = found,
                     .context = context};
    Text built_in = text_from("built-in instruments", tune_built_in, strlen(tune_built_in));
    read_lines(&reader, &built_in);
    text_close(&built_in);
    reader.inherited = definition_count(&reader.score);

    read_lines(&reader, text);
    finish_tune(&reader);

    for (size_t i = 0; i < definition_count(&reader.score); i++)
        free(definition(&reader.score, i)->words.data);
    free(reader.score.definitions.data);
}

void tune_compile(const char *path, TuneFound *found, void *context) {
    Text text = text_open(path);
    tune_compile_text(&text, found, context);
    text_close(&text);
}

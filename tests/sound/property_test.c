// Seeded properties of the tune compiler and the player together.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "engine/sound.h"
#include "engine/tune_format.h"
#include "model/machine.h"
#include "sound/measure.h"
#include "sound/tunes.h"
#include "support/random.h"
#include "support/test.h"

enum { SILENT = -1, HOLD = -2, SQUARE_VOLUME = 32, SAW_VOLUME = 41 };

// What a voice should be doing during one 96th of a whole note.
typedef struct {
    int note;
    unsigned volume;
} Moment;

static void write_step(Bytes *text, Bytes *moments) {
    static const int parts[] = {1, 3, 8, 8, 8, 16, 16, 24, 32, 96};
    static const char *const names[] = {"c",  "c#", "d",  "eb", "e",  "f",
                                        "gb", "g",  "g#", "a",  "bb", "b"};
    int part = parts[random_below(sizeof parts / sizeof *parts)], kind = random_below(8);
    Moment moment = {kind == 0 ? SILENT : HOLD, 0};
    bytes_print(text, " /%d ", part);
    if (kind < 2) {
        bytes_print(text, kind == 0 ? "." : "-");
    } else {
        // Few notes, so that runs recur by chance too.
        moment = (Moment){random_below(4) ? 40 + random_below(2) : random_below(TUNE_NOTES),
                          kind == 2 ? SAW_VOLUME : SQUARE_VOLUME};
        bytes_print(text, "%s %s%d", kind == 2 ? "saw" : "square", names[moment.note % 12],
                    moment.note / 12 + 1);
    }
    for (int i = 0; i < TUNE_WHOLE_NOTE / part; i++)
        bytes_add(moments, &moment, sizeof moment);
}

static void write_passage(Bytes *text, Bytes *moments, int depth) { // NOLINT(misc-no-recursion)
    for (int items = 1 + random_below(6); items--;) {
        if (depth == 0 || random_below(3)) {
            write_step(text, moments);
            continue;
        }
        Bytes inner = {0};
        bytes_print(text, random_below(2) ? " [" : "\n[");
        write_passage(text, &inner, depth - 1);
        bool brief = inner.size / sizeof(Moment) < 2 * TUNE_WHOLE_NOTE;
        int times = 1 + random_below(brief ? 9 : 2);
        bytes_print(text, "]x%d", times);
        while (times--)
            bytes_add(moments, inner.data, inner.size);
        free(inner.data);
    }
}

static void resolve_holds(Bytes *bytes) {
    Moment *moments = (Moment *)bytes->data;
    for (size_t i = 0; i < bytes->size / sizeof *moments; i++)
        if (moments[i].note == HOLD)
            moments[i] = i ? moments[i - 1] : (Moment){SILENT, 0};
}

// Returns whether the voice still had something to play.
static bool check_voice(unsigned voice, const Bytes *moments, size_t time) {
    bool playing = time < moments->size / sizeof(Moment);
    Moment wanted = playing ? ((Moment *)moments->data)[time] : (Moment){SILENT, 0};
    assert_int_equal(voice_volume(voice), wanted.volume);
    if (wanted.note != SILENT)
        assert_true(cents_apart(voice_hertz(voice), note_hertz(wanted.note)) < 3);
    return playing;
}

// Plays the text to its end, and frees it and the moments.
static void check_tune(Bytes *text, unsigned tempo, Bytes *moments, unsigned voices) {
    machine_reset();
    sound_reset();
    const Compiled *compiled = compile((char *)text->data);
    assert_string_equal(compiled->error, "");
    sound_music(compiled->tunes);
    for (unsigned voice = 0; voice < voices; voice++)
        resolve_holds(&moments[voice]);
    for (size_t frame = 0, playing = 1; playing; frame++) {
        sound_tick();
        playing = 0;
        for (unsigned voice = 0; voice < voices; voice++)
            playing += check_voice(voice, &moments[voice], frame * tempo / TUNE_FRAME_TEMPO);
    }
    assert_false(sound_playing(compiled->tunes));
    for (unsigned voice = 0; voice < voices; voice++)
        free(moments[voice].data);
    free(text->data);
}

TEST(a_random_tune_plays_every_frame_as_written) {
    for (int round = 0; round < 150; round++) {
        Bytes text = {0}, moments[TUNE_MOST_VOICES] = {0};
        unsigned tempo = 100 + random_below(156);
        unsigned voices = 1 + random_below(TUNE_MOST_VOICES);
        bytes_print(&text, "tempo %u", tempo);
        for (unsigned voice = 0; voice < voices; voice++) {
            bytes_print(&text, "\nvoice %u", voice);
            write_passage(&text, &moments[voice], 3);
        }
        check_tune(&text, tempo, moments, voices);
    }
}

TEST(a_repeat_may_be_longer_or_further_back_than_a_replay_reaches) {
    static const int passages[][2] = {{1, 300}, {1, 300}, {2, 2800}, {1, 300}}; // seed and steps
    Bytes text = {0}, moments = {0};
    for (size_t i = 0; i < sizeof passages / sizeof *passages; i++) {
        random_seed((uint32_t)passages[i][0]);
        for (int step = 0; step < passages[i][1]; step++)
            write_step(&text, &moments);
    }
    check_tune(&text, TUNE_FRAME_TEMPO, &moments, 1);
}

// Overwrites a few places with a random byte, or with a piece from elsewhere in the text.
// The bar lines go first, or they would catch nearly everything.
static void damage(Bytes *text) {
    for (char *bar; (bar = memchr(text->data, '|', text->size));)
        *bar = ' ';
    for (int wounds = random_below(2) ? 1 : 2 + random_below(2); wounds--;) {
        int size = 1 + random_below(12), room = (int)text->size - size;
        uint8_t *place = text->data + random_below(room);
        if (random_below(4))
            memmove(place, text->data + random_below(room), (size_t)size);
        else
            *place = (uint8_t)random_word();
    }
}

TEST(a_damaged_file_plays_safely_or_is_refused_by_name) {
    static const char *const paths[] = {"roms/dino/theme.tune", "roms/dino/effects.tune",
                                        "roms/engine/sounds.tune", "roms/launcher/theme.tune"};
    enum { ROUNDS = 2000 };
    int refused = 0;
    machine_reset();
    for (int round = 0; round < ROUNDS; round++) {
        Bytes text = file_read(paths[round % 4]);
        damage(&text);
        const Compiled *compiled = compile_bytes(text.data, text.size);
        play_all(compiled);
        if (*compiled->error) {
            assert_memory_equal(compiled->error, "t.tune:", strlen("t.tune:"));
            refused++;
        }
        free(text.data);
    }
    assert_in_range(refused, ROUNDS / 20, ROUNDS - ROUNDS / 20);
}

int main(void) {
    return run_listed_tests("tune properties", NULL, NULL);
}

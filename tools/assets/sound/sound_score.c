// Writes a module's notes as the score of engine/mixer/sampled_format.h.
//
// A note that would run through its sample too fast gets a copy at a lower rate. That is less to
// read from the flash, and has nothing in it that would alias.
#include <math.h>
#include <stdlib.h>

#include "assets/sound/sound_parts.h"
#include "assets/table.h"

enum {
    LEVELS = 32, // of a sample's copies, each half an octave below the last
    LEAST_LOOP = 256,
    FASTEST_STEP = UINT16_MAX,
    // The mixer's clocks for each sample that it makes, as `make bench` finds them.
    MIX_CLOCKS = 20,
    VOICE_CLOCKS = 21,
    FLASH_BYTE_CLOCKS = 17,
    USUAL_CPU = 12,     // percent
    BUDGET_TICKS = 100, // over which its share is taken
    LOWEST_BY_CHOICE = 10,
    LOOSENINGS = 16, // times that the tolerance may double, to meet the budget
};
#define TOLERANCE 1e-4
#define SLOWEST_BY_CHOICE 0.2 // a step
#define LOUDNESS 0.11         // of every module, as a root mean square
#define MOST_GAIN 0.6         // of one voice

typedef struct {
    double steps, ticks, fastest;
    int shape, level;
} Note;

typedef struct {
    Wave wave;
    double error; // as error_of()
    double reach; // the furthest place that is played
    int number;   // in the score
} Copy;

typedef struct {
    int note, step, volume;
} VoiceState;

typedef struct {
    const Song *song;
    Voicing *voicings;
    Note *notes;
    Copy (*copies)[LEVELS]; // of each shape
    LIST(Copy *) used;

    VoiceState voices[SAMPLED_VOICES];
    uint32_t tempo;
    int waiting; // ticks
    Bytes part;
    Table parts;
    LIST(int) order;
} Score;

static const Moment *moment_of(const Score *score, size_t tick, int voice) {
    const int number = score->voicings[tick][voice];
    return number < 0 ? NULL : &score->song->moments.items[number];
}

// ---- The copies.

static double ratio_of(int level) {
    return exp2(-level / 2.0);
}

// The most clocks for a sample, were all of it read from the flash.
static double worst_cost(const Score *score) {
    double costs[BUDGET_TICKS] = {0}, sum = 0, worst = 0;
    for (size_t tick = 0; tick < score->song->ticks.count; tick++) {
        double cost = MIX_CLOCKS;
        for (int voice = 0; voice < SAMPLED_VOICES; voice++) {
            const Moment *moment = moment_of(score, tick, voice);
            if (moment)
                cost += VOICE_CLOCKS + FLASH_BYTE_CLOCKS * moment->step *
                                           ratio_of(score->notes[moment->note].level);
        }
        sum += cost - costs[tick % BUDGET_TICKS];
        costs[tick % BUDGET_TICKS] = cost;
        worst = fmax(worst, sum / (double)MIN(score->song->ticks.count, BUDGET_TICKS));
    }
    return worst;
}

// The share of a wave's power that is wrong, if it is drawn with straight lines at this level.
static double error_of(const Wave *wave, int level) {
    enum { PROBES = 4096 };
    const double half = 0.5 / ratio_of(level), part = half - floor(half);
    const size_t near = (size_t)half;
    double error = 0, sum = 0, squares = 0, count = 0;
    for (size_t i = near + 1; i <= near + wave->length; i += wave->length / PROBES | 1, count++) {
        const double value = wave_at(wave, i);
        const double sides = (1 - part) * (wave_at(wave, i - near) + wave_at(wave, i + near)) +
                             part * (wave_at(wave, i - near - 1) + wave_at(wave, i + near + 1));
        error += pow(value - sides / 2, 2);
        sum += value;
        squares += value * value;
    }
    return error / (squares - sum * sum / (count + 1) + 1e-12);
}

// The lowest copy of a shape that is within the tolerance.
static int level_within(const Score *score, int shape, double tolerance) {
    int level = 0;
    while (level < LOWEST_BY_CHOICE && score->copies[shape][level + 1].error <= tolerance)
        level++;
    return level;
}

// Basses and pads lose least by a lower rate, so they are the first to give way to the budget.
static void choose_levels(Score *score, int cpu) {
    const Song *song = score->song;
    EACH (moment, song->moments) {
        Note *note = &score->notes[moment->note];
        note->steps += moment->step;
        note->ticks++;
        note->fastest = fmax(note->fastest, moment->step);
        note->shape = moment->shape;
    }
    for (size_t shape = 0; shape < song->shapes.count; shape++)
        for (int level = 1; level <= LOWEST_BY_CHOICE; level++)
            score->copies[shape][level].error = error_of(&song->shapes.items[shape].wave, level);
    for (int loosening = 0; loosening <= LOOSENINGS; loosening++) {
        for (Note *note = score->notes; note < score->notes + song->notes; note++) {
            const double step = fmax(note->steps / note->ticks, note->fastest / 2);
            const int needed = (int)fmax(0, fmin(LEVELS - 1, ceil(2 * log2(step))));
            const int most = (int)fmax(0, floor(2 * log2(step / SLOWEST_BY_CHOICE)));
            const int harmless = level_within(score, note->shape, ldexp(TOLERANCE, loosening));
            note->level = MAX(needed, MIN(most, harmless));
        }
        if (worst_cost(score) <= FACTS_USUAL_HZ / MIX_HZ * cpu / 100.0)
            return;
    }
}

static Copy *copy_for(Score *score, const Moment *moment) {
    const int level = score->notes[moment->note].level;
    Copy *copy = &score->copies[moment->shape][level];
    if (!copy->wave.values) {
        const Wave *wave = &score->song->shapes.items[moment->shape].wave;
        copy->wave = wave_resample(wave, ratio_of(level), LEAST_LOOP);
        copy->number = (int)score->used.count;
        APPEND(score->used, copy);
    }
    return copy;
}

// ---- The codes.

static void end_wait(Score *score) {
    for (; score->waiting > 0; score->waiting -= SCORE_LONGEST_WAIT)
        bytes_add_byte(&score->part, SCORE_WAIT + MIN(score->waiting, SCORE_LONGEST_WAIT) - 1);
    score->waiting = 0;
}

static void add_code(Score *score, int code) {
    end_wait(score);
    bytes_add_byte(&score->part, code);
}

static void end_part(Score *score) {
    add_code(score, SCORE_END);
    APPEND(score->order, table_add(&score->parts, score->part.data, score->part.size));
    score->part.size = 0;
}

static void write_voice(Score *score, size_t tick, int voice) {
    enum { SILENT = -1 };
    const Moment *moment = moment_of(score, tick, voice);
    const VoiceState old = score->voices[voice];
    if (!moment) {
        if (old.note != SILENT)
            add_code(score, voice);
        score->voices[voice].note = SILENT;
        return;
    }
    Copy *copy = copy_for(score, moment);
    const double ratio = copy->wave.hertz, step = moment->step * ratio;
    const double place = moment->place * ratio;
    // The console's own place drifts a little from the library's.
    copy->reach =
        fmax(copy->reach, 1.01 * place + 2 * step * score->song->ticks.items[tick].samples);
    const VoiceState now = {moment->note,
                            (int)fmin(round(step * (STEP_ONE >> SCORE_STEP_SHIFT)), FASTEST_STEP),
                            moment->volume};
    const uint32_t start = (uint32_t)fmin(place, (double)copy->wave.length - 1);
    const bool is_new = now.note != old.note;
    const int code = (is_new ? SCORE_NOTE : 0) | (is_new && start ? SCORE_PLACE : 0) |
                     (is_new || now.step != old.step ? SCORE_STEP : 0) |
                     (is_new || now.volume != old.volume ? SCORE_VOLUME : 0);
    if (code)
        add_code(score, code | voice);
    bytes_add_number(&score->part, copy->number, code & SCORE_NOTE ? 2 : 0);
    bytes_add_number(&score->part, start, code & SCORE_PLACE ? 3 : 0);
    bytes_add_number(&score->part, now.step, code & SCORE_STEP ? 2 : 0);
    bytes_add_number(&score->part, now.volume, code & SCORE_VOLUME ? 1 : 0);
    score->voices[voice] = now;
}

// Where the score begins or comes round again, nothing is known of the voices.
static void forget_voices(Score *score) {
    for (int voice = 0; voice < SAMPLED_VOICES; voice++)
        score->voices[voice].note = score->song->notes;
    score->tempo = 0;
}

// A part is a pattern's worth. Returns the one that the loop goes back to.
static uint32_t write_parts(Score *score) {
    enum { LONGEST_TICK = (1 << 24) - 1 };
    const Song *song = score->song;
    uint32_t loop_part = 0;
    for (size_t i = 0; i < song->ticks.count; i++) {
        const Tick *tick = &song->ticks.items[i];
        if (i && (i == song->loop_tick || tick->position != tick[-1].position))
            end_part(score);
        if (i == 0 || i == song->loop_tick) {
            loop_part = score->order.count;
            forget_voices(score);
        }
        const uint32_t tempo = (uint32_t)fmax(
            1 << SCORE_TIME_BITS, fmin(LONGEST_TICK, round(ldexp(tick->samples, SCORE_TIME_BITS))));
        if (tempo != score->tempo) {
            add_code(score, SCORE_TEMPO);
            bytes_add_number(&score->part, score->tempo = tempo, 3);
        }
        for (int voice = 0; voice < SAMPLED_VOICES; voice++)
            write_voice(score, i, voice);
        score->waiting++;
    }
    end_part(score);
    return loop_part;
}

// ---- The whole.

static void lay_out(Score *score, Bytes *data, uint32_t loop_part, double gain) {
    const ScoreHeader header = {score->order.count, loop_part};
    const size_t samples = sizeof header + header.parts * sizeof(uint32_t);
    const size_t codes = samples + score->used.count * sizeof(Sample);
    bytes_add(data, &header, sizeof header);
    EACH (part, score->order)
        bytes_add_number(data, codes + score->parts.entries.items[*part].start, sizeof(uint32_t));
    bytes_grow(data, codes - samples);
    bytes_add(data, score->parts.keys.data, score->parts.keys.size);
    bytes_grow(data, -data->size % SCORE_READ_BYTES);
    EACH (copy, score->used) {
        Wave wave = (*copy)->wave;
        if ((*copy)->reach + 2 < (double)(wave.length - wave.loop))
            wave = (Wave){.values = wave.values, .length = (size_t)(*copy)->reach + 2};
        const Sample sample = wave_store(data, &wave, false, gain);
        ((Sample *)(data->data + samples))[(*copy)->number] = sample;
        free(wave.values);
    }
}

void score_compile(ArtSound *sound, const Song *song, const SoundSettings *settings) {
    SoundFacts *facts = &sound->facts;
    *facts = (SoundFacts){
        .is_score = true, .loops_as_music = !settings->once, .has_filter = song->has_filter};
    EACH (tick, song->ticks)
        facts->seconds += tick->lap ? 0 : tick->samples / MIX_HZ;
    double loudness;
    Score score = {.song = song,
                   .voicings = song_voice(song, facts, &loudness),
                   .notes = allocate(song->notes + 1, sizeof(Note)),
                   .copies = allocate(song->shapes.count + 1, sizeof *score.copies)};
    choose_levels(&score, settings->cpu ? settings->cpu : USUAL_CPU);
    const uint32_t loop_part = write_parts(&score);
    const double gain = loudness > 0 ? fmin(MOST_GAIN, LOUDNESS / loudness) : 0;
    lay_out(&score, &sound->data, loop_part, gain * sound_gain(settings));

    free(score.voicings);
    free(score.notes);
    free(score.copies);
    free((void *)score.used.items);
    free(score.part.data);
    free(score.order.items);
    table_free(&score.parts);
}

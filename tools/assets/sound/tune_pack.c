// Packs a tune's steps into the bytes of engine/tune_format.h. Any run of codes that has come
// before, in any voice, becomes a replay, so a repeat costs the same however it was typed.
#include <stdlib.h>
#include <string.h>

#include "assets/sound/tune_parts.h"

enum { UNKNOWN = -1, FARTHEST_REPLAY = (0x100 - TUNE_REPLAY) * 0x100 - 1, LONGEST_REPLAY = 0xff };

// What the player is known to have been told.
typedef struct {
    int length, instrument;
} Told;

// A code or a replay in the packed bytes, and the plain codes that it stands for.
typedef struct {
    size_t at, size;
    size_t plain_at, plain_size;
    int depth; // of replays
} Item;

static void add_wait(Bytes *codes, Told *told, uint8_t code, int length) {
    if (length != told->length)
        bytes_add_byte(codes, (uint8_t)(TUNE_LENGTH + length - 1));
    told->length = length;
    bytes_add_byte(codes, code);
}

static void add_step(Bytes *codes, Told *told, const TuneStep *step, int next_length) {
    if (step->code == TUNE_LOOP) {
        bytes_add_byte(codes, TUNE_LOOP);
        *told = (Told){UNKNOWN, UNKNOWN};
        return;
    }
    if (step->code < TUNE_NOTE + TUNE_NOTES && step->instrument != told->instrument) {
        bytes_add_byte(codes, TUNE_INSTRUMENT + step->instrument);
        told->instrument = step->instrument;
    }
    if (step->glide)
        bytes_add_byte(codes, TUNE_GLIDE);

    // One hold is shorter than changing the length and changing it back.
    bool halve = !step->glide && step->length == 2 * told->length && next_length == told->length;
    int longest = halve ? told->length : TUNE_WHOLE_NOTE;
    uint8_t code = step->code;
    for (int left = step->length; left > 0; left -= longest, code = TUNE_HOLD)
        add_wait(codes, told, code, left < longest ? left : longest);
}

static void add_voice(Bytes *codes, const Bytes *voice) {
    const TuneStep *steps = (const TuneStep *)voice->data;
    size_t count = voice->size / sizeof *steps;
    Told told = {UNKNOWN, UNKNOWN};
    for (size_t i = 0; i < count; i++)
        add_step(codes, &told, &steps[i], i + 1 < count ? steps[i + 1].length : 0);
    bytes_add_byte(codes, TUNE_END);
}

// The longest run of items from `item` on that could be replayed in place of the codes at `next`.
static Item matching_run(const Item *item, const Item *end, const Bytes *plain, size_t next) {
    Item run = {.at = item->at};
    for (; item < end; item++) {
        const uint8_t *codes = plain->data + item->plain_at;
        size_t ahead = next + run.plain_size;
        if (*codes == TUNE_LOOP || *codes == TUNE_END || item->depth == TUNE_REPLAY_DEPTH ||
            run.size + item->size > LONGEST_REPLAY || ahead + item->plain_size > plain->size ||
            memcmp(codes, plain->data + ahead, item->plain_size) != 0)
            break;
        run.size += item->size;
        run.plain_size += item->plain_size;
        if (item->depth > run.depth)
            run.depth = item->depth;
    }
    return run;
}

static Item best_run(const Item *items, size_t count, const Bytes *plain, const Item *next) {
    Item best = {0};
    for (size_t i = count; i > 0 && next->at - items[i - 1].at <= FARTHEST_REPLAY; i--) {
        Item run = matching_run(&items[i - 1], items + count, plain, next->plain_at);
        if (run.plain_size > best.plain_size ||
            (run.plain_size == best.plain_size && run.depth < best.depth))
            best = run;
    }
    return best;
}

// Adds the codes at the item's place, as a replay where that is shorter, and completes the item.
static void add_item(Bytes *tune, Item *item, const Item *run, const Bytes *plain) {
    item->plain_size = 1;
    if (run->plain_size > TUNE_REPLAY_BYTES) {
        size_t distance = item->at - run->at;
        bytes_add_byte(tune, (uint8_t)(TUNE_REPLAY + (distance >> 8)));
        bytes_add_byte(tune, (uint8_t)distance);
        bytes_add_byte(tune, (uint8_t)run->size);
        item->plain_size = run->plain_size;
        item->depth = run->depth + 1;
    } else {
        bytes_add_byte(tune, plain->data[item->plain_at]);
    }
    item->size = tune->size - item->at;
}

Bytes tune_pack(const TuneSteps *steps) {
    Bytes plain = {0}, tune = {0};
    for (int i = 0; i < steps->voice_count; i++)
        add_voice(&plain, &steps->voices[i]);

    TuneHeader header = {.tempo = (uint8_t)steps->tempo, .voices = (uint8_t)steps->voice_count};
    bytes_add(&tune, &header, sizeof header);
    bytes_grow(&tune, header.voices * sizeof *header.starts);
    bytes_add(&tune, steps->instruments, (size_t)steps->instrument_count * sizeof(TuneInstrument));

    Item *items = allocate(plain.size, sizeof *items);
    for (size_t next = 0, count = 0, voice = 0; next < plain.size;
         next += items[count++].plain_size) {
        if (next == 0 || plain.data[next - 1] == TUNE_END) {
            uint8_t *start = ((TuneHeader *)tune.data)->starts[voice++];
            start[0] = (uint8_t)tune.size;
            start[1] = (uint8_t)(tune.size >> 8);
        }
        items[count] = (Item){.at = tune.size, .plain_at = next};
        Item run = best_run(items, count, &plain, &items[count]);
        add_item(&tune, &items[count], &run, &plain);
    }
    free(items);
    free(plain.data);
    return tune;
}

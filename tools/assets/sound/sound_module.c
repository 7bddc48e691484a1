// Plays a module with libxmp, and keeps either what each channel does or the sound itself.
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xmp.h>

#include "assets/sound/sound_parts.h"

// The library cuts each tick to whole samples. At this rate the usual tempo loses nothing by that.
enum { LIBRARY_HZ = 48000 };

typedef struct {
    uint32_t start, end;
    bool turns;      // it runs back and forth
    bool waits;      // for the whole sample to play first
    bool is_impulse; // Impulse Tracker plays the value at a turn only once
} Loop;

typedef struct {
    const char *path;
    xmp_context context;
    struct xmp_module *module;
    struct xmp_frame_info frame;
    Song song;
    double seconds;
    bool overlaps; // it goes on for a pattern into its loop
} Player;

static void open_player(Player *player, const char *path, Bytes file, int interpolation) {
    *player = (Player){.path = path, .context = xmp_create_context()};
    if (!file.size || xmp_load_module_from_memory(player->context, file.data, (long)file.size) ||
        xmp_start_player(player->context, LIBRARY_HZ, XMP_FORMAT_MONO)) {
        xmp_free_context(player->context);
        fail("%s: it cannot be read as a module; save it again as MOD, XM, S3M or IT", path);
    }
    xmp_set_player(player->context, XMP_PLAYER_INTERP, interpolation);
    xmp_set_player(player->context, XMP_PLAYER_AMP, 0);
    struct xmp_module_info info;
    xmp_get_module_info(player->context, &info);
    player->module = info.mod;
    player->song.channels = info.mod->chn;
}

static void close_player(Player *player) {
    xmp_free_context(player->context);
    if (!player->song.ticks.count)
        fail("%s: it has no patterns to play; put some in its order list", player->path);
}

// The library describes only as many channels as the module says that it has, but notes that ring
// on under the next are in further ones. With no patterns, it looks for no event of theirs.
static void read_all_channels(Player *player) {
    struct xmp_module *module = player->module;
    const int patterns = module->pat;
    xmp_get_frame_info(player->context, &player->frame);
    module->chn = MIN(player->frame.virt_channels, XMP_MAX_CHANNELS);
    module->pat = 0;
    xmp_get_frame_info(player->context, &player->frame);
    module->chn = player->song.channels;
    module->pat = patterns;
}

// The first pattern of a loop sounds different the second time, as notes ring on into it and the
// speed may have changed. By the next, the two times agree.
static bool goes_on_round(const Player *player) {
    const Tick *last = &player->song.ticks.items[player->song.ticks.count - 1];
    return player->overlaps && player->frame.loop_count == 1 &&
           (last->lap == 0 || last->position == player->frame.pos);
}

// Plays a tick and lists it. Returns false at the end, or where the module begins to repeat.
static bool play_tick(Player *player) {
    Song *song = &player->song;
    const struct xmp_frame_info *frame = &player->frame;
    if (xmp_play_frame(player->context))
        return false;
    read_all_channels(player);
    if (frame->loop_count && song->ticks.count && !goes_on_round(player)) {
        for (size_t i = song->ticks.count; i-- > 0;) {
            const Tick *tick = &song->ticks.items[i];
            if (tick->lap == frame->loop_count - 1 && tick->position == frame->pos &&
                tick->row == frame->row)
                song->loop_tick = i;
        }
        return false;
    }
    const double seconds = frame->frame_time / 1e6;
    if ((player->seconds += seconds) > SOUND_MOST_MINUTES * 60)
        fail("%s: it is longer than %d minutes; shorten it", player->path, SOUND_MOST_MINUTES);
    APPEND(song->ticks, ((Tick){.first = song->moments.count,
                                .samples = seconds * MIX_HZ,
                                .library_seconds = frame->buffer_size / 2.0 / LIBRARY_HZ,
                                .lap = frame->loop_count,
                                .position = frame->pos,
                                .row = frame->row}));
    return true;
}

static Shape shape_of(const struct xmp_sample *sample, Loop loop) {
    const uint32_t length = sample->data && sample->len > 0 ? sample->len : 0;
    const bool loops = loop.start < loop.end && loop.end <= length;
    const uint32_t forth = loops ? loop.end - loop.start : 0;
    const uint32_t back = loops && loop.turns ? forth - loop.is_impulse : 0;
    const uint32_t intro = loops && !loop.waits ? loop.start : length;
    Shape shape = {.wave = {.length = intro + forth + back, .loop = forth + back, .hertz = 1}};
    shape.wave.values = allocate(shape.wave.length + 1, sizeof(float));
    shape.positions = allocate(shape.wave.length + 1, sizeof(uint32_t));
    for (uint32_t i = 0; sample->data && i < shape.wave.length; i++) {
        const uint32_t at = i < intro           ? i
                            : i < intro + forth ? loop.start + (i - intro)
                                                : loop.end - 1 - (i - intro - forth);
        shape.positions[i] = at;
        shape.wave.values[i] = sample->flg & XMP_SAMPLE_16BIT
                                   ? (float)((const int16_t *)sample->data)[at] / 32768
                                   : (float)((const int8_t *)sample->data)[at] / 128;
    }
    return shape;
}

static uint32_t number_at(Bytes file, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && at + i < file.size; i++)
        number |= (uint32_t)file.data[at + i] << 8 * i;
    return number;
}

// The library keeps a sustain loop's ends to itself, so they come from the IT file.
static Loop sustain_loop(Bytes file, int sample) {
    enum { ORDERS = 0x20, INSTRUMENTS = 0x22, LISTS = 0xc0, START = 0x40, END = 0x44 };
    const size_t list = LISTS + number_at(file, ORDERS, 2) + 4 * number_at(file, INSTRUMENTS, 2);
    const size_t header = number_at(file, list + 4 * (size_t)sample, 4);
    return (Loop){.start = number_at(file, header + START, 4),
                  .end = number_at(file, header + END, 4),
                  .is_impulse = true};
}

static void read_shapes(Player *player, Bytes file) {
    const bool is_impulse = strncmp((const char *)file.data, "IMPM", 4) == 0;
    for (int i = 0; i < player->module->smp; i++) {
        const struct xmp_sample *sample = &player->module->xxs[i];
        const Loop loop = {sample->lps, sample->flg & XMP_SAMPLE_LOOP ? sample->lpe : 0,
                           sample->flg & XMP_SAMPLE_LOOP_BIDIR, sample->flg & XMP_SAMPLE_LOOP_FULL,
                           is_impulse};
        Loop sustain = sustain_loop(file, i);
        sustain.turns = sample->flg & XMP_SAMPLE_SLOOP_BIDIR;
        const bool sustains = is_impulse && sample->flg & XMP_SAMPLE_SLOOP;
        APPEND(player->song.shapes, shape_of(sample, loop));
        APPEND(player->song.shapes, sustains ? shape_of(sample, sustain) : (Shape){0});
    }
}

static bool has_filter(const struct xmp_module *module, int number) {
    enum { IS_SET = 0x80, OPEN = 0xff, ENVELOPE = XMP_ENVELOPE_ON | XMP_ENVELOPE_FLT };
    const struct xmp_instrument *instrument = number < module->ins ? &module->xxi[number] : NULL;
    return instrument && instrument->nsm > 0 &&
           ((instrument->fei.flg & ENVELOPE) == ENVELOPE ||
            (instrument->sub->ifc & IS_SET && instrument->sub->ifc != OPEN));
}

static void list_moments(Player *player) {
    Song *song = &player->song;
    for (int i = 0; i < MIN(player->frame.virt_channels, XMP_MAX_CHANNELS); i++) {
        const struct xmp_channel_info *channel = &player->frame.channel_info[i];
        const bool is_muted = i < song->channels && player->module->xxc[i].flg & XMP_CHANNEL_MUTE;
        if (is_muted || !channel->volume || !channel->period ||
            channel->sample >= player->module->smp)
            continue;
        APPEND(song->moments, ((Moment){.channel = i,
                                        .sample = channel->sample,
                                        .volume = MIN(channel->volume, SCORE_FULL),
                                        .position = channel->position,
                                        .period = channel->period / 4096.0}));
        song->ticks.items[song->ticks.count - 1].count++;
        song->has_filter |= has_filter(player->module, channel->instrument);
    }
}

Song module_read(const char *path, Bytes file, bool loops) {
    Player player;
    open_player(&player, path, file, XMP_INTERP_NEAREST);
    player.overlaps = loops;
    read_shapes(&player, file);
    while (play_tick(&player))
        list_moments(&player);
    close_player(&player);
    song_find_notes(&player.song);
    return player.song;
}

// The end is bent to meet the start of the loop, since notes still ring there.
static void join_loop(Wave *wave) {
    const size_t count = MIN(wave->loop, LIBRARY_HZ / 500);
    const float gap = wave_at(wave, wave->length) - wave->values[wave->length - 1];
    for (size_t i = 1; i <= count; i++)
        wave->values[wave->length - 1 - count + i] += gap * (float)i / (float)count;
}

Wave module_record(const char *path, Bytes file) {
    Player player;
    LIST(float) values = {0};
    float peak = 1;
    open_player(&player, path, file, XMP_INTERP_SPLINE);
    while (play_tick(&player)) {
        player.song.ticks.items[player.song.ticks.count - 1].first = values.count;
        for (int i = 0; i < player.frame.buffer_size / 2; i++) {
            APPEND(values, ((const int16_t *)player.frame.buffer)[i]);
            peak = fmaxf(peak, fabsf(values.items[values.count - 1]));
        }
    }
    close_player(&player);
    if (!values.items)
        fail("%s: it holds no sound; put some notes in it", path);
    EACH (value, values)
        *value /= peak;
    const size_t intro = player.song.ticks.items[player.song.loop_tick].first;
    Wave wave = {values.items, values.count, values.count - intro, LIBRARY_HZ};
    join_loop(&wave);
    song_free(&player.song);
    return wave;
}

void song_free(Song *song) {
    EACH (shape, song->shapes) {
        free(shape->wave.values);
        free(shape->positions);
    }
    free(song->shapes.items);
    free(song->moments.items);
    free(song->ticks.items);
}

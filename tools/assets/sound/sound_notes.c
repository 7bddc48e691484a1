// Finds a module's notes. The library tells where each channel is in its sample, but not when it is
// struck, so a note goes on for as long as the channel is where its pitch should have taken it.
#include <math.h>
#include <stdlib.h>

#include "assets/sound/sound_parts.h"

enum {
    MIDDLE_PERIOD = 428,
    // The rate of a sample at that period is one of these, and the library does not tell which.
    PAL_HZ = 8287,
    NTSC_HZ = 8363,
    OFFSET_UNIT = 256, // a note begins at a multiple of this
    LONG_LOOP = 1024,
    LOST = 8, // values: the most that one miss counts for
};

// The place that a shape has reached, round its loop.
static double wrapped(const Wave *wave, double place) {
    const double length = (double)wave->length, loop = (double)wave->loop;
    return place < length || !wave->loop ? place : length - loop + fmod(place - length, loop);
}

// How far it is from where `before` should have got to, to a place that has the position, or
// INFINITY if none is near. That is then `*place`.
static double miss_of(const Song *song, const Moment *before, double seconds, const Moment *now,
                      double *place) {
    const Shape *shape = &song->shapes.items[before->shape];
    const double due = before->place + before->step * MIX_HZ * seconds;
    const int most = (int)fmin(3 + 2 * before->step, OFFSET_UNIT);
    for (int i = 0; i <= 2 * most && before->sample == now->sample; i++) {
        const double tried = fmax(0, floor(due) + (i % 2 ? -(i + 1) / 2 : i / 2));
        *place = wrapped(&shape->wave, tried);
        if (*place < (double)shape->wave.length &&
            shape->positions[(size_t)*place] == now->position) {
            *place += fmin(0.99, fmax(0, due - tried));
            return fabs(tried + 0.5 - due);
        }
    }
    return INFINITY;
}

// Whether the channel's note goes on, and if so sets the place. Adds to the total of misses.
static bool goes_on(const Song *song, const Moment *before, double seconds, Moment *now,
                    double *misses) {
    if (before->sample != now->sample)
        return false;
    const Shape *shape = &song->shapes.items[before->shape];
    const size_t intro = shape->wave.length - shape->wave.loop;
    double place = 0;
    const double miss = miss_of(song, before, seconds, now, &place);
    *misses += fmin(miss, LOST);
    if (miss < INFINITY) {
        now->place = place;
        return now->position || shape->wave.loop < LONG_LOOP;
    }
    // The library's pitch is a little off what it reports, at the ends of ProTracker's range.
    now->place = now->position;
    return now->position % OFFSET_UNIT && now->position != intro &&
           now->position < shape->wave.length && shape->positions[now->position] == now->position;
}

static bool is_taken(const Song *song, const Tick *tick, const Moment *until, int note) {
    for (const Moment *moment = song->moments.items + tick->first; moment < until; moment++)
        if (moment->note == note)
            return true;
    return false;
}

// The last tick's moment of the same note, or NULL. One that rings on moves to another channel.
static const Moment *earlier_moment(const Song *song, const Tick *tick, Moment *now,
                                    double *misses) {
    if (tick == song->ticks.items)
        return NULL;
    const Tick *last = tick - 1;
    const Moment *first = song->moments.items + last->first;
    for (const Moment *before = first; before < first + last->count; before++) {
        double place = 0;
        if (is_taken(song, tick, now, before->note))
            continue;
        if (now->channel < song->channels) {
            if (before->channel == now->channel &&
                goes_on(song, before, last->library_seconds, now, misses))
                return before;
        } else if ((before->channel == now->channel || before->channel < song->channels) &&
                   miss_of(song, before, last->library_seconds, now, &place) < INFINITY) {
            now->place = place;
            return before;
        }
    }
    return NULL;
}

static void begin_note(Song *song, Moment *moment) {
    const Shape *held = &song->shapes.items[2 * moment->sample + 1];
    const bool is_held = held->wave.loop && moment->position < held->wave.length &&
                         held->positions[moment->position] == moment->position;
    moment->note = song->notes++;
    moment->shape = 2 * moment->sample + is_held;
    moment->place = wrapped(&song->shapes.items[moment->shape].wave, moment->position);
}

// Returns how far, in all, the channels were from where this rate would put them.
static double follow(Song *song, double hertz) {
    double misses = 0;
    song->notes = 0;
    EACH (tick, song->ticks)
        for (size_t i = tick->first; i < tick->first + tick->count; i++) {
            Moment *now = &song->moments.items[i];
            const Moment *before = earlier_moment(song, tick, now, &misses);
            now->step = MIDDLE_PERIOD * hertz / now->period / MIX_HZ;
            if (before) {
                now->note = before->note;
                now->shape = before->shape;
            } else {
                begin_note(song, now);
            }
        }
    return misses;
}

void song_find_notes(Song *song) {
    const double pal = follow(song, PAL_HZ);
    if (pal < follow(song, NTSC_HZ))
        follow(song, PAL_HZ);
}

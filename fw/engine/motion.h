// Fixed-point motion. Tuning values are written in pixels and seconds, and become per-frame numbers
// at compile time. They may have fractions, as in PER_SECOND(0.5).
#pragma once

#include <stdint.h>

enum { FRAMES_PER_SECOND = 60 };

// A number of pixels, with 16 bits of fraction.
typedef int32_t Fixed;
enum { FIXED_ONE = 65536 };

#define PIXELS(count) ((Fixed)((count) * FIXED_ONE))
// A speed in pixels a second, and an acceleration in pixels a second squared.
#define PER_SECOND(pixels) ((Fixed)((pixels) * (int64_t)FIXED_ONE / FRAMES_PER_SECOND))
#define PER_SECOND_SQUARED(pixels) (PER_SECOND(pixels) / FRAMES_PER_SECOND)
// A time, as a count of frames.
#define MILLISECONDS(count) ((int)(((count) * FRAMES_PER_SECOND + 500) / 1000))
#define SECONDS(count) ((count) * FRAMES_PER_SECOND)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    Fixed x, y;
} Vector;

// The pixel that `value` lies in.
static inline int whole(Fixed value) {
    return value >> 16;
}

static inline int min(int a, int b) {
    return a < b ? a : b;
}

static inline int max(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high) {
    return min(max(value, low), high);
}

static inline int sign(int value) {
    return (value > 0) - (value < 0);
}

// `value` moved toward `target` by at most `step`.
static inline int approach(int value, int target, int step) {
    return clamp(target, value - step, value + step);
}

// Goes from `first` to `last` as `step` goes from 0 to `steps`, and stays there.
int ramp(int first, int last, int step, int steps);

// A sine wave between -amplitude and amplitude. A whole turn is 256.
int sine(unsigned angle, int amplitude);

// The straight step from `from` toward `to` that is `speed` long, or that just arrives.
Vector step_toward(Vector from, Vector to, Fixed speed);

// The microsecond clock. Games count frames instead, so that they play the same everywhere.
#pragma once

#include <stdbool.h>

#include "hal/reg.h"

// Microseconds since reset. It wraps, so compare times only with timer_reached() or by subtracting.
static inline uint32_t timer_now(void) {
    return reg_read(TIMER_TIME);
}

// Whether a time has come. It must be within 35 minutes of now, either way.
static inline bool timer_reached(uint32_t time) {
    return (int32_t)(timer_now() - time) >= 0;
}

// Waits at least this long.
static inline void timer_wait(uint32_t microseconds) {
    // A step at a time, so that the clock may wrap. Part of the first microsecond has gone.
    uint32_t left = microseconds, then = timer_now();
    for (uint32_t gone; (gone = timer_now() - then) <= left; then += gone) {
        left -= gone;
    }
}

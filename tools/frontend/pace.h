// Keeps pictures at the console's rate by the clock, so that the monitor's own rate does not
// matter.
#pragma once

#include <time.h>

// A run that falls further behind than this carries on from where it is, instead of racing.
#define PACE_MOST_LATE_S 0.1

typedef struct {
    double period_s;
    double due_s;
} Pace;

// Call once a picture: how long to wait until the next is due.
static inline double pace_wait_s(Pace *pace, double now_s) {
    pace->due_s += pace->period_s;
    if (now_s > pace->due_s + PACE_MOST_LATE_S) {
        pace->due_s = now_s;
    }
    return pace->due_s > now_s ? pace->due_s - now_s : 0;
}

static inline void pace_wait(Pace *pace) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const double wait_s = pace_wait_s(pace, (double)now.tv_sec + (double)now.tv_nsec / 1e9);
    nanosleep(&(struct timespec){.tv_nsec = (long)(wait_s * 1e9)}, NULL);
}

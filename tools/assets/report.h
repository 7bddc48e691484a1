// What each file takes of video RAM, and the setting that would save most.
#pragma once

#include "assets/art.h"

typedef struct {
    const char *text;   // a line for each file, the largest first
    const char *advice; // the best of those lines' settings
} Report;

// For art that has been laid out, whether or not it fits.
Report report_of(const Art *art);

// One run of a program, on the desktop or on the RTL: where its input comes from, and where its
// pictures and sound go. It obeys FRAMES, SHOT, INPUT, RECORD, WAV, HASHES, SHOW and SCALE.
#pragma once

#include <stdbool.h>

#include "frontend/screen.h"

typedef struct {
    const char *title;
    bool interactive; // opens a window unless FRAMES or SHOW says otherwise
    bool real_time;   // runs fast enough for its sound to be played
} SessionKind;

void session_begin(SessionKind kind);
// Finishes the files, and then fails if there is a `failure` or the program ended before FRAMES.
void session_end(const char *failure);

// The buttons for a frame. Ask once for each, in order.
Pads session_pads(long frame);
// Call for every picture, saying whether it is the program's next frame. False when the run is
// over.
bool session_picture(const Screen *screen, bool is_new_frame);
void session_sample(int16_t sample);

long session_frames(void); // how many so far
// The pictures since the first frame that were not a new one: all black, or else repeated.
long session_black_pictures(void);
long session_repeated_pictures(void);
bool session_wants_pictures(void);
bool session_wants_sound(void);
bool session_has_window(void);

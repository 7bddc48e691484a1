// One run of a program, on the desktop or on the RTL: where its input comes from, and where its
// pictures and sound go. It obeys FRAMES, SHOT, INPUT, RECORD, WAV, HASHES, SHOW and SCALE.
#pragma once

#include <stdbool.h>

#include "frontend/output.h"
#include "frontend/screen.h"

typedef struct {
    const char *title;
    bool interactive;        // opens a window unless FRAMES or SHOW says otherwise
    bool real_time;          // runs fast enough for its sound to be played
    uint32_t picture_clocks; // 0 is 60 Hz
} SessionKind;

// Where a session has got to. Plain data, for winding back.
typedef struct {
    long frames, idle_pictures, black_pictures, repeated_pictures;
    long frames_asked; // by session_pads()
    Pads pads, recorded;
    long recording_bytes, hashes_bytes;
} SessionPlace;

void session_begin(SessionKind kind);
// Finishes the files, and then fails if there is a `failure` or the program ended before FRAMES.
void session_end(const char *failure);

// Opens the file that an option names, unless that would destroy an input.
Output session_output(const char *name);

SessionPlace session_place(void);
// Goes back there, and cuts RECORD and HASHES short to match.
void session_return(SessionPlace place);

// The buttons for a frame, which is never before the last that was asked for.
Pads session_pads(long frame);
// Call for every picture, saying whether it is the program's next frame. False when the run is
// over.
bool session_picture(const Screen *screen, bool is_new_frame);
// Shows a picture that is no part of the run. False once the user quits.
bool session_show_again(const Screen *screen);
void session_sample(int16_t sample);

long session_frames(void); // how many so far
// The pictures since the first frame that were not a new one: all black, or else repeated.
long session_black_pictures(void);
long session_repeated_pictures(void);
bool session_wants_pictures(void);
bool session_wants_sound(void);
bool session_has_window(void);

// Joins a front end to its script, its window and the files that it writes.
#include "frontend/session.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/picture.h"
#include "frontend/controls.h"
#include "frontend/options.h"
#include "frontend/script.h"
#include "frontend/speaker.h"
#include "frontend/wav.h"
#include "frontend/window.h"
#include "model/timing.h"

enum {
    MOST_SCALE = 16,
    SAMPLE_BUFFER = 2048,    // more than a picture's worth
    STEADY_PICTURES = 30,    // after so many without a frame, the pads follow the keys at once
    MOST_IDLE_PICTURES = 600 // ten seconds without a frame: FRAMES would never be reached
};

static struct {
    bool window, speaker, quit;
    long frames_wanted;
    Script script;
    Output recording, wav, hashes;
    const char *shot;
    Screen last_frame; // for the shot
    int16_t samples[SAMPLE_BUFFER];
    size_t sample_count;
} session;

static SessionPlace now;

static bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// Refuses now what would otherwise destroy an input, or fail only at the end of a long run.
static void check_output(const char *name) {
    static const char *const KEPT[] = {"INPUT", "SAVE"};
    const char *path = option_text(name);
    if (!path) {
        return;
    }
    for (size_t i = 0; i < sizeof KEPT / sizeof *KEPT; i++) {
        if (is_same_file(path, option_text(KEPT[i]))) {
            fail("%s: %s would overwrite %s; give it another file", path, name, KEPT[i]);
        }
    }
    char *copy = format("%s", path);
    if (access(path, W_OK) != 0 && access(dirname(copy), W_OK) != 0) {
        fail("%s: cannot write it: its folder is missing or read-only", path);
    }
    free(copy);
}

Output session_output(const char *name) {
    check_output(name);
    return output_open(option_text(name));
}

static void flush_sound(void) {
    if (session.wav.file) {
        wav_add(&session.wav, SAMPLE_RATE_HZ, session.samples, session.sample_count);
    }
    if (session.speaker && !window_is_held(WINDOW_FAST)) {
        speaker_play(session.samples, session.sample_count);
    }
    session.sample_count = 0;
}

static void open_outputs(const char *title) {
    session.shot = option_text("SHOT");
    session.hashes = output_open(option_text("HASHES"));
    session.wav = output_open(option_text("WAV"));
    flush_sound();
    session.recording = output_open(option_text("RECORD"));
    if (session.recording.file) {
        fprintf(session.recording.file, "# %s: from each frame on, the buttons held\n", title);
    }
}

void session_begin(SessionKind kind) {
    session.frames_wanted = (long)option_number("FRAMES", 1, SCRIPT_LAST_FRAME, 0);
    session.window = option_number("SHOW", 0, 1, kind.interactive && !session.frames_wanted);
    session.speaker = session.window && kind.real_time;
    int scale = (int)option_number("SCALE", 1, MOST_SCALE, 0);
    if (option_text("INPUT")) {
        session.script = script_read(text_open(option_text("INPUT")));
    }
    check_output("SHOT");
    check_output("HASHES");
    check_output("WAV");
    check_output("RECORD");
    check_output("REPORT");

    if (session.window) {
        const double clocks = kind.picture_clocks ? kind.picture_clocks : PICTURE_CLOCKS;
        window_open(kind.title, scale, clocks / SYSTEM_CLOCK_HZ);
    }
    if (session.speaker) {
        speaker_open(SAMPLE_RATE_HZ);
    }
    open_outputs(kind.title);
}

void session_end(const char *failure) {
    flush_sound();
    if (session.recording.file) {
        fprintf(session.recording.file, "# FRAMES=%ld\n", now.frames);
        output_flush(&session.recording);
    }
    if (session.shot && now.frames) {
        picture_write(session.shot, session.last_frame.pixels[0], VIDEO_WIDTH, VIDEO_HEIGHT);
    }
    if (failure) {
        fail("%s", failure);
    }
    if (now.frames < session.frames_wanted && !session.quit) {
        fail("the program ended after %ld frames, before FRAMES=%ld", now.frames,
             session.frames_wanted);
    }
    if (session.shot && !now.frames) {
        fail("%s: the program presented no frame to save", session.shot);
    }
}

SessionPlace session_place(void) {
    now.recording_bytes = output_length(&session.recording);
    now.hashes_bytes = output_length(&session.hashes);
    return now;
}

void session_return(SessionPlace place) {
    now = place;
    output_cut(&session.recording, now.recording_bytes);
    output_cut(&session.hashes, now.hashes_bytes);
}

static void take_pads(long frame) {
    bool will_be_shown = !session.frames_wanted || frame < session.frames_wanted;
    now.pads = script_pads(&session.script, frame) | (session.window ? controls_take() : 0);
    if (session.recording.file && will_be_shown && now.pads != now.recorded) {
        script_write_step(session.recording.file, (ScriptStep){frame, now.pads});
        output_flush(&session.recording);
        now.recorded = now.pads;
    }
}

Pads session_pads(long frame) {
    while (now.frames_asked <= frame) {
        take_pads(now.frames_asked++);
    }
    return now.pads;
}

static void keep_frame(const Screen *screen) {
    if (session.hashes.file) {
        fprintf(session.hashes.file, "%ld %08x\n", now.frames, screen_hash(screen));
        output_flush(&session.hashes);
    }
    now.frames++;
    if (session.shot) {
        session.last_frame = *screen;
    }
}

static void count_picture_between_frames(const Screen *screen) {
    if (!screen_is_black(screen)) {
        now.repeated_pictures++;
        return;
    }
    now.black_pictures++;
    if (session.hashes.file) {
        fprintf(session.hashes.file, "black %08x\n", screen_hash(screen));
        output_flush(&session.hashes);
    }
}

bool session_show_again(const Screen *screen) {
    session.quit = session.window && !window_show(screen);
    return !session.quit;
}

bool session_picture(const Screen *screen, bool is_new_frame) {
    flush_sound();
    now.idle_pictures = is_new_frame ? 0 : now.idle_pictures + 1;
    if (is_new_frame) {
        keep_frame(screen);
    } else if (now.frames) {
        count_picture_between_frames(screen);
    }
    if (session.frames_wanted && now.idle_pictures == MOST_IDLE_PICTURES) {
        session_end(format("the program stopped presenting frames after %ld, before FRAMES=%ld",
                           now.frames, session.frames_wanted));
    }
    if (now.idle_pictures > STEADY_PICTURES && now.frames_asked) {
        take_pads(now.frames_asked - 1);
    }
    return session_show_again(screen) &&
           (!session.frames_wanted || now.frames < session.frames_wanted);
}

void session_sample(int16_t sample) {
    session.samples[session.sample_count++] = sample;
    if (session.sample_count == SAMPLE_BUFFER) {
        flush_sound();
    }
}

long session_frames(void) {
    return now.frames;
}

long session_black_pictures(void) {
    return now.black_pictures;
}

long session_repeated_pictures(void) {
    return now.repeated_pictures;
}

bool session_wants_pictures(void) {
    return session.shot || session.hashes.file || session.frames_wanted || session.window;
}

bool session_wants_sound(void) {
    return session.wav.file || session.speaker;
}

bool session_has_window(void) {
    return session.window;
}

// Plays a recording, a module or each tune of a .tune file, with the console's own player on the
// model of its sound generator, and says how large, long and loud each is.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdlib.h>

#include "assets/names.h"
#include "assets/notes.h"
#include "assets/settings.h"
#include "assets/sound/sound_on_host.h"
#include "assets/sound/tune.h"
#include "engine/sound.h"
#include "frontend/options.h"
#include "frontend/pace.h"
#include "frontend/speaker.h"
#include "frontend/wav.h"
#include "hal/interrupt.h"
#include "model/audio.h"

enum { FRAME_HZ = 60, SAMPLE_HZ = SYSTEM_CLOCK_HZ / AUDIO_SAMPLE_CLOCKS };
enum { GAP_FRAMES = FRAME_HZ / 2, USUAL_FRAMES = 60 * FRAME_HZ, MOST_FRAMES = 3600 * FRAME_HZ };

typedef struct {
    Output wav; // without a file, the sound goes to the speaker
    Pace pace;
    const char *only;
    bool found;
    int most_frames;
    int owed; // samples, in sixtieths
} Listener;

static AudioModel audio;

// It has no codec to set up.
uint32_t reg_read(uint32_t address) {
    return address == SAMPLES_WAITING ? audio.waiting : 0;
}

// No frame is late here.
void interrupt_for_sound_at(uint32_t time, InterruptHandler *handler) {
    (void)time;
    (void)handler;
}

void reg_write(uint32_t address, uint32_t value) {
    audio_model_write(&audio, address, value);
}

// Returns the size of the largest sample.
static int play_frame(Listener *listener) {
    int16_t samples[SAMPLE_HZ / FRAME_HZ + 1];
    size_t count = 0;
    int peak = 0;
    sound_tick();
    for (listener->owed += SAMPLE_HZ; listener->owed >= FRAME_HZ; listener->owed -= FRAME_HZ) {
        samples[count] = audio_model_sample(&audio);
        peak = SDL_max(peak, abs(samples[count]));
        count++;
    }
    if (listener->wav.file) {
        wav_add(&listener->wav, SAMPLE_HZ, samples, count);
    } else {
        speaker_play(samples, count);
        SDL_Delay((Uint32)(1000 * pace_wait_s(&listener->pace, SDL_GetTicks() / 1000.0)));
    }
    return peak;
}

static bool is_wanted(const Listener *listener, const char *name) {
    return !listener->only || text_is(name, listener->only);
}

static void find_tune(void *context, const char *name, const uint8_t *bytes, size_t size) {
    (void)bytes;
    (void)size;
    Listener *listener = context;
    listener->found |= is_wanted(listener, name);
}

static void play(Listener *listener, const char *name, const Tune *tune, size_t size) {
    printf("%-16s %5zu bytes", name, size);
    fflush(stdout);

    int frames = 0, peak = 0;
    for (sound_music(tune); sound_playing(tune) && frames < listener->most_frames; frames++) {
        int loudest = play_frame(listener);
        peak = SDL_max(peak, loudest);
    }
    printf("  %6.2f s  peak %3.0f%%%s\n", (double)frames / FRAME_HZ, 100.0 * peak / -INT16_MIN,
           sound_playing(tune) ? "  and goes on" : "");

    sound_music(NULL);
    for (int frame = 0; frame < GAP_FRAMES; frame++)
        play_frame(listener);
}

static void play_tune(void *context, const char *name, const uint8_t *bytes, size_t size) {
    if (is_wanted(context, name))
        play(context, name ? name : "(no name)", &(Tune){bytes}, size);
}

// With the settings of the art.txt beside it. A recording loops only if it would as an effect.
static ArtSound compile_sound(const char *path) {
    SettingsFile settings = settings_read(path_beside(path, "art.txt"));
    ArtSound sound = sound_compile(path, &settings_for(&settings, path)->sound);
    sound.facts.loops_as_music &= sound.facts.loops_as_effect || is_module(path);
    const Bytes notes = notes_take();
    if (notes.size)
        fputs((const char *)notes.data, stderr);
    return sound;
}

int main(int argc, char **argv) {
    options_read(argc, argv, (const char *const[]){"TUNE", "ONLY", NULL});
    const char *path = option_text("TUNE");
    if (!path)
        fail("name the file to play, as in: make listen TUNE=roms/dino/theme.tune");
    Listener listener = {.only = option_text("ONLY"),
                         .most_frames = (int)option_number("FRAMES", 1, MOST_FRAMES, USUAL_FRAMES),
                         .pace.period_s = 1.0 / FRAME_HZ};

    // A mistake anywhere in the file is found before anything is played or written.
    const ArtSound sound = is_sound(path) ? compile_sound(path) : (ArtSound){0};
    if (sound.name)
        listener.found = is_wanted(&listener, sound.name);
    else
        tune_compile(path, find_tune, &listener);
    if (!listener.found)
        fail("%s: there is no tune called '%s'; leave out ONLY to play them all", path,
             listener.only);

    listener.wav = output_open(option_text("WAV"));
    if (!listener.wav.file)
        speaker_open(SAMPLE_HZ);
    audio_model_reset(&audio);
    sound_reset();
    if (sound.name)
        play(&listener, sound.name, sound_on_host(&sound), sound.data.size);
    else
        tune_compile(path, play_tune, &listener);
    return 0;
}

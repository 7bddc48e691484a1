#include "sound/studio.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "assets/names.h"
#include "assets/settings.h"
#include "assets/sound/sound_on_host.h"
#include "engine/sound.h"
#include "hal/reg.h"
#include "model/machine.h"

enum { MOST_HEARD = 1 << 20 };

static char folder[] = "/tmp/rvcade-sound-XXXXXX";
static int16_t heard[MOST_HEARD];
static size_t heard_count;

// The compiler frees only what is large.
const char *__asan_default_options(void);  // NOLINT
const char *__asan_default_options(void) { // NOLINT
    return "detect_leaks=0";
}

void studio_empty(void) {
    const Paths paths = paths_like(format("%s/*", folder));
    EACH (path, paths)
        unlink(*path);
}

static void remove_folder(void) {
    studio_empty();
    rmdir(folder);
}

const char *studio_path(const char *name) {
    static bool is_made;
    if (!is_made && (!mkdtemp(folder) || atexit(remove_folder)))
        fail("cannot make %s", folder);
    is_made = true;
    return format("%s/%s", folder, name);
}

const char *studio_write(Sine sine) {
    const char *path = studio_path(sine.name ? sine.name : "sound.wav");
    SF_INFO info = {.samplerate = sine.rate ? sine.rate : 44100,
                    .channels = sine.channels ? sine.channels : 1,
                    .format = sine.format ? sine.format : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        fail("%s: %s", path, sf_strerror(NULL));
    SF_INSTRUMENT instrument = {.loop_count = 1,
                                .loops = {{sine.loop_mode, sine.loop_start, sine.loop_end, 0}}};
    if (sine.loop_mode)
        sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
    const double turn = 2 * M_PI * (sine.hertz ? sine.hertz : 440) / info.samplerate;
    const long frames = lround((sine.seconds ? sine.seconds : 0.5) * info.samplerate);
    LIST(double) values = {0};
    for (long i = 0; i < frames * info.channels; i++) {
        const long frame = i / info.channels;
        APPEND(values, sine.offset + (sine.height ? sine.height : 0.9) *
                                         sin(sine.phase + turn * (double)frame));
    }
    sf_write_double(file, values.items, (sf_count_t)values.count);
    sf_close(file);
    free(values.items);
    return path;
}

ArtSound studio_compile(const char *path, const char *words) {
    Settings settings = {.file = base_name(path)};
    Text text = text_from("art.txt", words, strlen(words));
    settings_take(&text, &settings, false);
    return sound_compile(path, &settings.sound);
}

const Tune *studio_load(Sine sine, const char *settings) {
    const ArtSound sound = studio_compile(studio_write(sine), settings);
    return sound_on_host(&sound);
}

static void hear(int16_t sample) {
    if (heard_count == MOST_HEARD)
        fail("the test listens for too long");
    heard[heard_count++] = sample;
}

int studio_reset(void **state) {
    (void)state;
    machine_reset();
    sound_reset();
    heard_count = 0;
    machine_on_sample(hear);
    studio_play(3);
    return 0;
}

const int16_t *studio_play(int frames) {
    const int16_t *first = heard + heard_count;
    while (frames--) {
        cpu_sleep();
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
        reg_read(VIDEO_STATUS); // which waits for it
        sound_tick();
    }
    return first;
}

size_t studio_since(const int16_t *first) {
    return (size_t)(heard + heard_count - first);
}

// Chooses how a sound is compiled, and spares a build from doing that twice.
#include "assets/sound/sound.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "assets/names.h"
#include "assets/notes.h"
#include "assets/sound/sound_parts.h"
#include "common/file.h"

// All that a result depends on. It has no padding, as it is compared whole.
typedef struct {
    uint32_t compiler_date, compiler_size, size, crc, adler;
    SoundSettings settings;
} Key;

static const char *kept_prefix;
static struct stat compiler_file;

static bool has_one_of(const char *path, const char *const *extensions) {
    while (*extensions && !has_extension(path, *extensions))
        extensions++;
    return *extensions;
}

bool is_module(const char *path) {
    return has_one_of(path, (const char *[]){"mod", "xm", "s3m", "it", NULL});
}

bool is_sound(const char *path) {
    return is_module(path) ||
           has_one_of(path, (const char *[]){"wav", "ogg", "flac", "mp3", "aif", "aiff", NULL});
}

void sound_keep_results(const char *prefix, const char *compiler) {
    kept_prefix = stat(compiler, &compiler_file) == 0 ? prefix : NULL;
}

static void compile(ArtSound *sound, Bytes file, const SoundSettings *settings) {
    const char *path = sound->path;
    if (!is_module(path)) {
        recording_compile(sound, recording_read(path, !settings->once && !settings->has_loop_ms),
                          settings);
    } else if (settings->record) {
        recording_compile(sound, module_record(path, file), settings);
    } else if (settings->rate || settings->bits || settings->has_loop_ms) {
        fail("%s: a module takes 'rate', 'bits' or a loop's start only with 'record'", path);
    } else {
        Song song = module_read(path, file, !settings->once);
        score_compile(sound, &song, settings);
        song_free(&song);
    }
}

// A kept result is its Key, its SoundFacts and its data.
static void compile_or_recall(ArtSound *sound, Bytes file, const SoundSettings *settings) {
    const Key key = {compiler_file.st_mtime,
                     compiler_file.st_size,
                     file.size,
                     crc32(0, file.data, file.size),
                     adler32(1, file.data, file.size),
                     *settings};
    const size_t head = sizeof key + sizeof sound->facts;
    const char *path = format("%s.%s.sound", kept_prefix, identifier(NULL, base_name(sound->path)));
    Bytes kept = is_file(path) ? file_read(path) : (Bytes){0};
    if (kept.size > head && memcmp(kept.data, &key, sizeof key) == 0) {
        memcpy(&sound->facts, kept.data + sizeof key, sizeof sound->facts);
        bytes_add(&sound->data, kept.data + head, kept.size - head);
    } else {
        compile(sound, file, settings);
        kept.size = 0;
        bytes_add(&kept, &key, sizeof key);
        bytes_add(&kept, &sound->facts, sizeof sound->facts);
        bytes_add(&kept, sound->data.data, sound->data.size);
        file_write(path, kept.data, kept.size);
    }
    free(kept.data);
}

ArtSound sound_compile(const char *path, const SoundSettings *settings) {
    ArtSound sound = {.name = stem_of(path), .path = path};
    Bytes file = read_art(path);
    (kept_prefix ? compile_or_recall : compile)(&sound, file, settings);
    free(file.data);
    if (sound.facts.most_notes > SAMPLED_VOICES)
        note(
            "%s has up to %d notes at once, and the console plays the loudest %d, which leaves out "
            "%.1f%% of its power; 'record' in art.txt keeps all",
            path, sound.facts.most_notes, SAMPLED_VOICES, 100 * sound.facts.left_out);
    if (sound.facts.has_filter)
        note("%s has resonant filters, which are left out; 'record' in art.txt keeps them", path);
    return sound;
}

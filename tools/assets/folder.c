// Finds the files that a folder's art is made of.
#include "assets/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets/json.h"
#include "assets/names.h"
#include "assets/notes.h"

enum { MOST_UNASKED_BYTES = 4 << 20, DEEPEST_FOLDER = 6 };

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static Paths list(const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        fail("%s: cannot read the folder: %s", folder, strerror(errno));
    Paths paths = {0};
    for (int i = 0; i < count; i++)
        APPEND(paths, format("%s/%s", folder, entries[i]->d_name));
    return paths;
}

// A file that is the source or an export of a PNG, a TMX or a WAV beside it is passed over.
static bool has_twin(const char *path) {
    if (!is_picture(path) && !is_map(path) && (!is_sound(path) || is_module(path)))
        return false;
    const char *usual = is_picture(path) ? "png" : is_sound(path) ? "wav" : "tmx";
    const char *stem = format("%.*s", (int)(strrchr(path, '.') - path), path);
    return !has_extension(path, usual) && (is_file(format("%s.%s", stem, usual)) ||
                                           is_file(format("%s.%s", stem, constant(NULL, usual))));
}

static bool is_art(const char *path) {
    if (has_extension(path, "tune"))
        return true;
    return (is_picture(path) || is_map(path) || is_sound(path)) && is_file(path) &&
           !has_twin(path) && (!has_extension(path, "json") || json_mentions(path, "orientation"));
}

typedef struct {
    SettingsFile *settings;
    Paths paths;
    Table listed;
} Finder;

static void add(Finder *finder, const char *path) {
    char *whole = whole_path(path);
    const Settings *settings = settings_for(finder->settings, path);
    if (settings->ignore || settings->data)
        mark_used(path);
    else if (table_add(&finder->listed, whole, strlen(whole)) == (int)finder->paths.count)
        APPEND(finder->paths, path);
    free(whole);
}

// The file's own name after those of so many of the folders that it is in.
static const char *name_with_folders(const char *path, int folders) {
    const char *name = identifier(NULL, stem_of(path));
    char *folder = whole_path(path_beside(path, "."));
    for (char *slash; folders-- && (slash = strrchr(folder, '/')); *slash = 0)
        name = format("%s_%s", slash + 1, name);
    free(folder);
    return name;
}

// A sound may share its name with a picture or a map.
static const char *name_to_share(const Finder *finder, const char *path) {
    return identifier(is_sound(path) ? "sound " : NULL, settings_for(finder->settings, path)->name);
}

// Where files in two folders have one name, those in the other folders go by so many folders' too.
static void tell_apart(const Finder *finder, size_t own, int folders) {
    Table names = {0};
    Table shared = {0};
    EACH (path, finder->paths) {
        const char *name = name_to_share(finder, *path);
        size_t known = names.entries.count;
        if (table_add(&names, name, strlen(name)) < (int)known)
            table_add(&shared, name, strlen(name));
    }
    for (size_t i = own; i < finder->paths.count; i++) {
        const char *path = finder->paths.items[i];
        const char *name = name_to_share(finder, path);
        if (table_find(&shared, name, strlen(name)) >= 0)
            settings_for(finder->settings, path)->name = name_with_folders(path, folders);
    }
}

Paths folder_art(const char *folder, SettingsFile *settings) {
    Finder finder = {.settings = settings};
    Paths own = list(folder);
    EACH (path, own)
        if (is_art(*path))
            add(&finder, *path);
    size_t own_count = finder.paths.count;
    EACH (section, settings->sections) {
        const char *path =
            section->path ? section->path : path_beside(settings->path, section->name);
        Paths matches = section->is_pattern && section->path ? paths_like(path) : (Paths){0};
        EACH (match, matches)
            if (is_art(*match))
                add(&finder, *match);
        if (!section->is_pattern && is_file(path))
            add(&finder, path);
    }
    for (int folders = 1; folders <= DEEPEST_FOLDER; folders++)
        tell_apart(&finder, own_count, folders);
    return finder.paths;
}

// Editors' own files, backups and the like.
static bool is_litter(const char *path) {
    static const char *const EXTENSIONS[] = {"ase", "aseprite", "xcf",           "psd",
                                             "kra", "piskel",   "tiled-project", "tiled-session",
                                             "bak", "db"};
    for (size_t i = 0; i < sizeof EXTENSIONS / sizeof *EXTENSIONS; i++)
        if (has_extension(path, EXTENSIONS[i]))
            return true;
    return path[strlen(path) - 1] == '~' || has_twin(path);
}

// Without a word in art.txt, that is a file of modest size, with an extension, that no art has
// used.
static bool is_data(const char *path, SettingsFile *settings, bool is_own) {
    struct stat facts;
    if (!is_file(path) || stat(path, &facts) != 0)
        return false;
    if (settings_for(settings, path)->ignore) {
        mark_used(path);
        return false;
    }
    if (settings_for(settings, path)->data)
        return true;
    if (!is_own || was_used(path) || is_litter(path) || !strchr(base_name(path), '.') ||
        facts.st_size > MOST_UNASKED_BYTES)
        return false;
    note("%s is not art, so it is a RomFile; " ART_KINDS, path);
    return true;
}

Paths folder_data(const char *folder, SettingsFile *settings) {
    Paths paths = list(folder);
    const size_t own_count = paths.count;
    EACH (section, settings->sections) {
        Paths matches =
            section->is_pattern && section->path ? paths_like(section->path) : (Paths){0};
        EACH (match, matches)
            APPEND(paths, *match);
        if (!section->is_pattern && section->path)
            APPEND(paths, section->path);
    }
    Paths data = {0};
    Table listed = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *whole = whole_path(path);
        if (!is_data(path, settings, i < own_count) ||
            table_add(&listed, whole, strlen(whole)) < (int)data.count)
            continue;
        settings_for(settings, path)->name =
            i < own_count
                ? base_name(path)
                : format("%s_%s", base_name(whole_path(path_beside(path, "."))), base_name(path));
        mark_used(path);
        APPEND(data, path);
    }
    return data;
}

// One line will do for a subfolder, and for each in it that is partly used.
static void note_rest(const char *folder, int depth) {
    Paths paths = list(folder), unused = {0};
    EACH (path, paths)
        if (!was_used(*path))
            APPEND(unused, *path);
        else if (!is_file(*path) && depth < DEEPEST_FOLDER)
            note_rest(*path, depth + 1);
    if (unused.count)
        note("%s%s not used; name what you want in art.txt", unused.items[0],
             unused.count > 1 ? format(" and %zu more beside it are", unused.count - 1) : " is");
}

void folder_note_unused(const char *folder) {
    Paths paths = list(folder);
    EACH (path, paths)
        if (was_used(*path) && !is_file(*path))
            note_rest(*path, 1);
        else if (!was_used(*path))
            note("%s is not used; %s", *path,
                 !is_file(*path)   ? "name what you want from it in art.txt"
                 : has_twin(*path) ? "the file of the same name beside it is"
                                   : "`data` in art.txt makes it a RomFile");
}

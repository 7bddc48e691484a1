// art.txt is sections, each the name of a file or a pattern with *, and then settings. A file gets
// those of each pattern that it matches, and then its own.
#include "assets/settings.h"

#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/notes.h"
#include "assets/pictures/aseprite.h"

static bool is_pattern(const char *word) {
    return strchr(word, '*') && !strchr(word, '=');
}

// A file of no known kind is told from a setting by the one word that may follow it.
static bool is_other_file(const char *word, const char *rest) {
    rest += strspn(rest, "\" \t");
    const char *next = format("%.*s", (int)strcspn(rest, " \t\r\n"), rest);
    return strpbrk(word, "./") && (text_is(next, "data") || text_is(next, "ignore"));
}

static Section begin_section(const Text *text, const char *word) {
    const char *path = path_beside(text->path, word);
    Section section = {
        .name = format("%s", base_name(path)), .line = text->line, .is_pattern = is_pattern(word)};
    if (strpbrk(word, "/\\")) {
        section.path = path;
        Paths folders = paths_like(format("%.*s.", (int)(base_name(path) - path), path));
        EACH (folder, folders) {
            const char *whole = whole_path(*folder);
            table_add(&section.folders, whole, strlen(whole));
        }
    }
    return section;
}

SettingsFile settings_read(const char *path) {
    SettingsFile file = {.path = path};
    if (!is_file(path))
        return file;
    mark_used(path);
    Text text = text_open(path);
    const char *whole = format("%s", text.buffer); // as reading cuts the words apart
    Section *last = NULL;
    while (text_line(&text))
        for (const char *word; (word = text_word(&text));) {
            size_t end = text.word - text.buffer;
            bool begins = is_picture(word) || is_map(word) || is_sound(word) || is_pattern(word) ||
                          is_other_file(word, whole + end);
            if (begins) {
                APPEND(file.sections, begin_section(&text, word));
                last = &file.sections.items[file.sections.count - 1];
                last->text = whole + end;
                const char *name = last->is_pattern ? "*" : folded(last->name);
                size_t number = table_add(&file.names, name, strlen(name));
                if (number == file.by_name.count)
                    APPEND(file.by_name, (Numbers){0});
                APPEND(file.by_name.items[number], (int)file.sections.count - 1);
            } else if (!last) {
                text_fail(&text, "name a picture or a map, such as hero.png, before '%.40s'", word);
            }
            // To the end of the line, which may hold a colour that begins like a comment.
            last->size = whole + end + strcspn(whole + end, "\r\n") - last->text;
            if (begins && last > file.sections.items)
                last[-1].size =
                    MIN(last[-1].size,
                        (size_t)(whole + (word - text.buffer) -
                                 (word > text.buffer && word[-1] == '"') - last[-1].text));
        }
    text_close(&text);
    return file;
}

static bool applies(const Section *section, const char *folder, const char *name) {
    return (!section->path || table_find(&section->folders, folder, strlen(folder)) >= 0) &&
           name_matches(section->name, name);
}

static void apply_sections(SettingsFile *file, const char *name, const char *folder,
                           Settings *settings) {
    name = folded(name);
    int number = table_find(&file->names, name, strlen(name));
    if (number < 0)
        return;
    EACH (index, file->by_name.items[number]) {
        Section *section = &file->sections.items[*index];
        if (!applies(section, folder, settings->file))
            continue;
        section->used = true;
        settings->line = section->line;
        Text text =
            text_from(file->path, section->text, section->size); // which settings point into
        text.line = section->line - 1;
        settings_take(&text, settings, section->is_pattern);
    }
}

// The JSON file of a picture's name beside it, or NULL. Each folder is listed once, however many
// pictures it has.
static const char *json_beside(SettingsFile *file, const char *path) {
    const char *folder = format("%.*s", (int)(base_name(path) - path), path);
    size_t known = file->json_keys.entries.count;
    if (table_add(&file->json_keys, folder, strlen(folder)) == (int)known) {
        APPEND(file->jsons, NULL);
        Paths found = paths_like(format("%s*.json", folder));
        EACH (json, found) {
            const char *key = format("%s%s", folder, folded(base_name(*json)));
            if (table_add(&file->json_keys, key, strlen(key)) == (int)file->jsons.count)
                APPEND(file->jsons, *json);
        }
    }
    const char *key = format("%s%s.json", folder, folded(stem_of(path)));
    int number = table_find(&file->json_keys, key, strlen(key));
    return number < 0 ? NULL : file->jsons.items[number];
}

Settings *settings_for(SettingsFile *file, const char *path) {
    char *whole = whole_path(path);
    size_t number = table_add(&file->paths, whole, strlen(whole));
    free(whole);
    if (number < file->of_paths.count)
        return file->of_paths.items[number];
    Settings *settings = allocate(1, sizeof(Settings));
    *settings = (Settings){.file = base_name(path),
                           .name = stem_of(path),
                           .path = file->path,
                           .zoom = 1,
                           .letter_gap = 1,
                           .key = KEY_UNSAID};
    APPEND(file->of_paths, settings);
    const char *json = is_picture(path) ? json_beside(file, path) : NULL;
    if (json)
        aseprite_read(json, settings);
    char *folder = whole_path(path_beside(path, "."));
    apply_sections(file, "*", folder, settings);
    apply_sections(file, settings->file, folder, settings);
    free(folder);
    return settings;
}

const char *settings_kind_of_tile(const Settings *settings, int tile) {
    return settings->kinds && tile <= UINT16_MAX ? settings->kinds[tile] : NULL;
}

void settings_check_used(const SettingsFile *file) {
    EACH (section, file->sections) {
        if (!section->used && section->path)
            fail("%s:%d: there is no %s; correct the name or remove its settings", file->path,
                 section->line, section->path);
        if (!section->used)
            fail("%s:%d: there is no %s in this folder; correct the name, put its own folder "
                 "before it, or remove its settings",
                 file->path, section->line, section->name);
    }
}

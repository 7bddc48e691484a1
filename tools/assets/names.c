// File names, and the C identifiers that are made from them.
#include "assets/names.h"

#include <ctype.h>
#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include "common/bytes.h"
#include "common/text.h"

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *stem_of(const char *path) {
    const char *name = base_name(path);
    const char *dot = strrchr(name, '.');
    return format("%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_is(dot + 1, extension);
}

bool is_picture(const char *path) {
    return has_extension(path, "png") || has_extension(path, "bmp") || has_extension(path, "gif") ||
           has_extension(path, "jpg") || has_extension(path, "jpeg");
}

bool is_map(const char *path) {
    return has_extension(path, "tmx") || has_extension(path, "tmj") || has_extension(path, "json");
}

bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// What is not UTF-8 stays as it is.
static char *mapped(const char *text, utf8proc_option_t options) {
    utf8proc_uint8_t *result = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    bool is_utf8 = utf8proc_map((const utf8proc_uint8_t *)text, 0, &result, options) >= 0;
    return is_utf8 ? (char *)result : format("%s", text);
}

char *composed(const char *text) {
    return mapped(text, 0);
}

char *folded(const char *name) {
    return text_plain_spaces(mapped(name, UTF8PROC_CASEFOLD));
}

bool name_matches(const char *pattern, const char *name) {
    char *wanted = folded(pattern), *given = folded(name);
    Bytes escaped = {0};
    for (const char *at = wanted; at == wanted || at[-1]; at++) {
        bytes_add(&escaped, "\\", *at && strchr("[?\\", *at));
        bytes_add_byte(&escaped, *at);
    }
    bool matches = fnmatch((char *)escaped.data, given, FNM_PERIOD) == 0;
    free(escaped.data);
    free(wanted);
    free(given);
    return matches;
}

// Adds each path that `rest` matches in a folder, which is "" or ends with '/'.
static void search(Paths *found, const char *folder, const char *rest) {
    int length = (int)strcspn(rest, "/");
    const char *part = format("%.*s", length, rest);
    Paths names = {0};
    struct dirent **entries = NULL;
    int count = 0;
    if (!strchr(part, '*') && access(format("%s%s", folder, length ? part : "/"), F_OK) == 0)
        APPEND(names, part);
    else
        count = scandir(*folder ? folder : ".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (name_matches(part, entries[i]->d_name))
            APPEND(names, format("%s", entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    EACH (name, names)
        if (rest[length])
            search(found, format("%s%s/", folder, *name), rest + length + 1);
        else
            APPEND(*found, format("%s%s", folder, *name));
}

Paths paths_like(const char *pattern) {
    Paths found = {0};
    search(&found, "", pattern);
    return found;
}

const char *path_beside(const char *file, const char *path) {
    int kept = *path == '/' ? 0 : (int)(base_name(file) - file);
    char *joined = format("%.*s%s", kept, file, path);
    if (access(joined, F_OK) == 0)
        return joined;
    for (char *at = joined + kept; (at = strchr(at, '\\'));)
        *at = '/';
    Paths alike = strchr(path, '*') ? (Paths){0} : paths_like(joined);
    return alike.count == 1 ? alike.items[0] : joined;
}

char *whole_path(const char *path) {
    char *whole = realpath(path, NULL);
    return whole ? whole : format("%s", path);
}

char *identifier(const char *prefix, const char *name) {
    Bytes text = {0};
    bytes_print(&text, "%s%s", prefix ? prefix : "", prefix ? "_" : "");
    char *plain = text_plain_spaces(composed(name));
    for (const unsigned char *at = (const unsigned char *)plain; *at; at++) {
        if (isascii(*at))
            bytes_add_byte(&text, isalnum(*at) ? tolower(*at) : '_');
        else
            bytes_print(&text, "%02x", *at);
    }
    free(plain);
    return (char *)text.data;
}

char *constant(const char *prefix, const char *name) {
    char *text = identifier(prefix, name);
    for (char *at = text; *at; at++)
        *at = (char)toupper(*at);
    return text;
}

char *prefix_of(const char *name) {
    return identifier(isalpha((unsigned char)*name) ? NULL : "art", name);
}

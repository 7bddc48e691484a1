// File names, and the C identifiers that are made from them.
#include "assets/names.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

// The first `exact` bytes are taken as they are.
static Paths search(const char *path, size_t exact, bool stars) {
    Bytes pattern = {0};
    for (size_t i = 0; path[i]; i++) {
        unsigned char c = path[i];
        if (i >= exact && isalpha(c))
            bytes_print(&pattern, "[%c%c]", tolower(c), toupper(c));
        else
            bytes_print(&pattern, "%s%c", strchr(stars ? "[?\\" : "[?\\*", c) ? "\\" : "", c);
    }
    Paths paths = {0};
    glob_t found = {0};
    if (pattern.size && glob((char *)pattern.data, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            APPEND(paths, found.gl_pathv[i]);
    free(pattern.data);
    return paths;
}

const char *path_beside(const char *file, const char *path) {
    int kept = *path == '/' ? 0 : (int)(base_name(file) - file);
    char *joined = format("%.*s%s", kept, file, path);
    if (access(joined, F_OK) == 0)
        return joined;
    for (char *at = joined + kept; (at = strchr(at, '\\'));)
        *at = '/';
    Paths alike = search(joined, kept, false);
    return alike.count == 1 ? alike.items[0] : joined;
}

Paths paths_like(const char *pattern) {
    return search(pattern, base_name(pattern) - pattern, true);
}

char *whole_path(const char *path) {
    char *whole = realpath(path, NULL);
    return whole ? whole : format("%s", path);
}

char *identifier(const char *prefix, const char *name) {
    Bytes text = {0};
    bytes_print(&text, "%s%s", prefix ? prefix : "", prefix ? "_" : "");
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (isascii(*at))
            bytes_add_byte(&text, isalnum(*at) ? tolower(*at) : '_');
        else
            bytes_print(&text, "%02x", *at);
    }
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

// What the compiler has to say of art that it takes, and which files it has read.
#include "assets/notes.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/table.h"
#include "common/file.h"

enum { LONGEST_NOTE = 1024 };

static Table lines, used;

void note(const char *pattern, ...) {
    char line[LONGEST_NOTE];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(line, sizeof line, pattern, arguments);
    va_end(arguments);
    char *end = line;
    for (; *end; end++)
        *end = iscntrl((unsigned char)*end) ? '?' : *end;
    *end++ = '\n';
    table_add(&lines, line, end - line);
}

Bytes notes_take(void) {
    Bytes text = {0};
    bytes_print(&text, "%s", lines.keys.size ? (char *)lines.keys.data : "");
    table_free(&lines);
    table_free(&used);
    return text;
}

void mark_used(const char *path) {
    char *whole = whole_path(path);
    for (size_t length = strlen(whole); length; length--)
        if (whole[length] == '/' || !whole[length])
            table_add(&used, whole, length);
    free(whole);
}

Bytes read_art(const char *path) {
    mark_used(path);
    return file_read(path);
}

bool was_used(const char *path) {
    char *whole = whole_path(path);
    bool found = table_find(&used, whole, strlen(whole)) >= 0;
    free(whole);
    return found;
}

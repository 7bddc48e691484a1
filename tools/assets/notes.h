// What the compiler has to say of art that it takes, and which files it has read.
#pragma once

#include <stdbool.h>

#include "common/bytes.h"

// Adds a line to the notes, unless it is there.
void note(const char *pattern, ...) PRINTF_LIKE(1);
// Returns their lines, and forgets them and the files.
Bytes notes_take(void);

// file_read(), which also marks the file as used.
Bytes read_art(const char *path);
void mark_used(const char *path);
// Whether the file has been, or any that is in the folder.
bool was_used(const char *path);

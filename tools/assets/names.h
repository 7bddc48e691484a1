// File names, and the C identifiers that are made from them.
#pragma once

#include <stdbool.h>

#include "assets/list.h"

typedef LIST(const char *) Paths;

const char *base_name(const char *path);
// The base name without its extension.
char *stem_of(const char *path);
// In any letter case.
bool has_extension(const char *path, const char *extension);
// By their extensions alone.
bool is_picture(const char *path);
bool is_map(const char *path);
bool is_file(const char *path);

// The text with each letter and its accent as one code, which macOS saves as two. For free().
char *composed(const char *text);
// The same in lower case and with plain spaces, so that names that read alike are equal.
char *folded(const char *name);
// Whether they are equal once folded, where * in the pattern stands for anything.
bool name_matches(const char *pattern, const char *name);
// A path that was written in a file, and so starts from that file's folder. As on Windows, it may
// have backslashes, and its names need only match.
const char *path_beside(const char *file, const char *path);
// The paths that match a pattern, whose folders may have * too.
Paths paths_like(const char *pattern);
// The one name of a file that has several, for free().
char *whole_path(const char *path);

// PREFIX_NAME, or without a prefix just NAME, in lower case. Whatever the name holds, only letters,
// digits and '_' come out: punctuation becomes '_', and each byte beyond ASCII two hex digits.
char *identifier(const char *prefix, const char *name);
// The same in upper case.
char *constant(const char *prefix, const char *name);
// The start of a folder's identifiers: its name, or art_NAME if that cannot begin one.
char *prefix_of(const char *name);

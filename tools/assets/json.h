// JSON files, which Tiled and Aseprite both write.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "assets/list.h"

typedef LIST(const char *) Keys;

json_t *json_read(const char *path);
// Whether a file, which need not be JSON at all, has this key in quotation marks.
bool json_mentions(const char *path, const char *key);
// A whole number in a range. Otherwise fails, naming the file and the key.
int json_whole(const char *path, const json_t *object, const char *key, int least, int most);
// An object's keys, sorted as by qsort(), or else as they are in the file.
Keys json_keys(json_t *object, int (*order)(const void *, const void *));

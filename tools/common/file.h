// Whole files in and out. Each function fails, naming the file, if it cannot do its job.
#pragma once

#include <stdbool.h>

#include "common/bytes.h"

#define FILE_MOST_MIB 64

Bytes file_read(const char *path);
// Leaves either the old file or all of the new one, whatever happens meanwhile.
void file_write(const char *path, const void *data, size_t size);
// The same, but a file that already holds these bytes is left alone, with its date.
void file_update(const char *path, const void *data, size_t size);
// As file_write(), but in place of failing it returns false, with errno set.
bool file_try_write(const char *path, const void *data, size_t size);

// Whole files in and out.
#include "common/file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Bytes file_read(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("%s: cannot read it: %s", path, strerror(errno));
    Bytes bytes = {0};
    uint8_t block[BUFSIZ];
    do {
        bytes_add(&bytes, block, fread(block, 1, sizeof block, file));
        if (ferror(file))
            fail("%s: cannot read it: %s", path, strerror(errno));
        if (bytes.size > (size_t)FILE_MOST_MIB << 20)
            fail("%s: the file is over %d MiB, the most that is read", path, FILE_MOST_MIB);
    } while (!feof(file));
    fclose(file);
    return bytes;
}

static bool store(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = !size || fwrite(data, size, 1, file) == 1;
    return fclose(file) == 0 && written;
}

// Writes beside the file, or beside what it links to, and then renames.
static bool replace(const char *path, const void *data, size_t size) {
    char *target = realpath(path, NULL);
    char *draft = format("%s.%d.part", target ? target : path, (int)getpid());
    bool done = store(draft, data, size) && rename(draft, target ? target : path) == 0;
    int cause = errno;
    remove(draft);
    free(draft);
    free(target);
    errno = cause;
    return done;
}

bool file_try_write(const char *path, const void *data, size_t size) {
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    return (special ? store : replace)(path, data, size);
}

void file_write(const char *path, const void *data, size_t size) {
    if (!file_try_write(path, data, size))
        fail("%s: cannot write it: %s", path, strerror(errno));
}

void file_update(const char *path, const void *data, size_t size) {
    if (access(path, R_OK) == 0) {
        Bytes old = file_read(path);
        bool same = old.size == size && (!size || memcmp(old.data, data, size) == 0);
        free(old.data);
        if (same)
            return;
    }
    file_write(path, data, size);
}

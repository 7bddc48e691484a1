// Keeps the saves in a file, which other consoles may be using too.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "model/save_memory.h"

// Each function below returns what went wrong, or NULL.

// Of a file too large to be a save file, it reads only enough to show that.
static const char *read_file(int fd, Bytes *file) {
    enum { MOST_BYTES = 4 << 20 };
    uint8_t piece[BUFSIZ];
    for (ssize_t size; file->size < MOST_BYTES && (size = read(fd, piece, sizeof piece));) {
        if (size < 0)
            return strerror(errno);
        bytes_add(file, piece, (size_t)size);
    }
    return NULL;
}

// Whoever held the lock before may have replaced the file, and then it is the new one that counts.
static const char *open_locked(const char *path, int *fd) {
    for (;; close(*fd)) {
        struct stat opened, named;
        *fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
        if (*fd < 0 || flock(*fd, LOCK_EX) != 0 || fstat(*fd, &opened) != 0)
            return strerror(errno);
        if (stat(path, &named) == 0 && named.st_ino == opened.st_ino)
            return NULL;
    }
}

static const char *update_file(SaveMemory *memory, int fd) {
    Bytes found = {0}, merged = {0};
    const char *trouble = read_file(fd, &found);
    if (!trouble)
        trouble = save_memory_merge(memory, found, &merged);
    if (merged.size && !file_try_write(memory->path, merged.data, merged.size))
        trouble = strerror(errno);
    free(found.data);
    free(merged.data);
    return trouble;
}

static void complain(SaveMemory *memory, const char *trouble) {
    if (!memory->complained)
        fprintf(stderr,
                "%s: scores and games will not be saved: %s; name another file with SAVE=\n",
                memory->path, trouble);
    memory->complained = true;
}

void save_memory_open(SaveMemory *memory, const char *path) {
    const FlashModel *fitted = &memory->flash;
    const uint32_t floor = fitted->chip ? fitted->floor : FLASH_WINDOW_BASE;
    uint8_t *cells = fitted->cells;
    flash_model_reset(&memory->flash, fitted->chip ? fitted->chip : &flash_chips[0]);
    memory->flash.floor = floor;
    memory->flash.cells = cells;
    eeprom_model_reset(&memory->eeprom);
    memory->path = path;
    memory->complained = false;
    if (!path)
        return;
    Bytes file = {0};
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const char *unread = fd >= 0 ? read_file(fd, &file) : errno == ENOENT ? NULL : strerror(errno);
    if (fd >= 0)
        close(fd);
    const char *unsound = save_memory_load(memory, file);
    if (unread || unsound)
        complain(memory, unread ? unread : unsound);
    free(file.data);
}

void save_memory_store(SaveMemory *memory) {
    if (!memory->path || !save_memory_has_changed(memory))
        return;
    int fd;
    const char *trouble = open_locked(memory->path, &fd);
    if (!trouble)
        trouble = update_file(memory, fd);
    if (fd >= 0)
        close(fd);
    if (trouble)
        complain(memory, trouble);
    memory->complained = trouble;
    save_memory_settle(memory, !trouble);
}

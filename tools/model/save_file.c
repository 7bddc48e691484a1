// Keeps the chips' contents in a file, which other consoles may be using too.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "model/save_memory.h"

// Each function below returns what went wrong, or NULL.

// An empty file leaves `file` as it is.
static const char *read_file(int fd, SaveFile *file) {
    uint8_t bytes[sizeof *file + 1];
    const ssize_t size = read(fd, bytes, sizeof bytes);
    if (size < 0)
        return strerror(errno);
    if (size > 0 && !is_save_file(bytes, (size_t)size))
        return "it is damaged, or not a save file that this rvcade knows, and is left as it is";
    memcpy(file, bytes, (size_t)size);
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

static const char *update_file(const SaveMemory *memory, int fd, const SaveFile *ours) {
    SaveFile found = memory->stored;
    const char *trouble = read_file(fd, &found);
    if (trouble)
        return trouble;
    SaveFile next = found;
    if (memcmp(&found, &memory->stored, sizeof found) == 0)
        next = *ours;
    else if (!save_merge(&next, &memory->stored, ours))
        return "another console has filled it, or is a newer release";
    if (memcmp(&next, &found, sizeof next) != 0 &&
        !file_try_write(memory->path, &next, sizeof next))
        return strerror(errno);
    return NULL;
}

static void complain(SaveMemory *memory, const char *trouble) {
    if (!memory->complained)
        fprintf(stderr, "%s: scores will not be saved: %s; name another file with SAVE=\n",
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
    save_memory_get(memory, &memory->stored);
    memory->path = path;
    memory->changes_stored = 0;
    memory->complained = false;
    if (!path)
        return;
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const char *trouble = fd >= 0           ? read_file(fd, &memory->stored)
                          : errno == ENOENT ? NULL
                                            : strerror(errno);
    if (fd >= 0)
        close(fd);
    if (trouble)
        complain(memory, trouble);
    save_memory_put(memory, &memory->stored);
}

void save_memory_store(SaveMemory *memory) {
    const unsigned changes = memory->flash.changes + memory->eeprom.changes;
    if (!memory->path || changes == memory->changes_stored)
        return;
    memory->changes_stored = changes;
    SaveFile ours;
    save_memory_get(memory, &ours);
    if (memcmp(&ours, &memory->stored, sizeof ours) == 0)
        return;

    int fd;
    const char *trouble = open_locked(memory->path, &fd);
    if (!trouble)
        trouble = update_file(memory, fd, &ours);
    if (fd >= 0)
        close(fd);
    if (trouble) {
        complain(memory, trouble);
        save_memory_put(memory, &memory->stored);
    } else {
        memory->stored = ours;
        memory->complained = false;
    }
}

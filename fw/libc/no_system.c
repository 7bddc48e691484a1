// The C library's files and signals, on a machine that has neither. All are weak, so that a program
// may use these names for its own things.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "hal/mistake.h"
#include "hal/uart.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define WEAK __attribute__((weak))

static int fail_with(int error) {
    errno = error;
    return -1;
}

static int no_files(void) {
    static bool said;
    if (!said) {
        said = true;
        fputs("the console has no files: put data in roms/ or in an array, and keep scores with "
              "scores_save()\n",
              stderr);
    }
    return fail_with(ENOENT);
}

static bool is_uart(int fd) {
    return fd >= STDIN_FILENO && fd <= STDERR_FILENO;
}

WEAK FILE *fopen(const char *path, const char *mode) {
    no_files();
    return NULL;
}

WEAK int open(const char *path, int flags, ...) {
    return no_files();
}

WEAK int unlink(const char *path) {
    return no_files();
}

WEAK int rename(const char *oldpath, const char *newpath) {
    return no_files();
}

WEAK ssize_t write(int fd, const void *buf, size_t nbyte) {
    if (!is_uart(fd)) {
        return fail_with(EBADF);
    }
    for (size_t i = 0; i < nbyte; i++) {
        uart_put(((const uint8_t *)buf)[i]);
    }
    return (ssize_t)nbyte;
}

// Waits for one byte, and takes any more that have come.
WEAK ssize_t read(int fd, void *buf, size_t nbyte) {
    if (!is_uart(fd)) {
        return fail_with(EBADF);
    }
    size_t count = 0;
    while (count < nbyte && (!count || uart_has_byte())) {
        ((uint8_t *)buf)[count++] = uart_get();
    }
    return (ssize_t)count;
}

WEAK off_t lseek(int fildes, off_t offset, int whence) {
    return fail_with(is_uart(fildes) ? ESPIPE : EBADF);
}

WEAK int close(int fildes) {
    return is_uart(fildes) ? 0 : fail_with(EBADF);
}

WEAK int isatty(int fildes) {
    return is_uart(fildes);
}

WEAK pid_t getpid(void) {
    return 1;
}

// Where raise() goes with a signal that has no handler.
WEAK int kill(pid_t pid, int number) {
    REQUIRE(number == 0, "signal %d has no handler", number);
    return 0;
}

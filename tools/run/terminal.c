// Connects the serial line to files or to a pseudo-terminal.
#define _GNU_SOURCE // for the pseudo-terminal calls
#include "run/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "common/fail.h"
#include "frontend/options.h"

static int input = -1, output = STDOUT_FILENO;
static const char *link_path;

static void remove_link(void) {
    unlink(link_path);
}

// The port stays cooked, as a real one is until its user sets it up, but must not echo. Keeping it
// open here lets users come and go.
static void open_pty(void) {
    input = output = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    int port = grantpt(input) || unlockpt(input) ? -1 : open(ptsname(input), O_RDWR | O_NOCTTY);
    struct termios settings;
    if (tcgetattr(port, &settings) != 0) {
        fail("cannot make a pseudo-terminal: %s", strerror(errno));
    }
    settings.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(port, TCSANOW, &settings);

    struct stat old;
    if (lstat(link_path, &old) == 0 && S_ISLNK(old.st_mode)) {
        remove_link(); // left by a run that was killed
    }
    if (symlink(ptsname(input), link_path) != 0) {
        fail("%s: cannot link it to the serial port: %s", link_path, strerror(errno));
    }
    atexit(remove_link);
}

void terminal_open(void) {
    const char *path = option_text("UART");
    link_path = option_text("PTY");
    if (path && link_path) {
        fail("UART and PTY would both feed the serial port; give one of them");
    }
    if (link_path) {
        open_pty();
    } else if (path) {
        input = open(path, O_RDONLY | O_NONBLOCK);
        if (input < 0) {
            fail("%s: cannot read it: %s", path, strerror(errno));
        }
    }
}

// Like a real port, a pseudo-terminal that nobody reads loses bytes.
void terminal_put(uint8_t byte) {
    if (write(output, &byte, 1) != 1 && !link_path) {
        fail("cannot write the UART's output: %s", strerror(errno));
    }
}

size_t terminal_get(uint8_t *bytes, size_t most) {
    ssize_t count = input < 0 ? 0 : read(input, bytes, most);
    return count < 0 ? 0 : (size_t)count;
}

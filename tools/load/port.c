// Serial ports through termios, since libserialport refuses a pseudo-terminal and will not share a
// port. It finds them, and sets the rates that termios cannot.
#include "load/port.h"

#include <errno.h>
#include <fcntl.h>
#include <libserialport.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "common/fail.h"

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool wait_for(const Port *port, short event, int64_t deadline) {
    int64_t left = deadline - now_ms();
    struct pollfd wanted = {.fd = port->fd, .events = event};
    return left > 0 && poll(&wanted, 1, (int)left) > 0;
}

static _Noreturn void gone(const Port *port) {
    fail("%s: the port has gone; check the cable and the board's power", port->path);
}

// The termios of macOS stops at 230,400 baud. A rate stays set while any descriptor is open.
static bool set_rate_by_library(const Port *port, unsigned baud) {
    struct sp_port *device;
    if (sp_get_port_by_name(port->path, &device) != SP_OK) {
        return false;
    }
    // It cannot open a port during the moments for which a monitor holds the lock.
    bool opened = false;
    for (int64_t deadline = port_deadline(port); !opened && now_ms() < deadline; poll(NULL, 0, 1)) {
        opened = sp_open(device, SP_MODE_READ_WRITE) == SP_OK;
        ioctl(port->fd, TIOCNXCL); // it has marked the port as for one program only
    }
    bool set = opened && sp_set_baudrate(device, (int)baud) == SP_OK;
    if (opened) {
        sp_close(device);
    }
    sp_free_port(device);
    return set;
}

Port port_open(const char *path, unsigned baud, int patience_ms) {
    int fd = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (fd < 0) {
        fail("%s: %s; %s", path, strerror(errno),
             errno == EACCES ? "join the port's group (often dialout) and log in again"
                             : "check PORT= and the cable");
    }
    struct termios mode;
    if (tcgetattr(fd, &mode) != 0) {
        fail("%s: not a serial port; PORT= takes a name such as /dev/ttyUSB1", path);
    }
    cfmakeraw(&mode);
    mode.c_iflag = IGNBRK; // cfmakeraw() would leave IXOFF, which sends bytes of its own
    mode.c_cflag = CS8 | CREAD | CLOCAL;
    Port port = {.path = path, .fd = fd, .patience_ms = patience_ms};
    if (cfsetspeed(&mode, baud) == 0 && tcsetattr(fd, TCSANOW, &mode) == 0) {
        return port;
    }
    if (cfsetspeed(&mode, B9600) != 0 || tcsetattr(fd, TCSANOW, &mode) != 0 ||
        !set_rate_by_library(&port, baud)) {
        fail("%s: cannot be set to %u baud; try another adapter", path, baud);
    }
    return port;
}

void port_lock(const Port *port) {
    flock(port->fd, LOCK_EX);
}

void port_unlock(const Port *port) {
    flock(port->fd, LOCK_UN);
}

void port_discard(const Port *port) {
    tcflush(port->fd, TCIOFLUSH);
}

bool port_write(const Port *port, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(port->fd, (const char *)data + done, size - done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EAGAIN) {
            gone(port);
        } else if (!wait_for(port, POLLOUT, port_deadline(port))) {
            return false;
        }
    }
    return true;
}

size_t port_read(const Port *port, void *data, size_t most) {
    ssize_t count = read(port->fd, data, most);
    if (count == 0 || (count < 0 && errno != EAGAIN)) {
        gone(port);
    }
    return count < 0 ? 0 : (size_t)count;
}

int64_t port_deadline(const Port *port) {
    return now_ms() + port->patience_ms;
}

int port_next_byte(const Port *port, int64_t deadline) {
    uint8_t byte;
    while (wait_for(port, POLLIN, deadline)) {
        if (port_read(port, &byte, 1)) {
            return byte;
        }
    }
    return PORT_SILENT;
}

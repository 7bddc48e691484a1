// rvcade-load: sends a program to a running board, or joins the terminal to its UART, or both.
// With --gdb it is gdb's server for the program that it sends.
#include <getopt.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "debug/server.h"
#include "load/find.h"
#include "load/upload.h"

static const char usage[] =
    "usage: rvcade-load --baud=N [--port=PATH | --board=NAME "
    "--usb=VID:PID:TEXT] [--timeout=MS] [--attempts=N] [--monitor | --gdb] [IMAGE]";

typedef struct {
    const char *port, *board, *usb, *image;
    unsigned baud, timeout_ms, attempts;
    bool monitor, gdb;
} Options;

static unsigned number(const char *what, const char *text) {
    enum { MOST = 100000000 };
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < 1 || value > MOST) {
        fail("the %s is '%s'; give a whole number from 1 to %d", what, text, MOST);
    }
    return (unsigned)value;
}

static Options read_options(int argc, char **argv) {
    static const struct option known[] = {
        {"port", required_argument, NULL, 'p'},
        {"board", required_argument, NULL, 'b'},
        {"usb", required_argument, NULL, 'u'},
        {"baud", required_argument, NULL, 'r'},
        {"timeout", required_argument, NULL, 't'},
        {"attempts", required_argument, NULL, 'a'},
        {"monitor", no_argument, NULL, 'm'},
        {"gdb", no_argument, NULL, 'g'},
        {0},
    };
    Options options = {.board = "board",
                       .usb = "",
                       .timeout_ms = LOADER_USUAL_TIMEOUT_MS,
                       .attempts = LOADER_USUAL_ATTEMPTS};
    opterr = 0;
    for (int option; (option = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        switch (option) {
        case 'p':
            options.port = optarg;
            break;
        case 'b':
            options.board = optarg;
            break;
        case 'u':
            options.usb = optarg;
            break;
        case 'r':
            options.baud = number("baud rate", optarg);
            break;
        case 't':
            options.timeout_ms = number("timeout in milliseconds", optarg);
            break;
        case 'a':
            options.attempts = number("number of attempts", optarg);
            break;
        case 'm':
            options.monitor = true;
            break;
        case 'g':
            options.gdb = true;
            break;
        default:
            fail("%s", usage);
        }
    }
    options.image = argv[optind];
    if (!options.baud || argc > optind + 1 || !(options.image || options.monitor) ||
        (options.gdb && options.monitor)) {
        fail("%s", usage);
    }
    return options;
}

static _Noreturn void monitor(const Port *port) {
    fprintf(stderr, "  %-9s %s; Ctrl-C ends it\n", "MONITOR", port->path);
    struct pollfd sources[] = {{.fd = port->fd, .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN}};
    for (;;) {
        poll(sources, 2, -1);
        char from_board[BUFSIZ], typed[BUFSIZ];
        ssize_t typed_size = sources[1].revents ? read(STDIN_FILENO, typed, sizeof typed) : 0;
        if (sources[1].revents && typed_size <= 0) {
            sources[1].fd = -1;
        }

        port_lock(port);
        size_t size = port_read(port, from_board, sizeof from_board);
        if (typed_size > 0 && !port_write(port, typed, (size_t)typed_size)) {
            fail("%s: takes no more bytes; check the cable", port->path);
        }
        port_unlock(port);

        fwrite(from_board, 1, size, stdout);
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    Options options = read_options(argc, argv);
    Image image = options.image ? image_read(options.image) : (Image){0};
    char *path = options.port ? format("%s", options.port) : find_port(options.board, options.usb);
    Port port = port_open(path, options.baud, (int)options.timeout_ms);
    if (options.gdb) {
        debug_serve(&port, options.image, options.attempts);
    } else if (options.image) {
        upload(&port, &image, options.attempts);
    }
    if (options.monitor) {
        monitor(&port);
    }
    free(image.knock.data);
    free(image.message.data);
    free(path);
    return EXIT_SUCCESS;
}

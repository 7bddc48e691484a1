// rvcade-load: sends a cartridge to a running board, or works on its library, or joins the terminal
// to its UART. With --gdb it is gdb's server for the program that it sends.
#include <getopt.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/file.h"
#include "debug/server.h"
#include "load/find.h"
#include "load/send.h"
#include "load/upload.h"

static const char usage[] =
    "usage: rvcade-load --baud=N [--port=PATH | --board=NAME --usb=VID:PID:TEXT] [--timeout=MS] "
    "[--attempts=N] [--flasher=IMAGE] [--overwrite] "
    "[--library [--remove=ID] | [--keep | --keep-first] [--monitor | --gdb] [CARTRIDGE]]";

typedef struct {
    const char *port, *board, *usb, *cartridge, *remove;
    unsigned baud, timeout_ms;
    bool monitor, gdb, library;
    Sending sending;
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
        {"flasher", required_argument, NULL, 'f'},
        {"keep", no_argument, NULL, 'k'},
        {"overwrite", no_argument, NULL, 'o'},
        {"library", no_argument, NULL, 'l'},
        {"remove", required_argument, NULL, 'x'},
        {"keep-first", no_argument, NULL, 'K'},
        {0},
    };
    Options options = {.board = "board",
                       .usb = "",
                       .timeout_ms = LOADER_USUAL_TIMEOUT_MS,
                       .sending.attempts = LOADER_USUAL_ATTEMPTS};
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
            options.sending.attempts = number("number of attempts", optarg);
            break;
        case 'm':
            options.monitor = true;
            break;
        case 'g':
            options.gdb = true;
            break;
        case 'f':
            options.sending.flasher = optarg;
            break;
        case 'K':
        case 'k':
            options.sending.keep = true;
            options.sending.first = option == 'K';
            break;
        case 'o':
            options.sending.overwrite = true;
            break;
        case 'l':
            options.library = true;
            break;
        case 'x':
            options.remove = optarg;
            break;
        default:
            fail("%s", usage);
        }
    }
    options.cartridge = argv[optind];
    if (!options.baud || argc > optind + 1 ||
        (options.gdb && (options.monitor || options.sending.keep)) ||
        (options.library ? options.cartridge || options.gdb
                         : options.remove || !(options.cartridge || options.monitor))) {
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
    Cartridge cartridge = {0};
    if (options.cartridge) {
        cartridge = cartridge_parse(options.cartridge, file_read(options.cartridge));
    }
    char *path = options.port ? format("%s", options.port) : find_port(options.board, options.usb);
    Port port = port_open(path, options.baud, (int)options.timeout_ms);
    if (options.gdb) {
        debug_serve(&port, options.cartridge, &options.sending);
    } else if (options.cartridge) {
        send_cartridge(&port, &cartridge, &options.sending);
    } else if (options.library) {
        show_library(&port, options.remove, &options.sending);
    }
    if (options.monitor) {
        monitor(&port);
    }
    free(cartridge.file.data);
    free(path);
    return EXIT_SUCCESS;
}

// Answers gdb's requests: "GDB Remote Serial Protocol" in its manual, in extended mode.
#include "debug/server.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "debug/packet.h"
#include "debug/target.h"

enum { MOST_DATA_BYTES = PACKET_MOST_BYTES / 2 - 16 };

// With no operating system, gdb leaves stepping to us.
static const char DESCRIPTION[] =
    "<target><architecture>riscv:rv32</architecture><osabi>none</osabi></target>";

static Target target;
static const char *cartridge;
static const Sending *how_to_send;
static bool is_stopped; // and so still ours to release

static void reply_whether(bool done) {
    packet_write(done ? "OK" : "E01");
}

static void show_output(void) {
    Bytes *output = &target.link.output;
    for (size_t at = 0; at < output->size; at += MOST_DATA_BYTES) {
        size_t left = output->size - at;
        packet_write_hex("O", output->data + at, left < MOST_DATA_BYTES ? left : MOST_DATA_BYTES);
    }
    output->size = 0;
}

static void start(void) {
    target_start(&target, cartridge, how_to_send);
    target.link.output.size = 0;
    is_stopped = true;
}

static void release(void) {
    if (is_stopped) {
        target_release(&target);
    }
    is_stopped = false;
}

// Returns whether it was gdb that asked for the stop.
static bool wait_for_stop(void) {
    struct pollfd sources[] = {{.fd = target.link.port->fd, .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN}};
    bool asked = false;
    while (!target.link.stopped) {
        show_output();
        poll(sources, 2, -1);
        if (sources[0].revents) {
            link_listen(&target.link);
        }
        int byte = sources[1].revents ? packet_byte() : 0;
        if (byte != PACKET_BREAK && byte != PACKET_END) {
            continue;
        }
        asked = true;
        if (!target.link.stopped && !link_interrupt(&target.link)) {
            if (byte == PACKET_END) {
                exit(EXIT_SUCCESS);
            }
            bytes_print(&target.link.output,
                        "\nThe program cannot stop while its interrupts are off. To give up, press "
                        "Ctrl-C again.\n");
        }
    }
    return asked;
}

static void report(Stop stop) {
    uint32_t first = target_register(&target, REGISTER_A0);
    show_output();
    if (stop.kind == STOP_READ) {
        packet_write("Fread,0,%x,%x", first, target_register(&target, REGISTER_A1));
    } else if (stop.kind == STOP_EXIT) {
        release();
        packet_write("W%02x", first & UINT8_MAX);
    } else {
        packet_write("S%02x", stop.signal);
    }
}

static void run(bool step) {
    Stop stop;
    do {
        target_go(&target, step);
        stop = target_why(&target, wait_for_stop());
    } while (stop.kind == STOP_NONE);
    report(stop);
}

// gdb passes a crash's signal back to let it take its course.
static void run_with_signal(const char *arguments, bool step) {
    if (target.crashed && target.state.mepc == target.crash.mepc) {
        release();
        packet_write("X%.2s", arguments);
    } else {
        run(step);
    }
}

// The reply to Fread is the count, then perhaps an error number, and ",C" after Ctrl-C.
static void finish_read(const char *arguments) {
    long count = strtol(arguments, NULL, 16);
    target_finish_read(&target, count > 0 ? (uint32_t)count : 0);
    if (count == 0) {
        bytes_print(&target.link.output, "\nThe program waits for input, which has ended.\n");
    }
    if (count <= 0 || strstr(arguments, ",C")) {
        report((Stop){STOP_SIGNAL, SIGNAL_INT});
    } else if (target.stepping) {
        report((Stop){STOP_SIGNAL, SIGNAL_TRAP});
    } else {
        run(false);
    }
}

static void read_registers(void) {
    uint32_t values[REGISTERS];
    for (unsigned number = 0; number < REGISTERS; number++) {
        values[number] = target_register(&target, number);
    }
    packet_write_hex("", values, sizeof values);
}

static bool write_register(const char *arguments) {
    char *end;
    unsigned long number = strtoul(arguments, &end, 16);
    uint32_t value;
    if (number >= REGISTERS || *end != '=' || !packet_unhex(end + 1, &value, sizeof value)) {
        return false;
    }
    target_set_register(&target, (unsigned)number, value);
    return true;
}

// Reads "ADDRESS,SIZE", and returns what follows.
static const char *read_range(const char *text, uint32_t *address, size_t *size) {
    char *end;
    *address = (uint32_t)strtoul(text, &end, 16);
    *size = *end == ',' ? strtoul(end + 1, &end, 16) : 0;
    return end;
}

static void read_memory(const char *arguments) {
    uint8_t data[MOST_DATA_BYTES];
    uint32_t address;
    size_t size;
    read_range(arguments, &address, &size);
    size = memory_read(&target.memory, address, data, size < sizeof data ? size : sizeof data);
    size ? packet_write_hex("", data, size) : reply_whether(false);
}

static bool write_memory(const char *arguments) {
    uint8_t data[PACKET_MOST_BYTES / 2];
    uint32_t address;
    size_t size;
    const char *rest = read_range(arguments, &address, &size);
    return size <= sizeof data && *rest == ':' && packet_unhex(rest + 1, data, size) &&
           memory_write(&target.memory, address, data, size);
}

static bool begins(const char *packet, const char *prefix) {
    return strncmp(packet, prefix, strlen(prefix)) == 0;
}

// An empty reply says that a request is not known.
static void answer_by_name(const char *packet) {
    if (begins(packet, "qSupported")) {
        packet_write("PacketSize=%x;qXfer:features:read+", PACKET_MOST_BYTES);
    } else if (begins(packet, "qXfer:features:read:target.xml:0,")) {
        packet_write("l%s", DESCRIPTION);
    } else if (begins(packet, "qAttached")) {
        packet_write("1"); // so that quitting gdb leaves a board playing
    } else if (begins(packet, "vRun")) {
        start();
        packet_write("S%02x", SIGNAL_TRAP);
    } else if (begins(packet, "vKill")) {
        is_stopped = false;
        reply_whether(true);
    } else if (begins(packet, "Z0,") || begins(packet, "z0,") || begins(packet, "Z1,") ||
               begins(packet, "z1,")) {
        uint32_t address = (uint32_t)strtoul(packet + strlen("Z0,"), NULL, 16);
        reply_whether(memory_want_breakpoint(&target.memory, address, *packet == 'Z'));
    } else {
        packet_write("%s", "");
    }
}

static void answer(const char *packet) {
    const char *arguments = packet + 1;
    if (!is_stopped && *packet && strchr("gPmMcsCS", *packet)) {
        reply_whether(false);
        return;
    }
    switch (*packet) {
    case '?':
        is_stopped ? packet_write("S%02x", SIGNAL_TRAP) : packet_write("W00");
        break;
    case '!':
    case 'H':
    case 'T':
        reply_whether(true);
        break;
    case 'g':
        read_registers();
        break;
    case 'P':
        reply_whether(write_register(arguments));
        break;
    case 'm':
        read_memory(arguments);
        break;
    case 'M':
        reply_whether(write_memory(arguments));
        break;
    case 'c':
    case 's':
        run(*packet == 's');
        break;
    case 'C':
    case 'S':
        run_with_signal(arguments, *packet == 'S');
        break;
    case 'F':
        finish_read(arguments);
        break;
    case 'D':
        release();
        reply_whether(true);
        break;
    default:
        answer_by_name(packet);
    }
}

void debug_serve(const Port *port, const char *cartridge_path, const Sending *sending) {
    signal(SIGPIPE, SIG_IGN); // if gdb dies, the program is still released
    target.link.port = port;
    cartridge = cartridge_path;
    how_to_send = sending;
    start();
    for (char packet[PACKET_MOST_BYTES + 1]; packet_read(packet);) {
        answer(packet);
    }
    release();
}

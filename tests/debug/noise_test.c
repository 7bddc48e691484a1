// noise_test ROM IMAGE: the debugger on a serial line that changes and loses bytes both ways. The
// port here leads to an emulator in this process, so time is the emulator's and every run is alike.
#include "common/file.h"
#include "debug/target.h"
#include "hal/clock.h"
#include "model/emulator/emulator.h"
#include "support/random.h"
#include "support/test.h"

enum { STEPS = 600, BYTES_PER_FAULT = 2000 };

static char **paths;
static Emulator console;
static Bytes arrived;
static size_t taken;
static bool noisy;
static unsigned faults, bytes_to_lose;

// False if the byte is lost.
static bool crosses(uint8_t *byte) {
    if (!noisy || random_below(BYTES_PER_FAULT)) {
        return true;
    }
    *byte ^= 1 << random_below(8);
    return ++faults % 2;
}

static void arrive(uint8_t byte) {
    if (bytes_to_lose) {
        bytes_to_lose--;
    } else if (crosses(&byte)) {
        bytes_add_byte(&arrived, byte);
    }
}

static void pass_time(void) {
    emulator_run(&console, &(EmulatorHost){.serial = arrive}, console.now + MS_CLOCKS / 10);
}

void port_lock(const Port *port) {
    (void)port;
}

void port_unlock(const Port *port) {
    (void)port;
}

void port_discard(const Port *port) {
    (void)port;
    taken = arrived.size;
}

bool port_write(const Port *port, const void *data, size_t size) {
    (void)port;
    // A lost answer matters most when the request has been obeyed, and must not be again.
    const StubRequest *request = data;
    bytes_to_lose =
        noisy && size == sizeof *request && request->command == STUB_GO && !random_below(20);
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = ((const uint8_t *)data)[i];
        while (!emulator_serial_room(&console)) {
            pass_time();
        }
        emulator_serial_send(&console, &byte, crosses(&byte));
    }
    return true;
}

int64_t port_deadline(const Port *port) {
    return (int64_t)console.now + port->patience_ms * MS_CLOCKS;
}

int port_next_byte(const Port *port, int64_t deadline) {
    (void)port;
    while (taken == arrived.size && (int64_t)console.now < deadline) {
        pass_time();
    }
    return taken < arrived.size ? arrived.data[taken++] : PORT_SILENT;
}

size_t port_read(const Port *port, void *data, size_t most) {
    const int byte = most ? port_next_byte(port, port_deadline(port)) : PORT_SILENT;
    *(uint8_t *)data = (uint8_t)byte;
    return byte != PORT_SILENT;
}

// The registers after each of the program's first steps.
static Bytes trace(bool with_noise) {
    static Target target;
    Bytes rom = file_read(paths[0]), states = {0};
    emulator_power_up(&console, (EmulatorBoard){RAM_BYTES, .baud = 1000000}, rom.data, rom.size);
    target.link.port = &(Port){.path = "the line", .patience_ms = 25};
    noisy = false;
    target_start(&target, paths[1], &(Sending){.attempts = 2});
    noisy = with_noise;
    for (int step = 0; step < STEPS; step++) {
        target_go(&target, true);
        for (int64_t end = port_deadline(target.link.port);
             !target.link.stopped && (int64_t)console.now < end;) {
            link_listen(&target.link);
        }
        assert_true(target.link.stopped || link_interrupt(&target.link));
        assert_int_equal(target_why(&target, false).signal, SIGNAL_TRAP);
        bytes_add(&states, target.state.x, sizeof target.state.x);
        bytes_add_number(&states, target.state.mepc, sizeof(uint32_t));
    }
    free(rom.data);
    return states;
}

TEST(noise_changes_no_step_and_no_register) {
    Bytes clean = trace(false), damaged = trace(true);
    assert_true(faults > 40);
    assert_memory_equal(clean.data, damaged.data, clean.size);
    free(clean.data);
    free(damaged.data);
}

int main(int argc, char **argv) {
    paths = argv + 1;
    return argc != 3 || run_listed_tests("the debugger's line", NULL, NULL);
}

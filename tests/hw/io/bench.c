// Wires the device models to bench.sv, a clock at a time.
#include "bench.h"

#include <stdlib.h>

enum { PADS_LEAD = 230 * US, LONGEST_RESET = 20 * US };

Bench bench;

// Spelt out, since bitstreams in the field depend on it.
const uint8_t KNOCK[KNOCK_BYTES] = {0xb5, 0xcc, 0x66, 0x33, 0x8f, 0xd1, 0xfe, 0x7f,
                                    0xa9, 0xc2, 0x61, 0xa6, 0x53, 0xbf, 0xc9, 0xf2};

void bench_power_up(void) {
    static int seed;
    dut_power_up(++seed);
    random_seed((uint32_t)seed);
    bench = (Bench){.in = {.ps2_clock = 1, .ps2_data = 1, .uart_rx = 1, .pad_data = 3},
                    .out = {.rst = 1, .cpu_rst = 1}};
    pad_start(&bench.pads[0], PAD_UNPLUGGED);
    pad_start(&bench.pads[1], PAD_UNPLUGGED);
    ps2_start(&bench.keyboard);
    contacts_start(&bench.contacts, (unsigned)seed);
    serial_start(&bench.serial, LINE_BAUD);
}

void bench_start(void) {
    bench_power_up();
    run(LONGEST_RESET);
    assert_false(bench.out.rst || bench.out.cpu_rst);
}

static void update_devices(void) {
    Nanoseconds now = (Nanoseconds)bench.clocks * CLOCK_NS;
    Inputs *in = &bench.in;
    const Outputs *out = &bench.out;

    in->pad_data = 0;
    for (int port = 0; port < 2; port++) {
        in->pad_data |= pad_update(&bench.pads[port], now, out->pad_latch, out->pad_clock) << port;
    }
    ps2_update(&bench.keyboard, now);
    in->ps2_clock = bench.keyboard.clock ^ bench.ps2_clock_upset;
    in->ps2_data = bench.keyboard.data ^ bench.ps2_data_upset;
    if (bench.clocks % US == 0) {
        in->buttons = contacts_update(&bench.contacts, now);
    }
    int byte = serial_update(&bench.serial, now, out->uart_tx);
    if (byte != SERIAL_NOTHING) {
        assert_true(bench.heard_count < sizeof bench.heard);
        bench.heard[bench.heard_count++] = (uint8_t)byte;
    }
    in->uart_rx = bench.serial.to_console ^ bench.uart_upset;
}

void run(long clocks) {
    enum { GIVE_UP = 2000 * MS }; // so that a driver cannot wait for ever on faulty RTL
    while (clocks--) {
        bool was_reset = bench.out.cpu_rst;
        bench.out = dut_clock(&bench.in);
        bench.cpu_resets += bench.out.cpu_rst && !was_reset;
        if (++bench.clocks == GIVE_UP) {
            fail_msg("the test does not end");
        }
        if (!bench.out.rst) {
            update_devices();
        }
    }
}

// The bus carries junk between accesses, as the CPU's does.
static uint32_t bus_access(uint32_t address, bool write, uint32_t value) {
    bench.in.address = address;
    bench.in.wdata = value;
    bench.in.write = write;
    bench.in.read = !write;
    run(1);
    uint32_t answer = bench.out.rdata;
    bench.in.read = bench.in.write = false;
    bench.in.wdata = (uint32_t)mrand48();
    run(1);
    return answer;
}

uint32_t reg_read(uint32_t address) {
    return bus_access(address, false, (uint32_t)mrand48());
}

void reg_write(uint32_t address, uint32_t value) {
    bus_access(address, true, value);
}

void read_pads(void) {
    bench.in.read_pads = true;
    run(1);
    bench.in.read_pads = false;
    run(PADS_LEAD);
}

void send(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        while (!serial_room(&bench.serial)) {
            run(1);
        }
        serial_send(&bench.serial, bytes[i]);
    }
    while (!serial_is_idle(&bench.serial)) {
        run(1);
    }
}

int bench_set_up(void **state) {
    (void)state;
    bench_start();
    return 0;
}

int bench_tear_down(void **state) {
    (void)state;
    assert_string_equal(bench.pads[0].fault.text, "");
    assert_string_equal(bench.pads[1].fault.text, "");
    assert_string_equal(bench.keyboard.fault.text, "");
    assert_string_equal(bench.serial.fault.text, "");
    return 0;
}

// `io` among models of what is plugged into it. reg_read() and reg_write() are accesses on its bus,
// so the tests use the real drivers.
#pragma once

#include "dut.h"
#include "hal/input.h"
#include "sim/devices/contacts.h"
#include "sim/devices/pad.h"
#include "sim/devices/ps2.h"
#include "sim/devices/serial.h"
#include "support/random.h"
#include "support/test.h"

enum { CLOCK_NS = 1000000000 / SYSTEM_CLOCK_HZ };
enum { US = SYSTEM_CLOCK_HZ / 1000000, MS = 1000 * US, FRAME = SYSTEM_CLOCK_HZ / 60 }; // in clocks
enum { LINE_BAUD = 1000000, BIT = SYSTEM_CLOCK_HZ / LINE_BAUD, BYTE = 10 * BIT };

typedef struct {
    Inputs in;
    Outputs out; // as they were just before the last clock
    long clocks;

    Pad pads[2];
    Ps2 keyboard;
    Contacts contacts;
    Serial serial;
    bool ps2_clock_upset, ps2_data_upset, uart_upset; // each inverts its wire

    uint8_t heard[512]; // from the UART
    size_t heard_count;
    long cpu_resets; // since the bench was started
} Bench;

extern Bench bench;

// Powers up, with a new seed each time. bench_start() also waits for reset to end.
void bench_power_up(void);
void bench_start(void);
void run(long clocks);

// Does as the video does before a frame: has the pads read, and waits as long as it promises to.
void read_pads(void);

// Sends bytes to the UART, and waits for the last stop bit to end.
void send(const uint8_t *bytes, size_t count);

enum { KNOCK_BYTES = 16 };
extern const uint8_t KNOCK[KNOCK_BYTES];

// A test starts the bench, and fails if any model saw its rules broken.
int bench_set_up(void **state);
int bench_tear_down(void **state);

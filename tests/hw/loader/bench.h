// The console with a monitor and a serial line. It powers up running programs/patient.c.
#pragma once

#include "boot/protocol.h"
#include "common/bytes.h"
#include "dut.h"
#include "sim/devices/monitor.h"
#include "sim/devices/serial.h"
#include "support/test.h"

// In clocks. A picture is 800 x 525 pixels at 25 MHz.
enum { MS = SYSTEM_CLOCK_HZ / 1000, PICTURE = 168 * MS / 10 };
enum { BYTE = 10 * (SYSTEM_CLOCK_HZ / BENCH_BAUD) };

typedef struct {
    bool reset;
    Outputs out;
    long clocks, pictures;
    Monitor monitor;
    Serial serial;
    Bytes heard; // from the UART
} Bench;

extern Bench bench;

// What the patient says as it starts, if all its variables are as they should be.
#define READY "ready\n"

void bench_start(void);
void run(long clocks);
void press_reset(void);
void say(const char *text);
void forget_heard(void);
bool has_heard(const char *text);

// Each runs until the thing happens, or fails.
void await(const char *text);
void await_picture(void); // a whole one that begins after now

// Sends an image file as the loader's protocol would, with no host program.
void put_program(const char *path);

// A valid image of `bytes`: programs/digest.S and then seeded junk. When it starts, it says
// digest_of() itself, which depends on its every word.
Bytes make_image(size_t bytes, unsigned seed);
const char *digest_of(Bytes image);
#define DIGEST_START "<"

// Writes the image to a scratch cartridge and returns the path, which lasts until the next call.
const char *save_image(Bytes image);

int bench_set_up(void **state);

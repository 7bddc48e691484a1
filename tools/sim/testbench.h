// The board, with everything plugged in. It obeys VIDEO, LOCK, SAVE and CHECK.
#pragma once

#include "run/run.h"

void testbench_power_up(const Image *image, int seed);
void testbench_power_down(void);

// The devices heed the pins only while the console is out of reset.
void testbench_set_running(bool running);

// Runs for at most a microsecond, and never past `until`. Returns a picture if one was completed.
const Screen *testbench_run(uint64_t until);

Lamps testbench_lamps(void);
// The first thing that a device saw done wrong, or NULL.
const char *testbench_fault(void);

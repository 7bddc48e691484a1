// The board on a desk, with everything plugged in. It obeys VIDEO, LOCK, SAVE and CHECK.
#pragma once

#include "run/run.h"

void desk_power_up(const Image *image, int seed);
void desk_power_down(void);

// The devices heed the pins only while the console is out of reset.
void desk_set_running(bool running);

// Runs for at most a microsecond, and never past `until`. Returns a picture if one was completed.
const Screen *desk_run(uint64_t until);

Lamps desk_lamps(void);
// The first thing that a device saw done wrong, or NULL.
const char *desk_fault(void);

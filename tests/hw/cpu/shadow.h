// The emulator's CPU, run beside the core with the same inputs. The two must finish the same
// instructions with the same results on the same clocks, or else the process ends, saying where.
#pragma once

#include "harness.h"

// After the core's clock of reset.
void shadow_reset(const Memory *memory);
// On each clock, once the devices have answered.
void shadow_clock(const Harness *harness);

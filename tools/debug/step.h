// The CPU cannot step, so the debugger works out where an instruction leads and stops it there.
#pragma once

#include <stdbool.h>

#include "debug/protocol.h"

// The address that follows the instruction at state->mepc.
uint32_t step_target(uint32_t instruction, const StubState *state);

// Whether it may be waiting for an interrupt, as a loop may, or uses the CSRs that enable them.
bool step_needs_interrupts(uint32_t instruction);

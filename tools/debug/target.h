// The program that is being debugged: starts it, lets it go on, and says why it has stopped.
#pragma once

#include "debug/memory.h"
#include "load/send.h"

enum {
    REGISTER_SP = 2,
    REGISTER_A0 = 10,
    REGISTER_A1 = 11,
    REGISTER_A7 = 17,
    REGISTER_PC = 32,
    REGISTERS
};

// As gdb numbers them.
typedef enum {
    SIGNAL_INT = 2,
    SIGNAL_ILL = 4,
    SIGNAL_TRAP = 5,
    SIGNAL_ABRT = 6,
    SIGNAL_BUS = 10,
    SIGNAL_SEGV = 11,
    SIGNAL_SYS = 12,
} Signal;

typedef struct {
    enum { STOP_NONE, STOP_SIGNAL, STOP_EXIT, STOP_READ } kind;
    Signal signal;
} Stop;

typedef struct {
    Link link;
    Memory memory;
    StubState state;
    StubState crash; // as it was at the last crash; calls that gdb makes since do not change it
    bool crashed;
    bool interrupts_on;  // as the program has them
    bool stepping, held; // held: interrupts are off just for this step
} Target;

// Loads the cartridge, and returns with it stopped before its constructors and main().
void target_start(Target *target, const char *cartridge_path, const Sending *sending);

uint32_t target_register(const Target *target, unsigned number);
void target_set_register(Target *target, unsigned number, uint32_t value);

// Runs on, or for one instruction.
void target_go(Target *target, bool step);

// Call once the link has stopped. STOP_NONE means that it was noise, and nobody asked for it.
// Any explanation is added to the link's output.
Stop target_why(Target *target, bool asked);

// Ends a STOP_READ.
void target_finish_read(Target *target, uint32_t count);

// Takes out the breakpoints and lets the program go, to the crash screen if it has crashed.
void target_release(Target *target);

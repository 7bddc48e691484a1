// What gdb's stub and the host agree on. The stub only reads words, writes words and goes on;
// tools/debug makes breakpoints, steps and gdb's own protocol out of those.
#pragma once

#define STUB_STATE_BYTES (38 * 4)

#ifndef __ASSEMBLER__

#include <stdint.h>

// The program's own output shares the line, so what the stub says begins with bytes that are no
// text: this mark, and then a StubSays.
#define STUB_MARK "\xfe\xc0\xf9"

typedef enum {
    STUB_STOPPED = 0xf5, // nothing follows
    STUB_ANSWERS = 0xf6, // the words that were read, if any, and a checksum
} StubSays;

typedef enum {
    STUB_READ,  // `value` words from `address`
    STUB_WRITE, // the word `value` to `address`
    STUB_GO,    // from `address`, with interrupts on if `value` is set
} StubCommand;

// Any request stops a running program. A damaged one is ignored, and the host sends it again.
typedef struct {
    uint16_t command;
    uint16_t serial;
    uint32_t address, value;
    uint32_t checksum; // of the rest; the answer's checksum carries on from it
} StubRequest;

#define MCAUSE_INTERRUPT 0x80000000u
#define MCAUSE_TIMER (MCAUSE_INTERRUPT | 7)
enum { MSTATUS_MPIE = 1 << 7, INSTRUCTION_MRET = 0x30200073, OPCODE_JAL = 0x6f };

// The stopped program, which requests find at STUB_STATE.
#define STUB_STATE 0xffff0000u
typedef struct {
    uint32_t x[32];
    uint32_t mepc, mcause, mtval, mstatus; // as the stop left them
    uint32_t handler_mepc;                 // for a program that goes on inside a trap handler
    uint32_t handler_mcause;
} StubState;
_Static_assert(sizeof(StubState) == STUB_STATE_BYTES, "entry.S makes room for it");

// A program calls the host by an ecall, with one of these in a7 and its arguments in a0 and a1.
typedef enum {
    STUB_CALL_START = 0x67646200,
    STUB_CALL_EXIT,  // the status
    STUB_CALL_CRASH, // those of a CrashMessage
    STUB_CALL_READ,  // a buffer and its size; returns how many bytes were typed
} StubCall;

static inline uint32_t stub_checksum(uint32_t sum, uint32_t word) {
    return (sum << 7 ^ sum >> 25 ^ word) * 0x9e3779b1u + 1;
}

static inline uint32_t stub_request_checksum(const StubRequest *request) {
    uint32_t first = request->command | (uint32_t)request->serial << 16;
    return stub_checksum(stub_checksum(stub_checksum(0, first), request->address), request->value);
}

#endif

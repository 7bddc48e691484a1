// The console's half of `make debug`. It takes every trap, passes on the program's own interrupts,
// and otherwise serves the host until told to go on. The serial port has no interrupt, so the
// stub shares the timer's alarm, and looks for the host fifty times a second.
//
// It calls nothing outside this file, since a breakpoint may be anywhere else.
#include <stddef.h>

#include "boot/traps.h"
#include "hal/audio.h"

enum { LOOK_MICROSECONDS = TIMER_HZ / 50 };

// These are in entry.S.
extern StubState stub_state;
extern struct {
    TrapVector *vector;
    uint32_t alarm;
    bool alarm_set;   // those three are the program's share of the hardware
    uint32_t last_go; // its checksum
} stub_kept;
extern uint32_t stub_last_instruction;
TrapVector stub_vector;
void stub_trap(void);

// If the program has the engine's player, that sets every voice again in the next frame.
void sound_tick(void) __attribute__((weak));

static void wait_for_line(void) {
    while (!(reg_read(UART_STATUS) & UART_STATUS_READY)) {
    }
}

static void put_word(uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) {
        wait_for_line();
        reg_write(UART_DATA, word >> shift);
    }
    wait_for_line();
}

static void say(StubSays what) {
    const uint8_t mark[] = STUB_MARK;
    put_word(mark[0] | mark[1] << 8 | mark[2] << 16 | (uint32_t)what << 24);
}

static bool host_is_calling(void) {
    return reg_read(UART_STATUS) & UART_STATUS_RECEIVED;
}

// Slides along the bytes until the last few are a request, so that noise needs no timeout.
static void receive(StubRequest *request) {
    volatile uint8_t *bytes = (volatile uint8_t *)request;
    for (size_t i = 0; i < sizeof *request; i++) {
        bytes[i] = 0;
    }
    do {
        for (size_t i = 1; i < sizeof *request; i++) {
            bytes[i - 1] = bytes[i];
        }
        while (!host_is_calling()) {
        }
        bytes[sizeof *request - 1] = (uint8_t)reg_read(UART_DATA);
    } while (request->checksum != stub_request_checksum(request));
}

static void answer(const StubRequest *request) {
    uint32_t address = request->address, checksum = request->checksum;
    volatile uint32_t *word =
        (uint32_t *)(address < STUB_STATE ? address : address - STUB_STATE + (uint32_t)&stub_state);
    if (request->command == STUB_WRITE) {
        *word = request->value;
    }
    say(STUB_ANSWERS);
    for (uint32_t i = 0; request->command == STUB_READ && i < request->value; i++) {
        uint32_t value = word[i];
        checksum = stub_checksum(checksum, value);
        put_word(value);
    }
    put_word(checksum);
}

// Inlined, since a program may step through alarm_start().
__attribute__((always_inline)) static inline void ring_at_next_need(void) {
    uint32_t look = timer_now() + LOOK_MICROSECONDS;
    bool sooner = stub_kept.alarm_set && (int32_t)(stub_kept.alarm - look) < 0;
    alarm_ring_at(sooner ? stub_kept.alarm : look);
}

// Leaves as if into a handler, with interrupts off. An mret would use up the handler's own mepc.
static void leave_by_jump(uint32_t target) {
    uint32_t by = target - (uint32_t)&stub_last_instruction;
    stub_last_instruction = (by & 0x100000) << 11 | (by & 0x7fe) << 20 | (by & 0x800) << 9 |
                            (by & 0xff000) | OPCODE_JAL;
    CSR_WRITE(mepc, stub_state.handler_mepc);
    CSR_WRITE(mcause, stub_state.handler_mcause);
    CSR_WRITE(mtval, stub_state.mtval);
}

static void leave_by_mret(uint32_t target) {
    stub_last_instruction = INSTRUCTION_MRET;
    CSR_WRITE(mepc, target);
}

static bool alarm_is_due(void) {
    return stub_kept.alarm_set && timer_reached(stub_kept.alarm);
}

static void serve(void) {
    StubRequest request;
    if (sound_tick) {
        audio_silence();
    }
    // A host that missed the answer to a STUB_GO repeats it, but the program has moved on since.
    do {
        say(STUB_STOPPED);
        do {
            receive(&request);
            answer(&request);
        } while (request.command != STUB_GO);
    } while (request.checksum == stub_kept.last_go);
    stub_kept.last_go = request.checksum;
    (request.value ? leave_by_mret : leave_by_jump)(request.address);
}

void stub_trap(void) {
    CSR_READ(mepc, stub_state.mepc);
    CSR_READ(mcause, stub_state.mcause);
    CSR_READ(mtval, stub_state.mtval);
    CSR_READ(mstatus, stub_state.mstatus);
    CSR_WRITE(mstatus, MSTATUS_MPIE);

    bool is_timer = stub_state.mcause == MCAUSE_TIMER;
    if (!(stub_state.mcause & MCAUSE_INTERRUPT) || host_is_calling()) {
        serve();
    } else if (is_timer && !alarm_is_due()) {
        leave_by_mret(stub_state.mepc);
    } else {
        stub_kept.alarm_set &= !is_timer;
        stub_state.handler_mepc = stub_state.mepc;
        stub_state.handler_mcause = stub_state.mcause;
        leave_by_jump((uint32_t)stub_kept.vector);
    }
    // An alarm that fell due meanwhile must be ringing again, or a single step would be over first.
    ring_at_next_need();
    for (uint32_t pending = 0; alarm_is_due() && !(pending & MIE_TIMER);) {
        CSR_READ(mip, pending);
    }
}

TrapVector *vector_swap(TrapVector *vector) {
    TrapVector *before = stub_kept.vector;
    stub_kept.vector = vector;
    return before;
}

void alarm_start(uint32_t time) {
    stub_kept.alarm = time;
    stub_kept.alarm_set = true;
    ring_at_next_need();
}

void alarm_stop(void) {
    stub_kept.alarm_set = false;
}

// Runs before the program's own constructors.
static void start(void) {
    stub_kept.vector = (TrapVector *)ROM_TRAP;
    alarm_stop();
    CSR_WRITE(mtvec, stub_vector);
    CSR_SET(mie, MIE_TIMER);
    debugger_call(STUB_CALL_START, 0, 0);
}
__attribute__((used, section(".preinit_array"))) static void (*const at_start)(void) = start;

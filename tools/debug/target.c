// Runs and stops a program through its stub.
#include "debug/target.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "debug/step.h"

enum { CAUSE_EBREAK = 3, CAUSE_ECALL = 11, NOWHERE = 0, LONGEST_TEXT = 400 };

static bool is_call(const StubState *state, StubCall call) {
    return state->mcause == CAUSE_ECALL && state->x[REGISTER_A7] == call;
}

static void read_state(Target *target) {
    link_read(&target->link, STUB_STATE, &target->state, sizeof target->state / sizeof(uint32_t));
    target->interrupts_on =
        target->held ? target->interrupts_on : target->state.mstatus & MSTATUS_MPIE;
    if (is_call(&target->state, STUB_CALL_START)) {
        target->state.mepc += 4;
        target->interrupts_on = true;
    }
}

void target_start(Target *target, const char *cartridge_path, const Sending *sending) {
    const Port *port = target->link.port;
    const Cartridge cartridge = cartridge_parse(cartridge_path, file_read(cartridge_path));
    Sending how = *sending;
    how.overwrite &= cartridge.header.data.bytes > 0; // only data needs the flash here
    const Hardware has = send_cartridge(port, &cartridge, &how);
    port_lock(port); // from any `make monitor`
    const uint32_t loan = hardware_loan(&cartridge.header.needs, &has);
    memory_reset(&target->memory, &target->link,
                 (ImageHeader){.ram_bytes = has.ram_bytes - loan,
                               .vram_bytes = has.vram_bytes + loan,
                               .bytes = cartridge.header.image.bytes});
    free(cartridge.file.data);
    target->crashed = target->held = false;
    read_state(target);
}

uint32_t target_register(const Target *target, unsigned number) {
    return number == REGISTER_PC ? target->state.mepc : target->state.x[number];
}

void target_set_register(Target *target, unsigned number, uint32_t value) {
    if (number == REGISTER_PC) {
        target->state.mepc = value;
    } else if (number && value != target->state.x[number]) {
        target->state.x[number] = value;
        link_write(&target->link, STUB_STATE + number * sizeof value, value);
    }
}

// A step holds interrupts off, or one that fell due during the stop would always come first.
void target_go(Target *target, bool step) {
    uint32_t pc = target->state.mepc, instruction = 0;
    bool in_ram = pc < target->memory.layout.ram_bytes;
    step = step && in_ram && memory_read(&target->memory, pc, &instruction, sizeof instruction);
    target->stepping = step;
    target->held = step && !step_needs_interrupts(instruction);
    memory_plant(&target->memory, step ? step_target(instruction, &target->state) : NOWHERE);
    // Only an mret can reach a wild address.
    link_go(&target->link, pc, !in_ram || (target->interrupts_on && !target->held));
}

static Bytes read_text(Target *target, uint32_t address) {
    Bytes text = {0};
    memory_read(&target->memory, address, bytes_grow(&text, LONGEST_TEXT), LONGEST_TEXT);
    return text;
}

// The CrashMessage that the boot ROM would show.
static void explain_message(Target *target) {
    Bytes *output = &target->link.output, pattern = read_text(target, target->state.x[REGISTER_A0]);
    uint32_t details = target->state.x[REGISTER_A1];
    for (const uint8_t *at = pattern.data; *at; at++) {
        if (*at != '%' || !at[1]) {
            bytes_add_byte(output, *at);
            continue;
        }
        uint32_t detail = 0;
        details += memory_read(&target->memory, details, &detail, sizeof detail);
        if (*++at == 's') {
            Bytes text = read_text(target, detail);
            bytes_print(output, "%s", (char *)text.data);
            free(text.data);
        } else {
            bytes_print(output, *at == 'x' ? "%x" : "%d", detail);
        }
    }
    bytes_print(output, "`backtrace` shows the calls that led here.\n");
    free(pattern.data);
}

static bool has_overflowed(Target *target) {
    StackRecord stack;
    uint32_t guard = 0;
    memory_read(&target->memory, target->memory.layout.ram_bytes - sizeof stack, &stack,
                sizeof stack);
    memory_read(&target->memory, stack.floor - sizeof guard, &guard, sizeof guard);
    return stack.check == ~stack.floor &&
           stack_is_past(target->state.x[REGISTER_SP], stack.floor, guard);
}

static Signal explain_crash(Target *target) {
    static const struct {
        Signal signal;
        const char *words; // which the address follows, if they end in a space
    } causes[] = {
        {SIGNAL_BUS, "misaligned jump to "},
        {SIGNAL_SEGV, "bad jump to "},
        {SIGNAL_ILL, "illegal instruction"},
        {SIGNAL_ILL, "breakpoint, or __builtin_trap()"},
        {SIGNAL_BUS, "misaligned load from "},
        {SIGNAL_SEGV, "bad load from "},
        {SIGNAL_BUS, "misaligned store to "},
        {SIGNAL_SEGV, "bad store to "},
        {SIGNAL_SYS, "ecall"},
    };
    enum { LAST = sizeof causes / sizeof *causes - 1 };
    const StubState *state = &target->state;
    target->crash = *state;
    target->crashed = true;
    if (is_call(state, STUB_CALL_CRASH)) {
        explain_message(target);
        return SIGNAL_ABRT;
    }
    if (has_overflowed(target)) {
        bytes_print(&target->link.output, "\nstack overflow");
    }
    uint32_t cause = state->mcause < LAST ? state->mcause : LAST;
    const char *words = causes[cause].words;
    bytes_print(&target->link.output,
                words[strlen(words) - 1] == ' ' ? "\ncrash: %s0x%x\n" : "\ncrash: %s\n", words,
                state->mtval);
    return causes[cause].signal;
}

Stop target_why(Target *target, bool asked) {
    read_state(target);
    const StubState *state = &target->state;
    bool planted =
        state->mcause == CAUSE_EBREAK && memory_has_breakpoint(&target->memory, state->mepc);
    memory_forget(&target->memory, !planted);
    if (planted) {
        return (Stop){STOP_SIGNAL, SIGNAL_TRAP};
    }
    if (state->mcause & MCAUSE_INTERRUPT) {
        return (Stop){asked ? STOP_SIGNAL : STOP_NONE, SIGNAL_INT};
    }
    if (is_call(state, STUB_CALL_START)) {
        bytes_print(&target->link.output, "\nThe console was reset.\n");
        target->crashed = false;
        return (Stop){STOP_SIGNAL, SIGNAL_TRAP};
    }
    if (is_call(state, STUB_CALL_EXIT) || is_call(state, STUB_CALL_READ)) {
        return (Stop){.kind = is_call(state, STUB_CALL_EXIT) ? STOP_EXIT : STOP_READ};
    }
    return (Stop){STOP_SIGNAL, explain_crash(target)};
}

void target_finish_read(Target *target, uint32_t count) {
    target_set_register(target, REGISTER_A0, count);
    target->state.mepc += 4;
}

static void write_state(Target *target, size_t offset, uint32_t value) {
    link_write(&target->link, STUB_STATE + offset, value);
}

void target_release(Target *target) {
    for (size_t i = 0; i < target->memory.breakpoint_count; i++) {
        target->memory.breakpoints[i].wanted = false;
    }
    const StubState *crash = &target->crash;
    if (target->crashed && target->state.mepc == crash->mepc) {
        target->interrupts_on = false;
        target->state.mepc = is_call(crash, STUB_CALL_CRASH) ? ROM_CRASH_MESSAGE : ROM_TRAP;
        write_state(target, offsetof(StubState, handler_mepc), crash->mepc);
        write_state(target, offsetof(StubState, handler_mcause), crash->mcause);
        write_state(target, offsetof(StubState, mtval), crash->mtval);
    } else if (is_call(&target->state, STUB_CALL_EXIT)) {
        target->state.mepc += 4;
    }
    target_go(target, false);
}

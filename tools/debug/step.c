// Decodes RV32I's jumps and branches.
#include "debug/step.h"

enum { OPCODE = 0x7f, OPCODE_BRANCH = 0x63, OPCODE_JALR = 0x67, OPCODE_SYSTEM = 0x73 };

static uint32_t bits(uint32_t word, int high, int low) {
    return word >> low & ((2u << (high - low)) - 1);
}

// The sign of an immediate, filling all from this bit up.
static uint32_t sign_from(uint32_t instruction, int bit) {
    return instruction >> 31 ? ~0u << bit : 0;
}

static bool is_taken(uint32_t instruction, uint32_t a, uint32_t b) {
    bool orders = bits(instruction, 14, 14), is_unsigned = bits(instruction, 13, 13);
    bool holds = !orders ? a == b : is_unsigned ? a < b : (int32_t)a < (int32_t)b;
    return holds != bits(instruction, 12, 12);
}

uint32_t step_target(uint32_t instruction, const StubState *state) {
    const uint32_t pc = state->mepc, opcode = instruction & OPCODE;
    const uint32_t a = state->x[bits(instruction, 19, 15)], b = state->x[bits(instruction, 24, 20)];
    if (opcode == OPCODE_JAL) {
        return pc + (sign_from(instruction, 20) | bits(instruction, 19, 12) << 12 |
                     bits(instruction, 20, 20) << 11 | bits(instruction, 30, 21) << 1);
    }
    if (opcode == OPCODE_JALR) {
        return (a + (sign_from(instruction, 11) | bits(instruction, 30, 20))) & ~1u;
    }
    if (opcode == OPCODE_BRANCH && is_taken(instruction, a, b)) {
        return pc + (sign_from(instruction, 12) | bits(instruction, 7, 7) << 11 |
                     bits(instruction, 30, 25) << 5 | bits(instruction, 11, 8) << 1);
    }
    return instruction == INSTRUCTION_MRET ? state->handler_mepc : pc + 4;
}

bool step_needs_interrupts(uint32_t instruction) {
    const uint32_t opcode = instruction & OPCODE;
    bool is_goto = opcode == OPCODE_BRANCH || (opcode == OPCODE_JAL && !bits(instruction, 11, 7));
    return opcode == OPCODE_SYSTEM || (is_goto && sign_from(instruction, 0));
}

// Says what an instruction does, as hw/cpu/cpu_decoder.sv does.
#pragma once

#include <stdint.h>

// An operation of a group is its first plus funct3.
typedef enum {
    OP_ILLEGAL,
    OP_ECALL,
    OP_EBREAK,
    OP_MRET,
    OP_WFI,
    OP_FENCE,
    OP_FENCE_I,
    OP_CSR,
    OP_AUIPC,
    OP_JAL,
    OP_JALR,
    OP_SUB,
    OP_SRA,
    // clang-format off
    OP_ADD, OP_SLL, OP_SLT, OP_SLTU, OP_XOR, OP_SRL, OP_OR, OP_AND,
    OP_MUL, OP_MULH, OP_MULHSU, OP_MULHU, OP_DIV, OP_DIVU, OP_REM, OP_REMU,
    OP_LB, OP_LH, OP_LW, OP_LBU = OP_LB + 4, OP_LHU,
    OP_SB, OP_SH, OP_SW,
    OP_BEQ, OP_BNE, OP_BLT = OP_BEQ + 4, OP_BGE, OP_BLTU, OP_BGEU,
    // clang-format on
} Operation;

enum { REGISTER_SP = 2, REGISTER_DISCARD = 32 };

// All zero is the decoding of the word 0.
typedef struct {
    uint32_t word;
    uint32_t immediate; // 0 where the second operand is rs2
    uint32_t reads;     // a bit for each of x1 to x31
    uint8_t operation;
    uint8_t rs1, rs2; // 0 unless it is read
    uint8_t rd;       // REGISTER_DISCARD in place of x0
    uint8_t unit;     // what it waits for, even if it is illegal: OP_MUL to OP_REMU, OP_WFI or 0
} Instruction;

Instruction instruction_decode(uint32_t word);

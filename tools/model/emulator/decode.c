// Every encoding outside RV32IM, Zicsr, Zifencei, mret and wfi is illegal. An illegal instruction
// still waits for the registers and the unit that its other bits name.
#include "model/emulator/decode.h"

#include <stdbool.h>

// Bits 6 to 2.
enum { LOAD = 0x00, MISC_MEM = 0x03, IMMEDIATE = 0x04, AUIPC = 0x05, STORE = 0x08 };
enum { REGISTER = 0x0c, LUI = 0x0d, BRANCH = 0x18, JALR = 0x19, JAL = 0x1b, SYSTEM = 0x1c };

enum { PLAIN = 0x00, MULDIV = 0x01, ALTERNATE = 0x20 }; // funct7
enum { ECALL = 0x00000073, EBREAK = 0x00100073, WFI = 0x10500073, MRET = 0x30200073 };

static uint32_t bits(uint32_t word, unsigned high, unsigned low) {
    return word >> low & ((2u << (high - low)) - 1);
}

static uint32_t immediate_of(uint32_t word) {
    const uint32_t sign = -bits(word, 31, 31);
    switch (bits(word, 6, 2)) {
    case LUI:
    case AUIPC:
        return bits(word, 31, 12) << 12;
    case JAL:
        return sign << 20 | bits(word, 19, 12) << 12 | bits(word, 20, 20) << 11 |
               bits(word, 30, 21) << 1;
    case BRANCH:
        return sign << 12 | bits(word, 7, 7) << 11 | bits(word, 30, 25) << 5 |
               bits(word, 11, 8) << 1;
    case STORE:
        return sign << 12 | bits(word, 31, 25) << 5 | bits(word, 11, 7);
    case SYSTEM:
        return bits(word, 14, 14) ? bits(word, 19, 15) : 0;
    case REGISTER:
        return 0;
    default:
        return sign << 12 | bits(word, 31, 20);
    }
}

static Operation integer_operation(unsigned funct3, unsigned funct7) {
    const Operation plain = OP_ADD + funct3;
    if (funct7 == ALTERNATE) {
        return plain == OP_ADD ? OP_SUB : plain == OP_SRL ? OP_SRA : OP_ILLEGAL;
    }
    return funct7 == PLAIN ? plain : OP_ILLEGAL;
}

static Operation system_operation(uint32_t word) {
    switch (word) {
    case ECALL:
        return OP_ECALL;
    case EBREAK:
        return OP_EBREAK;
    case WFI:
        return OP_WFI;
    case MRET:
        return OP_MRET;
    default:
        return bits(word, 13, 12) ? OP_CSR : OP_ILLEGAL;
    }
}

static Operation operation_of(uint32_t word) {
    const unsigned funct3 = bits(word, 14, 12), funct7 = bits(word, 31, 25);
    const bool shifts = funct3 == OP_SLL - OP_ADD || funct3 == OP_SRL - OP_ADD;
    switch (bits(word, 6, 2)) {
    case LUI:
        return OP_ADD;
    case AUIPC:
        return OP_AUIPC;
    case JAL:
        return OP_JAL;
    case JALR:
        return funct3 == 0 ? OP_JALR : OP_ILLEGAL;
    case BRANCH:
        return funct3 / 2 != 1 ? OP_BEQ + funct3 : OP_ILLEGAL;
    case LOAD:
        return funct3 != 3 && OP_LB + funct3 <= OP_LHU ? OP_LB + funct3 : OP_ILLEGAL;
    case STORE:
        return OP_SB + funct3 <= OP_SW ? OP_SB + funct3 : OP_ILLEGAL;
    case IMMEDIATE:
        return integer_operation(funct3, shifts ? funct7 : PLAIN);
    case REGISTER:
        return funct7 == MULDIV ? OP_MUL + funct3 : integer_operation(funct3, funct7);
    case MISC_MEM:
        return funct3 <= 1 ? OP_FENCE + funct3 : OP_ILLEGAL;
    case SYSTEM:
        return system_operation(word);
    default:
        return OP_ILLEGAL;
    }
}

Instruction instruction_decode(uint32_t word) {
    const unsigned opcode = bits(word, 6, 2), rd = bits(word, 11, 7);
    const bool reads_rs1 = opcode != LUI && opcode != AUIPC && opcode != JAL &&
                           !(opcode == SYSTEM && bits(word, 14, 14));
    const bool reads_rs2 = opcode == BRANCH || opcode == STORE || opcode == REGISTER;
    const bool writes_rd = rd && opcode != BRANCH && opcode != STORE && opcode != MISC_MEM;
    const unsigned rs1 = reads_rs1 ? bits(word, 19, 15) : 0,
                   rs2 = reads_rs2 ? bits(word, 24, 20) : 0;
    const bool multiplies = opcode == REGISTER && bits(word, 25, 25);
    return (Instruction){
        .word = word,
        .immediate = immediate_of(word),
        .operation = bits(word, 1, 0) == 3 ? operation_of(word) : OP_ILLEGAL,
        .reads = (1u << rs1 | 1u << rs2) & ~1u,
        .rs1 = rs1,
        .rs2 = rs2,
        .rd = writes_rd ? rd : REGISTER_DISCARD,
        .unit = multiplies    ? OP_MUL + bits(word, 14, 12)
                : word == WFI ? OP_WFI
                              : 0,
    };
}

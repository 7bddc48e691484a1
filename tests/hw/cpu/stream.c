// Random programs that are dense in hazards: most operands are among the last few registers
// written, and most addresses are close to the last. Every jump is forward, but for counted loops.
#include "stream.h"

#include <string.h>

#include "encode.h"

enum { ADDI = 0, BEQ = 0, BNE = 1, WORD = 2, MSCRATCH = 0x340 };
enum { RECENT = 4, MAX_DEPTH = 3, OFFSET_REACH = 2048 };

// RAM: the code, tables that it only reads, a lap counter, and then data.
enum { CONSTANTS = 0x9000, POINTERS = 0x9400, LAPS = 0x9600, DATA = 0xa000, DATA_BYTES = 0x16000 };
enum { CONSTANT_COUNT = 256, POINTER_COUNT = 128 };

typedef struct {
    Program *program;
    uint32_t random, pc;
    uint32_t recent[RECENT];
    uint32_t reserved; // a mask of registers that hold a pointer or a count
    uint32_t tables;   // the register that points at CONSTANTS
    unsigned depth;
} Stream;

static void any_item(Stream *s);

static uint32_t below(Stream *s, uint32_t limit) {
    return (next_random(&s->random) >> 4) % limit;
}

static uint32_t *word_at(Stream *s, uint32_t address) {
    return &s->program->memory.ram[address / 4];
}

static uint32_t emit(Stream *s, uint32_t insn) {
    *word_at(s, s->pc) = insn;
    s->pc += 4;
    return s->pc - 4;
}

static void emit_skipped(Stream *s, uint32_t insn, int cause) {
    s->program->stand_ins[emit(s, insn) / 4] = (StandIn){true, (int8_t)cause};
}

static uint32_t source(Stream *s) {
    return below(s, 8) == 0 ? below(s, 32) : s->recent[below(s, RECENT)];
}

static uint32_t destination(Stream *s) {
    uint32_t rd = source(s);
    while (s->reserved >> rd & 1) {
        rd = below(s, 32);
    }
    s->recent[below(s, RECENT)] = rd;
    return rd;
}

// Takes a register that nothing else may write until it is released.
static uint32_t reserve(Stream *s) {
    uint32_t rd = destination(s);
    while (rd == 0) {
        rd = destination(s);
    }
    s->reserved |= 1u << rd;
    return rd;
}

static void release(Stream *s, uint32_t rd) {
    s->reserved &= ~(1u << rd);
}

// Of any width and either sign, and often next to a power of two.
static uint32_t awkward_value(Stream *s) {
    uint32_t value = next_random(&s->random);
    value =
        below(s, 3) == 0 ? (1u << below(s, 32)) - below(s, 2) : value >> below(s, 4) * below(s, 11);
    return below(s, 2) ? value : ~value;
}

static void load_immediate(Stream *s, uint32_t rd, uint32_t value) {
    emit(s, u_type(OPCODE_LUI, rd, value + OFFSET_REACH));
    emit(s, i_type(OPCODE_IMM, ADDI, rd, rd, value));
}

static void some_items(Stream *s, unsigned at_most) {
    s->depth++;
    for (unsigned count = s->depth > MAX_DEPTH ? 0 : below(s, at_most + 1); count > 0; count--) {
        any_item(s);
    }
    s->depth--;
}

static void arithmetic(Stream *s) {
    uint32_t funct3 = below(s, 8), rs1 = source(s), rs2 = source(s), rd = destination(s);
    uint32_t funct7 = (funct3 == 0 || funct3 == 5) && below(s, 2) ? 0x20 : 0;
    uint32_t imm = funct3 % 4 == 1 ? funct7 << 5 | below(s, 32) : awkward_value(s);
    emit(s, below(s, 2) ? r_type(funct7, funct3, rd, rs1, rs2)
                        : i_type(OPCODE_IMM, funct3, rd, rs1, imm));
}

static void multiply_or_divide(Stream *s) {
    uint32_t funct3 = below(s, 3) == 0 ? 0 : below(s, 8), rs1 = source(s), rs2 = source(s);
    emit(s, r_type(1, funct3, destination(s), rs1, rs2));
}

static void constant(Stream *s) {
    uint32_t rd = destination(s), kind = below(s, 6);
    uint32_t opcode = kind ? OPCODE_LUI : OPCODE_AUIPC;
    emit(s, kind < 2 ? u_type(opcode, rd, awkward_value(s))
                     : i_type(OPCODE_LOAD, WORD, rd, s->tables, 4 * below(s, CONSTANT_COUNT)));
}

// Loads and stores through a pointer that has only just been made.
static void accesses(Stream *s) {
    uint32_t base = reserve(s), slot = POINTERS + 4 * below(s, POINTER_COUNT);
    uint32_t pointer = *word_at(s, slot);
    if (below(s, 2)) {
        emit(s, i_type(OPCODE_LOAD, WORD, base, s->tables, slot - CONSTANTS));
    } else {
        load_immediate(s, base, pointer);
    }
    uint32_t near = below(s, 2 * OFFSET_REACH - 8) - OFFSET_REACH;
    for (unsigned left = 1 + below(s, 4); left > 0; left--) {
        some_items(s, below(s, 2));
        uint32_t size = pointer >= REG_BASE ? WORD : below(s, 3), rs2 = source(s);
        uint32_t offset = (near + below(s, 8)) >> size << size;
        if (left == 1) {
            release(s, base);
        }
        uint32_t load_kind = size < WORD && below(s, 2) ? size + 4 : size;
        emit(s, below(s, 2) ? s_type(size, base, rs2, offset)
                            : i_type(OPCODE_LOAD, load_kind, destination(s), base, offset));
    }
}

static uint32_t any_condition(Stream *s) {
    uint32_t n = below(s, 6);
    return n < 2 ? n : n + 2;
}

static void branch_or_jump(Stream *s) {
    uint32_t rs1 = source(s), rs2 = source(s), rd = destination(s), at = emit(s, 0);
    some_items(s, 2);
    *word_at(s, at) =
        below(s, 5) ? b_type(any_condition(s), rs1, rs2, s->pc - at) : j_type(rd, s->pc - at);
}

// The base and the offset are each as often odd as even, and so is their sum.
static void indirect_jump(Stream *s) {
    uint32_t base = reserve(s), offset = below(s, 64),
             origin = emit(s, u_type(OPCODE_AUIPC, base, 0));
    uint32_t adjust = emit(s, 0);
    if (below(s, 2)) {
        emit(s, s_type(WORD, s->tables, base, LAPS + 4 - CONSTANTS));
        emit(s, i_type(OPCODE_LOAD, WORD, base, s->tables, LAPS + 4 - CONSTANTS));
    }
    release(s, base);
    emit(s, i_type(OPCODE_JALR, 0, destination(s), base, offset));
    some_items(s, 1);
    *word_at(s, adjust) =
        i_type(OPCODE_IMM, ADDI, base, base, s->pc - origin - offset + below(s, 2));
}

static void loop(Stream *s) {
    uint32_t counter = reserve(s);
    emit(s, i_type(OPCODE_IMM, ADDI, counter, 0, 1 + below(s, 5)));
    uint32_t top = s->pc;
    some_items(s, 4);
    emit(s, i_type(OPCODE_IMM, ADDI, counter, counter, -1));
    emit(s, b_type(BNE, counter, 0, top - s->pc));
    release(s, counter);
}

static void csr_fence_or_wfi(Stream *s) {
    uint32_t funct3 = below(s, 8), rs1 = source(s);
    if (funct3 % 4 != 0) {
        emit(s, i_type(OPCODE_SYSTEM, funct3, destination(s), rs1, MSCRATCH));
    } else if (funct3 == 0) {
        emit(s, i_type(OPCODE_FENCE, below(s, 2), 0, 0, 0));
    } else {
        emit_skipped(s, INSN_WFI, NO_TRAP);
    }
}

// A load or a store that must trap.
static void bad_access(Stream *s) {
    bool store = below(s, 2), misaligned = below(s, 2);
    const uint32_t holes[] = {dut_ram_bytes(),        VRAM_BASE - 4,
                              VRAM_BASE + VRAM_BYTES, REG_BASE + REG_WINDOW_BYTES,
                              0x80000000 + DATA,      store ? 0x100 : -4u};
    uint32_t address = misaligned
                           ? *word_at(s, POINTERS + 4 * below(s, POINTER_COUNT)) + 1 + below(s, 3)
                           : holes[below(s, sizeof holes / sizeof *holes)];
    uint32_t base = reserve(s), rs2 = source(s);
    load_immediate(s, base, address);
    release(s, base);
    if (store) {
        emit_skipped(s, s_type(WORD, base, rs2, 0),
                     misaligned ? CAUSE_STORE_MISALIGNED : CAUSE_STORE_FAULT);
    } else {
        emit_skipped(s, i_type(OPCODE_LOAD, WORD, destination(s), base, 0),
                     misaligned ? CAUSE_LOAD_MISALIGNED : CAUSE_LOAD_FAULT);
    }
}

static void trap(Stream *s) {
    switch (below(s, 8)) {
    case 0:
        emit_skipped(s, INSN_ECALL, CAUSE_ECALL);
        break;
    case 1:
        emit_skipped(s, INSN_EBREAK, CAUSE_EBREAK);
        break;
    case 2: // no instruction has bit 1 clear
        emit_skipped(s, next_random(&s->random) & ~2u, CAUSE_ILLEGAL);
        break;
    case 3:
        emit_skipped(s, j_type(destination(s), 6), CAUSE_JUMP_MISALIGNED);
        break;
    default:
        bad_access(s);
    }
}

static void any_item(Stream *s) {
    static const struct {
        unsigned percent;
        void (*make)(Stream *);
    } items[] = {{35, arithmetic}, {19, constant},        {11, multiply_or_divide},
                 {12, accesses},   {12, branch_or_jump},  {3, indirect_jump},
                 {3, loop},        {4, csr_fence_or_wfi}, {1, trap}};
    unsigned i = 0;
    for (uint32_t roll = below(s, 100); roll >= items[i].percent; i++) {
        roll -= items[i].percent;
    }
    items[i].make(s);
}

// A pointer that stays in its memory at any offset.
static uint32_t safe_pointer(Stream *s) {
    static const struct {
        uint32_t base, bytes;
    } areas[] = {{DATA, DATA_BYTES}, {VRAM_BASE, VRAM_BYTES}, {REG_BASE + 0x100, 0x3e00}};
    unsigned i = below(s, 4) % 3;
    return areas[i].base + OFFSET_REACH + 4 * below(s, (areas[i].bytes - 2 * OFFSET_REACH) / 4);
}

static void repeat_and_exit(Stream *s, uint32_t top) {
    uint32_t count = reserve(s);
    emit(s, i_type(OPCODE_LOAD, WORD, count, s->tables, LAPS - CONSTANTS));
    emit(s, i_type(OPCODE_IMM, ADDI, count, count, -1));
    emit(s, s_type(WORD, s->tables, count, LAPS - CONSTANTS));
    emit(s, b_type(BEQ, count, 0, 8));
    emit(s, j_type(0, top - s->pc));
    load_immediate(s, count, SYSTEM_EXIT);
    emit(s, s_type(WORD, count, 0, 0));
    emit(s, j_type(0, 0));
}

void stream_generate(Program *program, uint32_t seed, unsigned instructions, unsigned laps) {
    memory_init(&program->memory, seed);
    memset(program->stand_ins, 0, dut_ram_bytes() / 4 * sizeof(StandIn));
    Stream s = {.program = program, .random = program->memory.vram[0], .pc = BENCH_ENTRY};
    for (unsigned i = 0; i < CONSTANT_COUNT; i++) {
        *word_at(&s, CONSTANTS + 4 * i) = awkward_value(&s);
    }
    for (unsigned i = 0; i < POINTER_COUNT; i++) {
        *word_at(&s, POINTERS + 4 * i) = safe_pointer(&s);
    }
    *word_at(&s, LAPS) = laps;
    s.tables = reserve(&s);
    load_immediate(&s, s.tables, CONSTANTS);

    uint32_t top = s.pc;
    while (s.pc < top + 4 * instructions) {
        any_item(&s);
    }
    repeat_and_exit(&s, top);
}

// Runs instructions, which is almost all of the emulator's time. See docs/internals/cpu.md.
#include "model/emulator/cpu.h"

#include <string.h>

#include "model/emulator/csr.h"
#include "model/emulator/decode.h"

#define ALWAYS_INLINE __attribute__((always_inline)) static inline
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { REDIRECT_CLOCKS = 4, MULH_CLOCKS = 5, DIVIDE_CLOCKS = 34 };
enum { NO_REGISTER = 0, DECODED_WORDS = 32768 };

// Each entry is checked against the word in RAM, so this is no part of a CPU's state.
static Instruction decoded[DECODED_WORDS];

// What the loop keeps in the host's registers, and the instruction that it is running.
typedef struct {
    CpuModel *cpu;
    const CpuBus *bus;
    uint8_t *ram;
    uint32_t ram_bytes;
    uint32_t pc;
    unsigned late;
    uint64_t due, finish;
    const Instruction *in;
    uint32_t a; // its first operand
} Run;

// What a fetch can reach.
ALWAYS_INLINE uint32_t code_bytes(const Run *run) {
    return run->ram_bytes + run->bus->lent_bytes;
}

void cpu_model_reset(CpuModel *cpu, uint64_t clock) {
    CpuCsrs *csr = &cpu->csr;
    csr->mstatus = csr->mie = csr->mtvec = csr->mcause = csr->minstret = 0;
    csr->mcycle_offset = -clock;
    cpu->pc = RAM_BASE;
    cpu->due = clock + REDIRECT_CLOCKS;
    cpu->late = NO_REGISTER;
    cpu->sleeping = false;
    predictor_flush(&cpu->predictor);
}

void cpu_model_set_lines(CpuModel *cpu, uint64_t clock, uint32_t lines) {
    for (unsigned age = CPU_LINE_DELAY; age > 0; age--) {
        cpu->lines[age] = csr_lines_at(cpu, clock - age);
    }
    cpu->lines[0] = lines;
    cpu->lines_changed = clock;
}

// ---- How an instruction ends.

ALWAYS_INLINE void redirect(Run *run, uint32_t pc) {
    run->pc = pc;
    run->due = run->finish + REDIRECT_CLOCKS;
    run->late = NO_REGISTER;
    run->cpu->redirected = true;
    predictor_flush(&run->cpu->predictor);
}

ALWAYS_INLINE void trap(Run *run, uint32_t cause, uint32_t value) {
    redirect(run, csr_trap(&run->cpu->csr, cause, run->pc, value));
}

// `address` is a jump's target, or whatever else the instruction has added up.
ALWAYS_INLINE void retire(Run *run, bool jumps, uint32_t address) {
    CpuModel *cpu = run->cpu;
    const uint32_t next = jumps ? address : run->pc + 4;
    uint32_t guess = next;
    if (RARELY(!predictor_is_settled(&cpu->predictor, run->pc, jumps, address))) {
        guess = predictor_learn(&cpu->predictor, run->finish, run->pc, jumps,
                                address & (code_bytes(run) - 4));
    }
    cpu->csr.minstret++;
    run->pc = next;
    run->due = run->finish + 1;
    run->late = NO_REGISTER;
    if (guess != next) {
        redirect(run, next);
    }
}

ALWAYS_INLINE void write_rd(Run *run, uint32_t value) {
    run->cpu->x[run->in->rd] = value;
    if (RARELY(run->in->rd == REGISTER_SP) && run->bus->probe.stack) {
        run->bus->probe.stack(run->pc, value);
    }
}

// The adder for addresses works for every instruction, on its top 12 bits if it has no immediate.
ALWAYS_INLINE void compute(Run *run, uint32_t value) {
    const Instruction *in = run->in;
    write_rd(run, value);
    retire(run, false,
           run->a + (in->immediate ? in->immediate : (uint32_t)((int32_t)in->word >> 20)));
}

ALWAYS_INLINE void compute_late(Run *run, uint32_t value) {
    compute(run, value);
    run->late = run->due == run->finish + 1 ? run->in->rd % 32 : NO_REGISTER;
}

ALWAYS_INLINE void jump(Run *run, uint32_t target) {
    if (RARELY(target % 4)) {
        trap(run, CSR_JUMP_MISALIGNED, target);
        return;
    }
    write_rd(run, run->pc + 4);
    retire(run, true, target);
}

ALWAYS_INLINE void branch(Run *run, bool jumps) {
    const uint32_t target = run->pc + run->in->immediate;
    if (!jumps) {
        retire(run, false, target);
    } else if (RARELY(target % 4)) {
        trap(run, CSR_JUMP_MISALIGNED, target);
    } else {
        retire(run, true, target);
    }
}

// ---- Memory, on a little-endian host.

ALWAYS_INLINE void load(Run *run, uint32_t address, unsigned bytes, bool is_signed) {
    const CpuBus *bus = run->bus;
    uint32_t value = 0;
    if (RARELY(address % bytes)) {
        trap(run, CSR_LOAD_MISALIGNED, address);
        return;
    }
    if (address < run->ram_bytes) {
        memcpy(&value, &run->ram[address], bytes);
        if (RARELY(address < RAM_BOOT_BYTES) && run->pc >= RAM_BOOT_BYTES && bus->probe.rom_read) {
            bus->probe.rom_read(run->pc, address);
        }
    } else if (address - REG_BASE < REG_WINDOW_BYTES && bytes == 4) {
        value = bus->read(bus->context, run->finish, address);
    } else if (address - VRAM_BASE < bus->vram_bytes) {
        memcpy(&value, &bus->vram[address - VRAM_BASE], bytes);
    } else {
        trap(run, CSR_LOAD_FAULT, address);
        return;
    }
    const uint32_t sign = (uint32_t)is_signed << (8 * bytes - 1);
    compute_late(run, (value ^ sign) - sign);
}

ALWAYS_INLINE void store(Run *run, uint32_t address, unsigned bytes, uint32_t value) {
    const CpuBus *bus = run->bus;
    if (RARELY(address % bytes)) {
        trap(run, CSR_STORE_MISALIGNED, address);
        return;
    }
    if (address >= RAM_BOOT_BYTES && address < run->ram_bytes) {
        memcpy(&run->ram[address], &value, bytes);
    } else if (address - REG_BASE < REG_WINDOW_BYTES && bytes == 4) {
        bus->write(bus->context, run->finish, address, value);
    } else if (address - VRAM_BASE < bus->vram_bytes) {
        memcpy(&bus->vram[address - VRAM_BASE], &value, bytes);
    } else {
        trap(run, CSR_STORE_FAULT, address);
        return;
    }
    retire(run, false, address);
}

// ---- The rest of the instruction set.

static uint32_t multiply_or_divide(Operation operation, uint32_t a, uint32_t b) {
    const int64_t signed_a = (int32_t)a, signed_b = (int32_t)b;
    switch (operation) {
    case OP_MULH:
        return signed_a * signed_b >> 32;
    case OP_MULHSU:
        return signed_a * b >> 32;
    case OP_MULHU:
        return (uint64_t)a * b >> 32;
    case OP_DIV:
        return b ? signed_a / signed_b : -1;
    case OP_DIVU:
        return b ? a / b : UINT32_MAX;
    case OP_REM:
        return b ? signed_a % signed_b : a;
    case OP_REMU:
        return b ? a % b : a;
    default:
        return a * b;
    }
}

// `mul` takes a byte of b each clock, and from the second stops when the rest is only its sign.
// Division passes over each leading byte of zeros in a's magnitude in one clock.
static unsigned unit_clocks(Operation unit, uint32_t a, uint32_t b) {
    if (unit == OP_MUL) {
        const uint32_t magnitude = (int32_t)b < 0 ? ~b : b;
        return 2 + (magnitude >> 15 != 0) + (magnitude >> 23 != 0);
    }
    if (unit < OP_DIV) {
        return MULH_CLOCKS;
    }
    const uint32_t magnitude = (unit == OP_DIV || unit == OP_REM) && (int32_t)a < 0 ? -a : a;
    return DIVIDE_CLOCKS - 7 * (magnitude ? __builtin_clz(magnitude) / 8 : 4);
}

// These drop what was fetched behind them, or trap.
ALWAYS_INLINE void execute_system(Run *run, uint32_t operand) {
    const Instruction *in = run->in;
    uint32_t old;
    if (in->operation == OP_CSR && csr_access(run->cpu, run->finish, in->word, operand, &old)) {
        write_rd(run, old);
    } else if (in->operation == OP_CSR || in->operation == OP_ILLEGAL) {
        trap(run, CSR_ILLEGAL, 0);
        return;
    } else if (in->operation == OP_ECALL || in->operation == OP_EBREAK) {
        trap(run, in->operation == OP_ECALL ? CSR_ECALL : CSR_BREAKPOINT, 0);
        return;
    }
    retire(run, false, operand);
    redirect(run, in->operation == OP_MRET ? csr_return(&run->cpu->csr) : run->pc);
}

ALWAYS_INLINE void execute(Run *run, uint32_t a, uint32_t b) {
    const uint32_t immediate = run->in->immediate, address = a + immediate, second = b + immediate;
    // clang-format off
    switch (run->in->operation) {
    case OP_ADD:   compute(run, a + second); break;
    case OP_SUB:   compute(run, a - b); break;
    case OP_SLT:   compute(run, (int32_t)a < (int32_t)second); break;
    case OP_SLTU:  compute(run, a < second); break;
    case OP_XOR:   compute(run, a ^ second); break;
    case OP_OR:    compute(run, a | second); break;
    case OP_AND:   compute(run, a & second); break;
    case OP_SLL:   compute(run, a << second % 32); break;
    case OP_SRL:   compute(run, a >> second % 32); break;
    case OP_SRA:   compute(run, (int32_t)a >> second % 32); break;
    case OP_MUL:   compute_late(run, a * b); break;
    case OP_MULH ... OP_REMU:
        compute_late(run, multiply_or_divide(run->in->operation, a, b));
        break;
    case OP_AUIPC:
        write_rd(run, run->pc + immediate);
        retire(run, false, run->pc + immediate);
        break;
    case OP_JAL:   jump(run, run->pc + immediate); break;
    case OP_JALR:  jump(run, address & ~1u); break;
    case OP_BEQ:   branch(run, a == b); break;
    case OP_BNE:   branch(run, a != b); break;
    case OP_BLT:   branch(run, (int32_t)a < (int32_t)b); break;
    case OP_BGE:   branch(run, (int32_t)a >= (int32_t)b); break;
    case OP_BLTU:  branch(run, a < b); break;
    case OP_BGEU:  branch(run, a >= b); break;
    case OP_LB:    load(run, address, 1, true); break;
    case OP_LBU:   load(run, address, 1, false); break;
    case OP_LH:    load(run, address, 2, true); break;
    case OP_LHU:   load(run, address, 2, false); break;
    case OP_LW:    load(run, address, 4, false); break;
    case OP_SB:    store(run, address, 1, b); break;
    case OP_SH:    store(run, address, 2, b); break;
    case OP_SW:    store(run, address, 4, b); break;
    case OP_FENCE: retire(run, false, address); break;
    default:       execute_system(run, address); break;
    }
    // clang-format on
}

// ---- When an instruction finishes, and whether something takes its place.

static uint64_t wake_clock(const CpuModel *cpu, uint64_t ready) {
    uint64_t clock = ready > cpu->now ? ready : cpu->now;
    for (; !(cpu->csr.mie & csr_lines_at(cpu, clock - CPU_LINE_DELAY)); clock++) {
        if (clock - CPU_LINE_DELAY >= cpu->lines_changed) {
            return NEVER;
        }
    }
    return clock;
}

static void follow_sleep(CpuModel *cpu, const CpuBus *bus, uint64_t due, uint64_t finish) {
    if (!cpu->sleeping && finish > due && due < cpu->until) {
        cpu->sleeping = true;
        if (bus->probe.sleep) {
            bus->probe.sleep(due, true);
        }
    }
    if (cpu->sleeping && finish < cpu->until) {
        cpu->sleeping = false;
        if (bus->probe.sleep) {
            bus->probe.sleep(finish, false);
        }
    }
}

// An interrupt lets a wfi finish.
ALWAYS_INLINE bool is_interrupted(Run *run) {
    const CpuModel *cpu = run->cpu;
    const uint32_t pending = cpu->csr.mie & csr_lines_at(cpu, run->finish - CPU_LINE_DELAY);
    if (!pending || run->in->operation == OP_WFI) {
        return false;
    }
    const uint32_t line = pending & CPU_FRAME_LINE ? CPU_FRAME_LINE : CPU_TIMER_LINE;
    trap(run, CSR_INTERRUPT | __builtin_ctz(line), 0);
    return true;
}

ALWAYS_INLINE const Instruction *fetch(const Run *run, uint32_t address) {
    Instruction *in = &decoded[address / 4 % DECODED_WORDS];
    uint32_t word;
    memcpy(&word, &run->ram[address], sizeof word);
    if (RARELY(in->word != word)) {
        *in = instruction_decode(word);
    }
    return in;
}

// Counted once, however often the instruction is put off to the next run.
ALWAYS_INLINE void wait_for_cache(Run *run) {
    CpuModel *cpu = run->cpu;
    const Operation operation = run->in->operation;
    const unsigned fetching = cache_model_fetch(&cpu->cache, run->pc, cpu->redirected);
    run->due += fetching;
    run->late = fetching ? NO_REGISTER : run->late;
    if (operation >= OP_LB && operation <= OP_SW) {
        const uint32_t address = cpu->x[run->in->rs1] + run->in->immediate;
        run->due +=
            cache_model_access(&cpu->cache, address, address < run->ram_bytes, operation >= OP_SB);
    } else if (operation == OP_FENCE_I) {
        run->due += cache_model_sync(&cpu->cache);
    }
    cpu->redirected = false;
}

// False, with nothing changed, if the instruction would not finish in time. Unless `wary`, it must
// be in RAM, and interrupts off.
ALWAYS_INLINE bool step(Run *run, bool wary) {
    CpuModel *cpu = run->cpu;
    const Instruction *in = run->in;
    const uint32_t b = cpu->x[in->rs2];
    const bool in_ram = !wary || run->pc < code_bytes(run);

    run->a = cpu->x[in->rs1];
    run->finish = run->due + (in->reads >> run->late & 1);
    if (RARELY(in->unit)) {
        if (in->unit != OP_WFI) {
            run->finish += unit_clocks(in->unit, run->a, b) - 1;
        } else if (in_ram) {
            run->finish = wake_clock(cpu, run->finish);
            follow_sleep(cpu, run->bus, run->due, run->finish);
        }
    }
    if (RARELY(run->finish >= cpu->until)) {
        return false;
    }

    if (wary && cpu->csr.mstatus & CSR_MIE_BIT && is_interrupted(run)) {
        return true;
    }
    if (in_ram) {
        execute(run, run->a, b);
    } else {
        trap(run, CSR_FETCH_FAULT, run->pc);
    }
    return true;
}

// True once time is up. Only a wary run is sure to get that far.
ALWAYS_INLINE bool run_steps(CpuModel *cpu, const CpuBus *bus, bool wary) {
    Run run = {.cpu = cpu,
               .bus = bus,
               .ram = bus->ram,
               .ram_bytes = bus->ram_bytes,
               .pc = cpu->pc,
               .late = cpu->late,
               .due = cpu->due};
    bool in_time = true;
    while (in_time && (wary || (run.pc < run.ram_bytes && !(cpu->csr.mstatus & CSR_MIE_BIT)))) {
        if (wary && bus->probe.pc && run.due >= cpu->now && run.due < cpu->until) {
            bus->probe.pc(run.due, run.pc);
        }
        // A fetch from outside RAM traps, but is timed as the word that it wraps round to.
        run.in = fetch(&run, wary ? run.pc & (code_bytes(&run) - 1) : run.pc);
        if (wary && cpu->cache.lines && !cpu->waited) {
            wait_for_cache(&run);
        }
        in_time = step(&run, wary);
        if (wary) {
            cpu->waited = !in_time;
        }
    }
    cpu->pc = run.pc;
    cpu->late = run.late;
    cpu->due = run.due;
    return !in_time;
}

void cpu_model_run(CpuModel *cpu, const CpuBus *bus) {
    if (bus->probe.pc || cpu->cache.lines || !run_steps(cpu, bus, false)) {
        run_steps(cpu, bus, true);
    }
    cpu->now = cpu->until;
}

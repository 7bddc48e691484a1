// Reads and writes the CSRs. docs/internals/cpu.md lists them.
#include "model/emulator/csr.h"

enum { MSTATUS = 0x300, MISA = 0x301, MIE = 0x304, MTVEC = 0x305, MSTATUSH = 0x310 };
enum { MSCRATCH = 0x340, MEPC, MCAUSE, MTVAL, MIP };
enum { MCYCLE = 0xb00, MINSTRET = 0xb02, CYCLE = 0xc00, INSTRET = 0xc02, HIGH_HALF = 0x80 };
enum { MVENDORID = 0xf11, MCONFIGPTR = 0xf15, FIRST_READ_ONLY = 0xc00 };

enum { MPP_MACHINE = 0x1800, RV32IM = 0x40001100, CAUSE_CODE = 0xf };
enum { WRITE = 1, SET, CLEAR }; // the low bits of funct3

static unsigned half_of(unsigned number) {
    return number & HIGH_HALF ? 32 : 0;
}

static bool read_csr(const CpuModel *cpu, uint64_t clock, unsigned number, uint32_t *value) {
    const CpuCsrs *csr = &cpu->csr;
    const unsigned counter = number & ~HIGH_HALF;
    if (counter == MCYCLE || counter == CYCLE) {
        *value = (clock + csr->mcycle_offset) >> half_of(number);
        return true;
    }
    if (counter == MINSTRET || counter == INSTRET) {
        *value = csr->minstret >> half_of(number);
        return true;
    }
    const struct {
        unsigned number;
        uint32_t value;
    } others[] = {
        {MSTATUS, csr->mstatus | MPP_MACHINE},
        {MIE, csr->mie},
        {MTVEC, csr->mtvec},
        {MSCRATCH, csr->mscratch},
        {MEPC, csr->mepc},
        {MCAUSE, csr->mcause},
        {MTVAL, csr->mtval},
        {MIP, csr_lines_at(cpu, clock - 1)},
        {MISA, RV32IM},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (others[i].number == number) {
            *value = others[i].value;
            return true;
        }
    }
    *value = 0;
    return number == MSTATUSH || (number >= MVENDORID && number <= MCONFIGPTR);
}

// A write to either half of a counter takes the place of its count, so this is one short.
static uint64_t counter_written(uint64_t counter, unsigned number, uint32_t value) {
    const unsigned half = half_of(number);
    return ((counter & ~((uint64_t)UINT32_MAX << half)) | (uint64_t)value << half) - 1;
}

static void write_csr(CpuCsrs *csr, uint64_t clock, unsigned number, uint32_t value) {
    switch (number) {
    case MCYCLE:
    case MCYCLE | HIGH_HALF:
        csr->mcycle_offset = counter_written(clock + csr->mcycle_offset, number, value) - clock;
        break;
    case MINSTRET:
    case MINSTRET | HIGH_HALF:
        csr->minstret = counter_written(csr->minstret, number, value);
        break;
    case MSTATUS:
        csr->mstatus = value & (CSR_MIE_BIT | CSR_MPIE_BIT);
        break;
    case MIE:
        csr->mie = value & (CPU_TIMER_LINE | CPU_FRAME_LINE);
        break;
    case MTVEC:
        csr->mtvec = value & ~3u;
        break;
    case MSCRATCH:
        csr->mscratch = value;
        break;
    case MEPC:
        csr->mepc = value & ~3u;
        break;
    case MCAUSE:
        csr->mcause = value & (CSR_INTERRUPT | CAUSE_CODE);
        break;
    case MTVAL:
        csr->mtval = value;
        break;
    default:
        break;
    }
}

bool csr_access(CpuModel *cpu, uint64_t clock, uint32_t word, uint32_t operand, uint32_t *old) {
    const unsigned number = word >> 20, rs1 = word >> 15 & 31, action = word >> 12 & 3;
    const bool writes = action == WRITE || rs1 != 0;
    if (!read_csr(cpu, clock, number, old) || (writes && number >= FIRST_READ_ONLY)) {
        return false;
    }
    if (writes) {
        write_csr(&cpu->csr, clock, number,
                  action == CLEAR ? *old & ~operand : (action == SET ? *old : 0) | operand);
    }
    return true;
}

uint32_t csr_trap(CpuCsrs *csr, uint32_t cause, uint32_t pc, uint32_t value) {
    csr->mstatus = csr->mstatus & CSR_MIE_BIT ? CSR_MPIE_BIT : 0;
    csr->mcause = cause;
    csr->mepc = pc;
    csr->mtval = value;
    return csr->mtvec;
}

uint32_t csr_return(CpuCsrs *csr) {
    csr->mstatus = CSR_MPIE_BIT | (csr->mstatus & CSR_MPIE_BIT ? CSR_MIE_BIT : 0);
    return csr->mepc;
}

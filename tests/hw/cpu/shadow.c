// Holds tools/model/emulator/cpu.c to the core, and so to whatever the core is being held to.
#include "shadow.h"

#include <err.h>
#include <inttypes.h>
#include <string.h>

#include "model/emulator/csr.h"

static struct {
    bool active;
    CpuModel cpu;
    Memory memory;
    const Harness *harness;
    Retired retired;
    bool used_bus;
} shadow;

static void expect(const char *what, uint32_t emulated, uint32_t real) {
    if (emulated != real) {
        errx(1, "clock %" PRIu64 ", pc %08x: %s is %08x in the emulator and %08x in the core",
             shadow.harness->clocks, shadow.retired.pc_rdata, what, emulated, real);
    }
}

static uint32_t read_bus(void *context, uint64_t clock, uint32_t address) {
    (void)context, (void)clock;
    shadow.used_bus = true;
    expect("the address read", address, shadow.harness->out.bus_address);
    return shadow.harness->in.bus_rdata;
}

static void write_bus(void *context, uint64_t clock, uint32_t address, uint32_t value) {
    (void)context, (void)clock;
    shadow.used_bus = true;
    expect("the address written", address, shadow.harness->out.bus_address);
    expect("the value written", value, shadow.harness->out.bus_wdata);
}

// Both start with the junk that the core's predictor happens to hold.
void shadow_reset(const Memory *memory) {
    shadow.cpu = (CpuModel){0};
    for (uint32_t i = 0; i < PREDICTOR_ENTRIES; i++) {
        const uint32_t entry = dut_peek_predictor(i), bytes = dut_ram_bytes();
        shadow.active = entry != UINT32_MAX && dut_slowness() == 1;
        shadow.cpu.predictor.table[i] = entry / bytes << PREDICTOR_TAG_LSB | entry % bytes;
    }
    memcpy(shadow.memory.ram, memory->ram, dut_ram_bytes());
    memcpy(shadow.memory.vram, memory->vram, sizeof memory->vram);
    cpu_model_reset(&shadow.cpu, 1);
}

void shadow_clock(const Harness *harness) {
    static CpuBus bus = {.ram = (uint8_t *)shadow.memory.ram,
                         .vram = (uint8_t *)shadow.memory.vram,
                         .vram_bytes = VRAM_BYTES,
                         .read = read_bus,
                         .write = write_bus};
    if (!shadow.active) {
        return;
    }
    CpuModel *cpu = &shadow.cpu;
    const uint64_t due = cpu->due;
    shadow.harness = harness;
    shadow.used_bus = false;
    dut_retired(shadow.retired.fields);
    bus.ram_bytes = dut_ram_bytes();
    cpu_model_set_lines(cpu, harness->clocks,
                        harness->in.timer_irq * CPU_TIMER_LINE |
                            harness->in.frame_irq * CPU_FRAME_LINE);
    const uint64_t instructions = cpu->csr.minstret;
    cpu->until = harness->clocks + 1;
    cpu_model_run(cpu, &bus);

    // RVFI does not report an instruction that an interrupt took the place of.
    const bool interrupted = cpu->csr.mcause & CSR_INTERRUPT && cpu->pc == cpu->csr.mtvec &&
                             cpu->csr.minstret == instructions;
    expect("finishing", cpu->due != due && !interrupted, shadow.retired.valid);
    expect("using the bus", shadow.used_bus, harness->out.bus_read || harness->out.bus_write);
    if (shadow.retired.valid) {
        expect("the next pc", cpu->pc, shadow.retired.pc_wdata);
        expect("rd", cpu->x[shadow.retired.rd_addr], shadow.retired.rd_wdata);
    }
}

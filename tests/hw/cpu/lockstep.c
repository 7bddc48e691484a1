// Runs a program on the core, and holds every instruction that it retires to the reference's: as
// RVFI reports it, at the register bus, at the video port, and at last in RAM.
#include "lockstep.h"

#include <err.h>
#include <inttypes.h>
#include <string.h>

// With nothing retired for this long, the bench wakes the core.
#define SLEEP_CLOCKS (40 * run->slowness)
// For a wake-up, or for an interrupt to be handled.
#define PATIENCE_CLOCKS (200 * run->slowness)

typedef struct {
    Harness *harness;
    const Reference *reference;
    Retired now, last;
    size_t steps;
    uint32_t retired;
    uint32_t registers[32];
    uint32_t vram[VRAM_BYTES / 4];
    int expected_cause;
    uint32_t slowness, idle_clocks, ignored_clocks;
    bool failed;
} Lockstep;

static void expect(Lockstep *run, const char *what, uint32_t actual, uint32_t expected) {
    if (actual != expected && !run->failed) {
        run->failed = true;
        warnx("clock %" PRIu64 ", pc %08x, instruction %08x: %s is %08x and should be %08x",
              run->harness->clocks, run->now.pc_rdata, run->now.insn, what, actual, expected);
    }
}

static uint32_t lanes(uint32_t address, unsigned bytes) {
    return ((1u << bytes) - 1) << (address & 3);
}

static uint32_t bits_of(uint32_t lane_mask) {
    return (lane_mask * 0x00204081u & 0x01010101u) * 0xff;
}

static bool is_in(uint32_t address, uint32_t base, uint32_t bytes) {
    return address - base < bytes;
}

static void check_bus(Lockstep *run) {
    const Retired *now = &run->now;
    const DutOutputs *out = &run->harness->out;
    bool in_window = now->valid && is_in(now->mem_addr, REG_BASE, REG_WINDOW_BYTES);
    expect(run, "the bus's read", out->bus_read, in_window && now->mem_rmask);
    expect(run, "the bus's write", out->bus_write, in_window && now->mem_wmask);
    if (out->bus_read || out->bus_write) {
        expect(run, "the bus's address", out->bus_address, now->mem_addr);
    }
    if (out->bus_write) {
        expect(run, "the bus's data", out->bus_wdata, now->mem_wdata);
    }
}

// The video port walks through VRAM. A word that is stored as it is read may be junk.
static void check_video_port(Lockstep *run, uint32_t index) {
    const Retired *now = &run->now;
    bool stored = now->mem_wmask && is_in(now->mem_addr, VRAM_BASE, VRAM_BYTES);
    uint32_t stored_index = (now->mem_addr - VRAM_BASE) / 4;
    if (!(stored && stored_index == index)) {
        expect(run, "the video port's word", run->harness->out.vram_data, run->vram[index]);
    }
    if (stored) {
        uint32_t bits = bits_of(now->mem_wmask);
        run->vram[stored_index] = (run->vram[stored_index] & ~bits) | (now->mem_wdata & bits);
    }
}

// What holds for the ROM's instructions too.
static void check_continuity(Lockstep *run) {
    const Retired *now = &run->now;
    expect(run, "the order", now->order, run->retired++);
    expect(run, "rs1", now->rs1_rdata, run->registers[now->rs1_addr]);
    expect(run, "rs2", now->rs2_rdata, run->registers[now->rs2_addr]);
    if (run->last.trap) {
        expect(run, "intr after a trap", now->intr, true);
    }
    if (!now->intr || run->last.trap) {
        expect(run, "the pc", now->pc_rdata, run->last.pc_wdata);
    }
    run->registers[now->rd_addr] = now->rd_wdata;
    expect(run, "x0", run->registers[0], 0);
    run->last = *now;
}

static void check_step(Lockstep *run, const Step *step) {
    const Retired *now = &run->now;
    uint32_t rd = step->insn >> 7 & 31;
    expect(run, "the last trap's cause", run->harness->trap_cause, run->expected_cause);
    run->harness->trap_cause = NO_TRAP;
    run->expected_cause = (int)step->trap_cause;

    expect(run, "the pc", now->pc_rdata, step->pc);
    expect(run, "the instruction", now->insn, step->insn);
    expect(run, "trap", now->trap, step->trap_cause != NO_TRAP);
    expect(run, "the register written", now->rd_addr, now->rd_addr ? rd : 0);
    expect(run, "rd", run->registers[rd], step->rd_value);
    expect(run, "the lanes loaded", now->mem_rmask, lanes(step->address, step->load_bytes));
    expect(run, "the lanes stored", now->mem_wmask, lanes(step->address, step->store_bytes));
    if (step->load_bytes || step->store_bytes) {
        uint32_t bits = bits_of(now->mem_wmask);
        expect(run, "the address", now->mem_addr, step->address & ~3u);
        expect(run, "the data", now->mem_wdata & bits, step->value << step->address % 4 * 8 & bits);
    }
}

static void disturb(Lockstep *run, const Disturbance *disturbance, uint32_t *random) {
    DutInputs *in = &run->harness->in;
    if (disturbance->interrupt_spacing &&
        next_random(random) % (disturbance->interrupt_spacing * run->slowness) == 0) {
        *(next_random(random) & 1 ? &in->timer_irq : &in->frame_irq) = true;
    }
    in->frame_irq |= run->idle_clocks == SLEEP_CLOCKS;
    in->vram_index = (in->vram_index + 1) % (VRAM_BYTES / 4);
}

static void check_progress(Lockstep *run, unsigned handled_before) {
    const Harness *harness = run->harness;
    bool pending = harness->in.timer_irq || harness->in.frame_irq;
    bool ignored = pending && harness->interrupts_handled == handled_before;
    run->idle_clocks = run->now.valid ? 0 : run->idle_clocks + 1;
    run->ignored_clocks = ignored ? run->ignored_clocks + 1 : 0;
    expect(run, "hanging", run->idle_clocks > PATIENCE_CLOCKS, false);
    expect(run, "ignoring an interrupt", run->ignored_clocks > PATIENCE_CLOCKS, false);
    expect(run, "stuck in the ROM", harness->clocks > (run->steps + 10) * PATIENCE_CLOCKS, false);
}

bool lockstep(Harness *harness, const Program *program, const Reference *reference,
              Disturbance disturbance) {
    Lockstep run = {.harness = harness, .reference = reference, .expected_cause = NO_TRAP};
    run.slowness = dut_slowness();
    memcpy(run.vram, program->memory.vram, sizeof run.vram);
    uint32_t random = run.vram[0] | 1;
    harness_reset(harness, &program->memory);
    harness->timer_alarm = disturbance.interrupt_clock;

    while (run.steps < reference->count && !run.failed) {
        uint32_t vram_index = harness->in.vram_index;
        unsigned handled_before = harness->interrupts_handled;
        disturb(&run, &disturbance, &random);
        harness_answer(harness);
        dut_retired(run.now.fields);
        check_bus(&run);
        check_video_port(&run, vram_index);
        check_progress(&run, handled_before);
        if (run.now.valid) {
            check_continuity(&run);
        }
        if (run.now.valid && run.now.pc_rdata >= BENCH_ENTRY) {
            check_step(&run, &reference->steps[run.steps++]);
        }
        harness_clock(harness);
        if (harness->clocks == disturbance.last_clock) {
            return !run.failed;
        }
    }

    for (uint32_t i = 0, words = dut_ram_bytes() / 4; i < words && reference->exited; i++) {
        expect(&run, "a word of RAM at the end", dut_peek_ram(i), reference->memory.ram[i]);
    }
    return !run.failed;
}

// What surrounds the core in the bench: the contents of its memories, and its devices (map.h).
#include "harness.h"

#include <err.h>
#include <string.h>

#include "shadow.h"

static void fill_with_junk(uint32_t *words, size_t bytes, uint32_t *state) {
    for (size_t i = 0; i < bytes / 4; i++) {
        words[i] = next_random(state);
    }
}

void memory_init(Memory *memory, uint32_t seed) {
    uint32_t state = seed * 2654435761u | 1;
    fill_with_junk(memory->ram, dut_ram_bytes(), &state);
    fill_with_junk(memory->vram, sizeof memory->vram, &state);
    fill_with_junk(memory->window, sizeof memory->window, &state);
    memory_load(memory, RAM_BASE, BENCH_ROM);
}

void memory_load(Memory *memory, uint32_t address, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        err(2, "%s", path);
    }
    size_t room = dut_ram_bytes() - address;
    if (fread(&memory->ram[address / 4], 1, room, file) == room) {
        errx(2, "%s: does not fit in the bench's RAM", path);
    }
    fclose(file);
}

void harness_reset(Harness *harness, const Memory *memory) {
    *harness = (Harness){.in.reset = true, .trap_cause = NO_TRAP, .console = harness->console};
    memcpy(harness->window, memory->window, sizeof harness->window);
    dut_drive(&harness->in); // initial values first
    for (uint32_t i = 0, words = dut_ram_bytes() / 4; i < words; i++) {
        dut_poke_ram(i, memory->ram[i]);
    }
    for (uint32_t i = 0; i < VRAM_BYTES / 4; i++) {
        dut_poke_vram(i, memory->vram[i]);
    }
    dut_drive(&harness->in);
    harness->out = dut_clock();
    harness->in.reset = false;
    shadow_reset(memory);
}

static void handled(Harness *harness, uint32_t cause) {
    if (cause == CAUSE_TIMER && harness->in.timer_irq) {
        harness->in.timer_irq = false;
        harness->interrupts_handled++;
    } else if (cause == CAUSE_FRAME && harness->in.frame_irq) {
        harness->in.frame_irq = false;
        harness->interrupts_handled++;
    } else {
        harness->trap_cause = (int)cause;
    }
}

static uint32_t *window_word(Harness *harness) {
    return &harness->window[(harness->out.bus_address - REG_BASE) / 4];
}

static void bus_write(Harness *harness, uint32_t value) {
    switch (harness->out.bus_address) {
    case SYSTEM_EXIT:
        harness->exited = true;
        harness->status = value;
        break;
    case UART_DATA:
        if (harness->console) {
            fputc((int)value, harness->console);
        }
        break;
    case BENCH_STOPWATCH:
        if (value != 0) {
            printf("stopwatch %.3f\n",
                   value / (double)(harness->clocks - harness->stopwatch_started));
        }
        harness->stopwatch_started = harness->clocks;
        break;
    case BENCH_HANDLED:
        handled(harness, value);
        break;
    case BENCH_TIMER_ALARM:
        harness->timer_alarm = harness->clocks + value;
        break;
    case BENCH_FRAME_ALARM:
        harness->frame_alarm = harness->clocks + value;
        break;
    default:
        *window_word(harness) = value;
    }
}

void harness_answer(Harness *harness) {
    harness->clocks++;
    if (harness->out.bus_write) {
        bus_write(harness, harness->out.bus_wdata);
    }
    // Real devices answer whether or not they are being read.
    bool clock = harness->out.bus_address == BENCH_CLOCK;
    harness->in.bus_rdata = clock ? (uint32_t)harness->clocks : *window_word(harness);
    harness->in.timer_irq |= harness->clocks == harness->timer_alarm;
    harness->in.frame_irq |= harness->clocks == harness->frame_alarm;
    dut_drive(&harness->in);
    shadow_clock(harness);
}

void harness_clock(Harness *harness) {
    harness->out = dut_clock();
}

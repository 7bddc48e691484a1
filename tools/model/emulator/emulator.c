// hw/soc.sv: joins the CPU to the devices. The CPU runs from one device's event to the next, and an
// event's clock is the first on which a program could see it.
#include "model/emulator/emulator.h"

#include <string.h>

#include "hal/reg.h"

enum {
    RESET_CLOCKS = 257,
    POWER_UP_CLOCKS = SYSTEM_CLOCK_HZ / 500000 + 2 + RESET_CLOCKS, // the PLL locks as in `make sim`
    TICK_CLOCKS = SYSTEM_CLOCK_HZ / TIMER_HZ,
    PAD_STEP_CLOCKS = 6 * (SYSTEM_CLOCK_HZ / 1000000),
    PAD_LATCH_CLOCKS = 2 * PAD_STEP_CLOCKS + 1,
    PAD_READ_CLOCKS = 18 * PAD_STEP_CLOCKS,
};

typedef struct {
    Emulator *emulator;
    const EmulatorHost *host;
} Wiring;

static uint64_t earlier(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static void update_lines(Emulator *e, uint64_t clock) {
    cpu_model_set_lines(&e->cpu, clock,
                        (e->video.frame ? CPU_FRAME_LINE : 0) | (e->ringing ? CPU_TIMER_LINE : 0));
}

static void offer_saves(Emulator *e, const EmulatorHost *host) {
    if (host->store) {
        host->store(&e->saves);
    }
}

// ---- The timer.

static uint64_t ticks(const Emulator *e, uint64_t clock) {
    return (clock - e->started) / TICK_CLOCKS;
}

static void set_alarm(Emulator *e, uint64_t clock, uint32_t time) {
    const uint64_t next = ticks(e, clock) + 1;
    e->alarm_at = e->started + (next + (uint32_t)(time - next)) * TICK_CLOCKS + 1;
    e->ringing = false;
}

// ---- Lending.

// Moves banks between the two arrays, to follow the video's register. One that is lent leaves
// zeros, which is what a fetch gets.
static void move_banks(Emulator *e, uint32_t were_lent) {
    const uint32_t lent = video_model_lent_bytes(&e->video);
    for (uint32_t at = earlier(were_lent, lent); at < were_lent || at < lent;
         at += FACTS_BANK_BYTES) {
        uint8_t *in_ram = &e->ram[e->board.ram_bytes - FACTS_BANK_BYTES - at];
        uint8_t *in_vram = &e->video.vram[VRAM_BYTES + at];
        if (at < lent) {
            memcpy(in_vram, in_ram, FACTS_BANK_BYTES);
            memset(in_ram, 0, FACTS_BANK_BYTES);
        } else {
            memcpy(in_ram, in_vram, FACTS_BANK_BYTES);
        }
    }
}

// ---- Reset.

// A knock or a restart does only this much, and spares the video and the UART.
static void reset_cpu(Emulator *e, uint64_t clock, uint32_t boot) {
    const uint32_t lent = video_model_lent_bytes(&e->video);
    video_model_write(&e->video, VIDEO_LEND, 0);
    move_banks(e, lent);
    e->started = clock;
    e->boot = boot;
    e->restart_at = NEVER;
    e->panel = (EmulatorPanel){0};
    cpu_model_reset(&e->cpu, clock);
    audio_port_reset(&e->audio, clock);
    uart_model_reset_cpu(&e->uart);
    pins_model_write(&e->pins, &e->saves, clock - RESET_CLOCKS, UINT32_MAX);
    spi_model_reset(&e->spi, &e->saves.flash, clock - RESET_CLOCKS);
    set_alarm(e, clock, 0);
}

void emulator_power_up(Emulator *e, EmulatorBoard board, const void *image, size_t bytes) {
    memset(e, 0, sizeof *e);
    e->board = board;
    e->latch_at = e->pads_at = NEVER;
    memcpy(e->ram, image, bytes < board.ram_bytes ? bytes : board.ram_bytes);
    flash_model_reset(&e->saves.flash, &flash_chips[board.flash_chip]);
    e->saves.flash.floor = board.flash_floor;
    e->spi.slow = board.cellular ? 2 : board.slow_flash;
    cache_model_power_up(&e->cpu.cache, board.cache_bytes, board.ram_bytes, board.cellular);
    eeprom_model_reset(&e->saves.eeprom);
    video_model_reset(&e->video);
    e->video.can_borrow = board_can_lend(&board);
    raster_reset(&e->raster, board.mode, board.pixel_hz, board.eight_bit, POWER_UP_CLOCKS);
    uart_model_power_up(&e->uart, board.baud);
    pins_model_power_up(&e->pins, board.eeprom, board.codec);
    reset_cpu(e, POWER_UP_CLOCKS, 0);
}

// ---- The register bus.

static uint32_t read_register(void *context, uint64_t clock, uint32_t address) {
    const Wiring *wiring = context;
    Emulator *e = wiring->emulator;
    if (address >= VIDEO_BASE) {
        return video_model_read(&e->video, address);
    }
    if (spi_model_has(address) && e->board.flash) {
        return spi_model_read(&e->spi, &e->saves.flash, clock, address);
    }
    switch (address) {
    case SYSTEM_BOOT:
        return e->boot;
    case INPUT_PADS:
        if (wiring->host->probe.pads_read) {
            wiring->host->probe.pads_read(clock);
        }
        return e->pads;
    case UART_DATA:
        return uart_model_read(&e->uart, clock);
    case UART_STATUS:
        return uart_model_status(&e->uart, clock);
    case TIMER_TIME:
        return (uint32_t)ticks(e, clock);
    case SAMPLES_WAITING:
        audio_port_catch_up(&e->audio, wiring->host, clock);
        return audio_port_waiting(&e->audio);
    case PINS_IN:
        return pins_model_read(&e->pins, clock);
    default:
        return board_fact(&e->board, video_model_lent_bytes(&e->video) / FACTS_BANK_BYTES, address);
    }
}

static void write_io(Emulator *e, const EmulatorHost *host, uint64_t clock, uint32_t address,
                     uint32_t value) {
    switch (address) {
    case SYSTEM_BOOT:
        e->boot |= SYSTEM_BOOT_STARTED;
        if (FROM_FIELD(SYSTEM_BOOT_KEY, value) == SYSTEM_RESTART_KEY) {
            e->boot = value & (SYSTEM_BOOT_LOAD | SYSTEM_BOOT_BLOCK);
            e->restart_at = clock + 1;
            e->cpu.until = earlier(e->cpu.until, e->restart_at);
        }
        break;
    case UART_DATA:
        uart_model_write(&e->uart, host, clock, (uint8_t)value);
        break;
    case TIMER_ALARM:
        set_alarm(e, clock, value);
        update_lines(e, clock + 1);
        e->cpu.until = earlier(e->cpu.until, e->alarm_at);
        break;
    case PANEL_DIGITS:
        e->panel.digits = value;
        break;
    case PANEL_LIT:
        e->panel.lit = (uint8_t)value;
        break;
    case PANEL_LEDS:
        e->panel.leds = (uint8_t)value;
        break;
    case SPI_SELECT:
    case SPI_DATA:
        if (e->board.flash) {
            spi_model_write(&e->spi, &e->saves.flash, clock, address, value);
            offer_saves(e, host);
        }
        break;
    case PINS_OUT:
        pins_model_write(&e->pins, &e->saves, clock, value);
        break;
    default:
        break;
    }
}

static void write_register(void *context, uint64_t clock, uint32_t address, uint32_t value) {
    const Wiring *wiring = context;
    Emulator *e = wiring->emulator;
    const EmulatorHost *host = wiring->host;
    audio_port_catch_up(&e->audio, host, clock + 1);
    if (host->probe.write) {
        host->probe.write(clock, address, value);
    }
    if (address >= VIDEO_BASE) {
        // A write in the very clock of the swap is kept for the next, unless it is a sprite's.
        if (e->raster.next == RASTER_LINE && e->raster.next_at == clock + 1 &&
            address < SPRITE_BASE) {
            raster_advance(&e->raster, &e->video, host);
        }
        const uint32_t lent = video_model_lent_bytes(&e->video);
        raster_write(&e->raster, &e->video, host, clock, address, value);
        if (video_model_lent_bytes(&e->video) != lent) {
            move_banks(e, lent);
            e->cpu.until = earlier(e->cpu.until, clock + 1); // for a new CpuBus
        }
        update_lines(e, clock + 1);
    } else if (address >= AUDIO_BASE) {
        audio_port_write(&e->audio, clock, address, value);
    } else {
        write_io(e, host, clock, address, value);
    }
}

// ---- Events.

static uint64_t next_event(const Emulator *e) {
    return earlier(earlier(e->raster.next_at, earlier(e->alarm_at, e->restart_at)),
                   earlier(earlier(e->latch_at, e->pads_at), e->uart.arrives_at));
}

// True if the picture is complete.
static bool advance_raster(Emulator *e, const EmulatorHost *host) {
    const RasterEvent event = raster_advance(&e->raster, &e->video, host);
    if (event == RASTER_READ_PADS) {
        e->latch_at = e->now + PAD_LATCH_CLOCKS;
        e->pads_at = e->now + PAD_READ_CLOCKS;
    } else if (event == RASTER_END) {
        update_lines(e, e->now);
    }
    return event == RASTER_COMPLETE;
}

static void advance_io(Emulator *e, const EmulatorHost *host) {
    if (e->alarm_at == e->now) {
        e->alarm_at = NEVER;
        e->ringing = true;
        update_lines(e, e->now);
    }
    if (e->latch_at == e->now) {
        e->latch_at = NEVER;
        if (host->latch) {
            host->latch(e->now);
        }
        e->latched = e->held;
    }
    if (e->pads_at == e->now) {
        e->pads_at = NEVER;
        e->pads = e->latched;
    }
    const bool knocked = e->uart.arrives_at == e->now && uart_model_receive(&e->uart);
    if (knocked || e->restart_at == e->now) {
        audio_port_catch_up(&e->audio, host, e->now);
        reset_cpu(e, e->now + RESET_CLOCKS, knocked ? SYSTEM_BOOT_KNOCKED : e->boot);
        update_lines(e, e->now);
    }
}

bool emulator_run(Emulator *e, const EmulatorHost *host, uint64_t until) {
    Wiring wiring = {e, host};
    CpuBus bus = {.ram = e->ram,
                  .vram = e->video.vram,
                  .read = read_register,
                  .write = write_register,
                  .context = &wiring,
                  .probe = host->probe};
    bool complete = false;
    while (e->now < until && !complete) {
        bus.lent_bytes = video_model_lent_bytes(&e->video);
        bus.ram_bytes = e->board.ram_bytes - bus.lent_bytes;
        bus.vram_bytes = e->video.vram_bytes;
        e->cpu.until = earlier(next_event(e), until);
        cpu_model_run(&e->cpu, &bus);
        e->now = e->cpu.until;
        advance_io(e, host);
        complete = e->raster.next_at == e->now && advance_raster(e, host);
    }
    audio_port_catch_up(&e->audio, host, e->now);
    spi_model_settle(&e->spi, &e->saves.flash, e->now);
    offer_saves(e, host);
    return complete;
}

void emulator_relatch(Emulator *e, uint32_t held) {
    e->held = e->latched = held;
    if (e->pads_at == NEVER) {
        e->pads = held;
    }
}

size_t emulator_serial_room(const Emulator *e) {
    return uart_model_room(&e->uart);
}

void emulator_serial_send(Emulator *e, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uart_model_send(&e->uart, e->now, bytes[i]);
    }
}

uint32_t emulator_picture_clocks(const Emulator *e) {
    return raster_picture_clocks(&e->raster);
}

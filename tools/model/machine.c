// The host's side of hal/reg.h: decodes each access, and keeps the time.
#include "model/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/interrupt.h"
#include "hal/reg.h"
#include "model/audio.h"
#include "model/board.h"
#include "model/save_memory.h"
#include "model/spi.h"
#include "model/timing.h"

enum {
    ACCESS_CLOCKS = 4,
    TICK_CLOCKS = SYSTEM_CLOCK_HZ / TIMER_HZ,
    LINES = 525,
    VISIBLE_CLOCKS = PICTURE_CLOCKS / LINES * VIDEO_HEIGHT,
    BLANKING_CLOCKS = PICTURE_CLOCKS - VISIBLE_CLOCKS,
};

static struct {
    VideoModel video;
    AudioModel audio;
    SaveMemory saves;
    SpiModel spi;
    uint32_t pads;
    const uint16_t *keys;
    uint32_t written[REG_WINDOW_BYTES / 4];

    uint64_t now;
    uint64_t phase_end; // of the picture, or of blanking
    uint64_t next_sample;
    uint64_t saves_ahead; // of `now`: the time that the save memory has had to itself

    InterruptHandler *on_alarm; // the mixer's
    uint64_t alarm_at;
    bool in_handler; // time stands still

    void (*on_frame)(void);
    void (*on_repeat)(void);
    void (*on_sample)(int16_t sample);
} machine;

void machine_reset(void) {
    memset(&machine, 0, sizeof machine);
    video_model_reset(&machine.video);
    video_model_write(&machine.video, VIDEO_LEND, FACTS_MOST_LENT); // which costs nothing here
    audio_model_reset(&machine.audio);
    save_memory_open(&machine.saves, NULL);
    machine.phase_end = VISIBLE_CLOCKS;
}

// The queue moves on whether or not anyone listens, since the mixer keeps time by it.
static void catch_up_sound(void) {
    for (; machine.next_sample < machine.now; machine.next_sample += AUDIO_SAMPLE_CLOCKS) {
        audio_model_turn_queue(&machine.audio);
        if (machine.on_sample) {
            machine.on_sample(audio_model_mix(&machine.audio));
        }
    }
}

void interrupt_for_sound_at(uint32_t time, InterruptHandler *handler) {
    const int32_t ahead = (int32_t)(time - machine.now / TICK_CLOCKS);
    machine.alarm_at = machine.now + (ahead > 0 ? (uint64_t)ahead * TICK_CLOCKS : 0);
    machine.on_alarm = handler;
}

static void ring_alarms_until(uint64_t clock) {
    while (machine.on_alarm && machine.alarm_at < clock) {
        InterruptHandler *handler = machine.on_alarm;
        machine.on_alarm = NULL;
        machine.now = machine.alarm_at > machine.now ? machine.alarm_at : machine.now;
        machine.in_handler = true;
        handler();
        machine.in_handler = false;
    }
}

// Leaps to the end of the picture, or of blanking.
static void end_phase(void) {
    ring_alarms_until(machine.phase_end);
    machine.now = machine.phase_end;
    if (!machine.video.blanking) {
        machine.phase_end += BLANKING_CLOCKS;
        video_model_begin_blanking(&machine.video);
        return;
    }
    machine.phase_end += VISIBLE_CLOCKS;
    catch_up_sound();
    bool swapped = video_model_end_blanking(&machine.video);
    void (*callback)(void) = swapped ? machine.on_frame : machine.on_repeat;
    if (callback) {
        callback();
    }
}

void cpu_sleep(void) {
    do {
        end_phase();
    } while (!machine.video.blanking);
}

// The console would trap on a bad address; abort() leaves gdb at the access.
static uint32_t *register_at(uint32_t address) {
    if (address - REG_BASE >= REG_WINDOW_BYTES || address % 4) {
        fprintf(stderr, "there is no register at 0x%08x\n", address);
        abort();
    }
    return &machine.written[(address - REG_BASE) / 4];
}

static uint32_t *begin_access(uint32_t address) {
    if (machine.in_handler) {
        return register_at(address);
    }
    *(spi_model_has(address) ? &machine.saves_ahead : &machine.now) += ACCESS_CLOCKS;
    if (machine.now >= machine.phase_end) {
        end_phase();
    }
    return register_at(address);
}

static uint64_t flash_clock(void) {
    return machine.now + machine.saves_ahead;
}

// It is a console with a flash and no I2C.
static uint32_t fact(uint32_t address) {
    const EmulatorBoard board = {
        .ram_bytes = RAM_BYTES, .flash = true, .flash_floor = machine.saves.flash.floor};
    return board_fact(&board, video_model_lent_bytes(&machine.video) / FACTS_BANK_BYTES, address);
}

uint32_t reg_read(uint32_t address) {
    begin_access(address);
    switch (address) {
    case INPUT_PADS:
        return machine.pads;
    case INPUT_KEY:
        return machine.keys && *machine.keys ? *machine.keys++ : 0;
    case SYSTEM_BOOT: // there is no restart here, so a test writes what one would leave
        return *register_at(address) & (SYSTEM_BOOT_LOAD | SYSTEM_BOOT_BLOCK);
    case UART_STATUS:
        return UART_STATUS_READY;
    case TIMER_TIME:
        return (uint32_t)(machine.now / TICK_CLOCKS);
    case SAMPLES_WAITING:
        catch_up_sound();
        return machine.audio.waiting;
    case SPI_DATA:
    case SPI_NEXT:
        return spi_model_read(&machine.spi, &machine.saves.flash, flash_clock(), address);
    case VIDEO_STATUS:
        while (machine.video.pending) {
            end_phase();
        }
        machine.video.lines_left = (machine.phase_end - machine.now) / (PICTURE_CLOCKS / LINES);
        return video_model_read(&machine.video, address);
    default:
        return fact(address);
    }
}

void reg_write(uint32_t address, uint32_t value) {
    *begin_access(address) = value;
    if (address >= VIDEO_BASE) {
        video_model_write(&machine.video, address, value);
    } else if (address >= AUDIO_BASE) {
        catch_up_sound();
        audio_model_write(&machine.audio, address, value);
    } else if (spi_model_has(address)) {
        spi_model_write(&machine.spi, &machine.saves.flash, flash_clock(), address, value);
        save_memory_store(&machine.saves);
    } else if (address == UART_DATA) {
        putchar((uint8_t)value);
    }
}

uint8_t *vram(void) {
    return machine.video.vram;
}

uint32_t cpu_clocks(void) {
    return (uint32_t)machine.now;
}

unsigned vram_bytes(void) {
    return machine.video.vram_bytes;
}

void machine_set_pads(uint32_t pads) {
    machine.pads = pads;
}

void machine_set_keys(const uint16_t *keys) {
    machine.keys = keys;
}

void machine_on_frame(void (*callback)(void)) {
    machine.on_frame = callback;
}

void machine_on_repeat(void (*callback)(void)) {
    machine.on_repeat = callback;
}

void machine_on_sample(void (*callback)(int16_t sample)) {
    catch_up_sound();
    machine.on_sample = callback;
}

void machine_draw(uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]) {
    video_model_draw(&machine.video, rgb);
}

VideoModel *machine_video(void) {
    return &machine.video;
}

SaveMemory *machine_saves(void) {
    return &machine.saves;
}

uint32_t machine_written(uint32_t address) {
    return *register_at(address);
}

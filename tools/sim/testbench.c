// Wires the device models to the board's pins, and keeps them in step with it.
#include "sim/testbench.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/file.h"
#include "frontend/options.h"
#include "frontend/session.h"
#include "model/save_memory.h"
#include "run/flash_files.h"
#include "run/terminal.h"
#include "sim/devices/digits.h"
#include "sim/devices/serial.h"
#include "sim/fpga.h"
#include "sim/player.h"
#include "sim/ram_chip.h"

enum {
    CLOCKS_PER_MS = SYSTEM_CLOCK_HZ / 1000,
    STEP_CLOCKS = CLOCKS_PER_MS / 1000,
    STEPS_PER_SERIAL_BIT = 10,
    USUAL_LOCK_CLOCKS = 2 * STEP_CLOCKS,
    EEPROM_BUS = 0,
    CODEC_BUS = 1,
};

static struct {
    FpgaFacts facts;
    FpgaInputs in;
    FpgaOutputs out;
    FpgaFastDevices fast;
    MonitorMode mode;
    bool running, wants_sound;
    uint64_t lock_at, running_since, next_step, next_sample, next_terminal;
    int starts;

    Monitor monitor;
    Serial serial;
    Digits digits;
    SaveMemory saves;
    Jack jack;
    Wm8731 codec;
} testbench;

static void write_hex(const char *path, const uint8_t *bytes, uint32_t size) {
    Bytes text = {0};
    for (const uint8_t *word = bytes; word < bytes + size; word += 4) {
        bytes_print(&text, "%02x%02x%02x%02x\n", word[3], word[2], word[1], word[0]);
    }
    file_write(path, text.data ? text.data : bytes, text.size);
    free(text.data);
}

// The RTL reads its RAMs' first contents from the working directory, which for that moment is a
// private one. hw/memory/memories.sv says which file is for which.
static void configure(const Image *image, int seed) {
    enum { PARTS = 3, BANK = FACTS_BANK_BYTES };
    static const char *const names[PARTS] = {FPGA_IMAGE, FPGA_IMAGE ".2", FPGA_IMAGE ".1"};
    const uint32_t cache = board_from_options().cache_bytes;
    const uint8_t *bytes = cache ? file_read(option_text("CHECK")).data : image->ram;
    const uint32_t sizes[PARTS] = {cache ? cache : 2 * BANK, cache ? 0 : BANK, BANK};
    char *folder = format("%s/rvcade-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    int home = open(".", O_RDONLY);
    if (home < 0 || !mkdtemp(folder) || chdir(folder) != 0) {
        fail("%s: cannot make this temporary folder: %s", folder, strerror(errno));
    }
    for (int i = 0; i < PARTS; bytes += sizes[i++]) {
        write_hex(names[i], bytes, sizes[i]);
    }
    testbench.facts = fpga_power_up(seed, &testbench.in);
    for (int i = 0; i < PARTS; i++) {
        unlink(names[i]); // or else the folder cannot go
    }
    if (fchdir(home) != 0 || rmdir(folder) != 0) {
        fail("%s: cannot remove this temporary folder: %s", folder, strerror(errno));
    }
    close(home);
    free(folder);
}

void testbench_power_up(const Image *image, int seed) {
    testbench.mode = option_choice("VIDEO", VIDEO_MODE_NAMES);
    testbench.lock_at = option_number("LOCK", 0, INT32_MAX, USUAL_LOCK_CLOCKS);
    testbench.wants_sound = session_wants_sound();
    player_begin(seed);
    run_fit_flash(&testbench.saves.flash);
    run_fill_library(&testbench.saves.flash, NULL);
    save_memory_open(&testbench.saves, option_text("SAVE"));
    testbench.saves.flash.wired_straight = board_from_options().cellular;
    ram_chip_begin(image);
    if (ram_chip_is_cold() && !option_text("FLASH")) {
        flash_put_launcher(&testbench.saves.flash, image);
    }
    wm8731_reset(&testbench.codec);

    testbench.in = (FpgaInputs){.locked = testbench.lock_at == 0,
                                .ps2_clock = true,
                                .ps2_data = true,
                                .uart_rx = true,
                                .flash_data = true,
                                .pad_data = 3,
                                .i2c_data = 3};
    configure(image, seed);
    if (testbench.facts.system_hz != SYSTEM_CLOCK_HZ) {
        fail("the board's system clock is %u Hz, not %d", testbench.facts.system_hz,
             SYSTEM_CLOCK_HZ);
    }
}

void testbench_set_running(bool running) {
    if (running == testbench.running) {
        return;
    }
    testbench.running = running;
    testbench.running_since = fpga_clocks();
    testbench.next_terminal = fpga_clocks() + CLOCKS_PER_MS;
    testbench.fast = (FpgaFastDevices){0};
    if (running) {
        testbench.starts++;
        monitor_start(&testbench.monitor, testbench.mode, testbench.facts.pixel_hz);
        serial_start(&testbench.serial, testbench.facts.baud);
        digits_start(&testbench.digits, testbench.facts.scanned);
        player_restart();
        testbench.fast.monitor = &testbench.monitor;
        testbench.fast.jack = testbench.wants_sound ? &testbench.jack : NULL;
        testbench.fast.codec = testbench.wants_sound ? &testbench.codec : NULL;
    }
}

static void update_serial(uint64_t clocks) {
    if (clocks >= testbench.next_terminal) {
        testbench.next_terminal = clocks + CLOCKS_PER_MS / 10;
        uint8_t bytes[SERIAL_QUEUE];
        size_t count = terminal_get(bytes, serial_room(&testbench.serial));
        for (size_t i = 0; i < count; i++) {
            serial_send(&testbench.serial, bytes[i]);
        }
    }
    int byte = serial_update(&testbench.serial, clocks_in_ns(clocks), testbench.out.uart_tx);
    if (byte != SERIAL_NOTHING) {
        terminal_put((uint8_t)byte);
    }
    testbench.in.uart_rx = testbench.serial.to_console;
}

static void update_chips(uint64_t clocks) {
    const FpgaOutputs *out = &testbench.out;
    testbench.in.flash_data = flash_model_pins(&testbench.saves.flash, out->flash_select_n,
                                               out->flash_clock, out->flash_data, clocks);
    eeprom_model_pins(&testbench.saves.eeprom, out->i2c_clock >> EEPROM_BUS & 1,
                      out->i2c_data >> EEPROM_BUS & 1, clocks);
    save_memory_store(&testbench.saves);
    wm8731_control(&testbench.codec, out->i2c_clock >> CODEC_BUS & 1,
                   out->i2c_data >> CODEC_BUS & 1, clocks_in_ns(clocks));
    // The bench joins the chip's pull to the FPGA's, so handing back the wire would hold it low.
    testbench.in.i2c_data = !testbench.saves.eeprom.state.pulling << EEPROM_BUS |
                            !testbench.codec.control.pulling << CODEC_BUS;
}

static void update_devices(uint64_t clocks) {
    update_serial(clocks);
    update_chips(clocks);
    // The board's scanner has no reset, and shows anything until its first turn.
    if (clocks > testbench.running_since + CLOCKS_PER_MS) {
        digits_update(&testbench.digits, clocks_in_ns(clocks), testbench.out.digit_on,
                      testbench.out.segments);
    }
}

static void take_sample(void) {
    bool has_codec = testbench.codec.clocked;
    session_sample(has_codec ? wm8731_sample(&testbench.codec, 0) : jack_sample(&testbench.jack));
    testbench.next_sample += AUDIO_SAMPLE_CLOCKS;
}

static uint64_t earlier(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

// Steps keep to a grid, which is finer while the computer is sending on the serial line.
static uint64_t next_stop(uint64_t clocks) {
    if (clocks >= testbench.next_step) {
        uint64_t serial_step =
            testbench.facts.system_hz / testbench.facts.baud / STEPS_PER_SERIAL_BIT;
        testbench.next_step = clocks + (testbench.serial.sending ? serial_step : STEP_CLOCKS);
    }
    return testbench.wants_sound ? earlier(testbench.next_step, testbench.next_sample)
                                 : testbench.next_step;
}

const Screen *testbench_run(uint64_t until) {
    bool was_latched = testbench.out.pad_latch;
    bool complete = fpga_run(earlier(next_stop(fpga_clocks()), until), &testbench.in,
                             &testbench.out, testbench.fast);
    uint64_t clocks = fpga_clocks();

    testbench.in.locked = clocks >= testbench.lock_at;
    player_update(clocks_in_ns(clocks), testbench.running ? &testbench.out : NULL, &testbench.in);
    if (testbench.running) {
        update_devices(clocks);
    }
    if (testbench.wants_sound && clocks >= testbench.next_sample) {
        take_sample();
    }
    if (testbench.running && was_latched && !testbench.out.pad_latch) {
        run_pads_latched(clocks, player_pads());
    }
    if (!complete) {
        return NULL;
    }
    return (const Screen *)testbench.monitor.picture;
}

void testbench_power_down(void) {
    fpga_power_down();
}

Lamps testbench_lamps(void) {
    Lamps lamps = {.leds = testbench.out.leds};
    digits_read(&testbench.digits, clocks_in_ns(fpga_clocks()), lamps.digits);
    return lamps;
}

const char *testbench_fault(void) {
    if (!testbench.running) {
        return NULL; // the reset itself may have upset a device, which starts afresh after it
    }
    const Fault *faults[] = {&testbench.monitor.fault, &testbench.serial.fault,
                             &testbench.digits.fault, &testbench.codec.fault, NULL};
    for (size_t i = 0; faults[i]; i++) {
        if (faults[i]->text[0]) {
            return faults[i]->text;
        }
    }
    if (testbench.saves.flash.strays) {
        return "flash: a command was unknown, or aimed at the bitstream";
    }
    // A reset may cut a command short.
    if ((testbench.saves.flash.faults || testbench.saves.eeprom.faults) && testbench.starts == 1) {
        return "save memory: a command broke the chip's timing, or came while it was busy";
    }
    return player_fault();
}

// Keeping a game over a line that harms a byte, with the emulator in place of load/port.c.
//   line_test ROM LAUNCHER FLASHER CARTRIDGE
#include <stdio.h>

#include "common/file.h"
#include "hal/clock.h"
#include "load/send.h"
#include "model/emulator/emulator.h"
#include "support/test.h"

enum { FLOOR = 0x220000, CHIP = 1, PATIENCE_MS = 50 };
typedef enum { UNHARMED, LOST, DOUBLED, CHANGED } Harm;

typedef struct {
    Harm harm;
    long at, count;
    uint8_t change;
} Direction;

static char **paths;
static Emulator console;
static Direction to_board, to_host;
static Bytes heard;
static size_t taken;

// Returns how many copies of the byte arrive.
static int carry(Direction *way, uint8_t *byte) {
    const Harm harm = way->count++ == way->at ? way->harm : UNHARMED;
    *byte ^= harm == CHANGED ? way->change : 0;
    return harm == LOST ? 0 : harm == DOUBLED ? 2 : 1;
}

static void hear(uint8_t byte) {
    for (int copies = carry(&to_host, &byte); copies; copies--) {
        bytes_add_byte(&heard, byte);
    }
}

static void run(uint64_t clocks) {
    for (const uint64_t end = console.now + clocks; console.now < end;) {
        emulator_run(&console, &(EmulatorHost){.serial = hear}, end);
    }
}

void port_lock(const Port *port) {
    (void)port;
}

void port_unlock(const Port *port) {
    (void)port;
}

void port_discard(const Port *port) {
    (void)port;
    taken = heard.size;
}

bool port_write(const Port *port, const void *data, size_t size) {
    (void)port;
    for (const uint8_t *at = data; size--; at++) {
        while (emulator_serial_room(&console) < 2) {
            run(MS_CLOCKS / 10);
        }
        uint8_t byte = *at;
        for (int copies = carry(&to_board, &byte); copies; copies--) {
            emulator_serial_send(&console, &byte, 1);
        }
    }
    return true;
}

int64_t port_deadline(const Port *port) {
    return (int64_t)(console.now / MS_CLOCKS) + port->patience_ms;
}

int port_next_byte(const Port *port, int64_t deadline) {
    (void)port;
    while (taken == heard.size && (int64_t)(console.now / MS_CLOCKS) < deadline) {
        run(MS_CLOCKS / 10);
    }
    return taken < heard.size ? heard.data[taken++] : PORT_SILENT;
}

static void power_up(Direction out, Direction back) {
    static uint8_t cells[1 << 22];
    Bytes ram = file_read(paths[0]), launcher = file_read(paths[1]);
    bytes_add(&ram, launcher.data, launcher.size);
    const EmulatorBoard board = {
        .ram_bytes = RAM_BYTES, .baud = 5000000, .flash = true, .flash_floor = FLOOR};
    emulator_power_up(&console, board, ram.data, ram.size);
    FlashModel *flash = &console.saves.flash;
    flash_model_reset(flash, &flash_chips[CHIP]);
    flash->floor = FLOOR;
    flash->cells = memset(cells, 0xff, sizeof cells);
    flash->erase_clocks = MS_CLOCKS;
    flash->program_clocks = MS_CLOCKS / 100;
    run(MS_CLOCKS);
    to_board = out;
    to_host = back;
    heard.size = taken = 0;
}

static void keep_the_game(void) {
    const Cartridge game = cartridge_parse("game", file_read(paths[3]));
    send_cartridge(&(Port){"line", .patience_ms = PATIENCE_MS}, &game,
                   &(Sending){paths[2], .attempts = 2, .keep = true});
}

static void assert_it_is_kept_and_plays(Direction out, Direction back) {
    power_up(out, back);
    keep_the_game();
    run(100 * MS_CLOCKS);
    bytes_print(&heard, "%s", "");
    assert_contains((char *)heard.data + taken, "the data is whole");
    assert_true(console.boot & SYSTEM_BOOT_LOAD);
    assert_int_equal(console.saves.flash.strays, 0);
}

TEST(a_byte_that_is_lost_doubled_or_changed_costs_only_a_retry) {
    assert_it_is_kept_and_plays((Direction){0}, (Direction){0});
    const long sent = to_board.count, answered = (long)taken;
    assert_it_is_kept_and_plays((Direction){.harm = LOST, sent / 2}, (Direction){0});
    assert_it_is_kept_and_plays((Direction){.harm = DOUBLED, sent - 200}, (Direction){0});
    assert_it_is_kept_and_plays((Direction){CHANGED, sent / 3, .change = 1}, (Direction){0});
    assert_it_is_kept_and_plays((Direction){0}, (Direction){CHANGED, answered / 2, .change = 1});
}

static jmp_buf failed;
static char failure[200];

static void catch_failure(const char *line) {
    snprintf(failure, sizeof failure, "%s", line);
    longjmp(failed, 1);
}

TEST(a_board_that_greets_as_the_first_release_did_is_told_to_be_flashed_again) {
    power_up((Direction){0}, (Direction){0});
    // It is the constant that the ROM's `lui` loads: the last byte of the magic number.
    int patched = 0;
    for (uint32_t *word = (uint32_t *)console.ram; word < (uint32_t *)console.ram + 512; word++) {
        if (*word >> 12 == 0xb2435) {
            *word -= 1 << 24;
            patched++;
        }
    }
    assert_int_equal(patched, 1);
    fail_hook = catch_failure;
    if (!setjmp(failed)) {
        keep_the_game();
    }
    fail_hook = NULL;
    assert_contains(failure, "must be flashed again: run make flash");
    assert_int_equal(console.saves.flash.changes, 0);
}

int main(int argc, char **argv) {
    assert_int_equal(argc, 5);
    paths = argv + 1;
    return run_listed_tests("line", NULL, NULL);
}

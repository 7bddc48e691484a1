// Reads the board's facts from the command line.
#include "run/board.h"

#include "common/fail.h"
#include "frontend/options.h"
#include "frontend/screen.h"
#include "hal/flash.h"

enum { USUAL_BAUD = 1000000, USUAL_DIGITS = 4, USUAL_FLOOR = 0x220000, MHZ = 1000000 };

static uint32_t memory_size(const char *name, uint32_t most) {
    const uint32_t bytes = option_number(name, RAM_BOOT_BYTES, most, most);
    if (bytes & (bytes - 1)) {
        fail("%s must be a power of two, not %u", name, bytes);
    }
    return bytes;
}

static uint32_t flash_chip(void) {
    const char *names[FLASH_CHIPS + 1] = {NULL};
    for (int i = 0; i < FLASH_CHIPS; i++) {
        names[i] = flash_chips[i].name;
    }
    return option_choice("FLASH_CHIP", names);
}

EmulatorBoard board_from_options(void) {
    return (EmulatorBoard){
        .ram_bytes = memory_size("RAM_BYTES", RAM_BYTES),
        .cache_bytes = option_number("CACHE_BYTES", 0, CACHE_MOST_BYTES, 0),
        .cellular = option_flag("CELLULAR"),
        .baud = option_number("BAUD", 1, SYSTEM_CLOCK_HZ, USUAL_BAUD),
        .mode = option_choice("VIDEO", VIDEO_MODE_NAMES),
        .pixel_hz = option_number("PIXEL_HZ", 20 * MHZ, 120 * MHZ, 0),
        .eight_bit = option_choice("COLOUR_BITS", (const char *[]){"12", "8", NULL}) == 1,
        .flash = option_number("SAVES", 0, 1, 1),
        .slow_flash = option_flag("SLOW_FLASH"),
        .flash_chip = flash_chip(),
        .flash_floor = option_number("FLASH_FLOOR", 0, FLASH_MOST_BYTES, USUAL_FLOOR),
        .eeprom = option_flag("EEPROM"),
        .codec = option_flag("CODEC"),
    };
}

Lamps board_lamps(EmulatorPanel panel) {
    const int fitted = (int)option_number("DIGITS", 0, LAMP_DIGITS, USUAL_DIGITS);
    Lamps lamps = {.leds = panel.leds};
    for (int n = 0; n < LAMP_DIGITS; n++) {
        const bool lit = n < fitted && panel.lit >> n & 1;
        lamps.digits[LAMP_DIGITS - 1 - n] =
            lit ? "0123456789abcdef"[panel.digits >> 4 * n & 15] : ' ';
    }
    return lamps;
}

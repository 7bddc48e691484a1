// Vbench CHIP FLOOR [LIBRARY]: runs a board's synthesised netlist from power-up, with its flash,
// which holds that file from the floor up, and with nothing plugged in but a monitor. It prints the
// hash of the first picture that is not black, as `make sim HASHES=` does for frame 0.
#include "Vbench.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
#include <zlib.h>

extern "C" {
#include "model/flash.h"
#include "sim/devices/monitor.h"

// A RAM chip starts with junk, and has no fault.
int ram_chip_halfword(int index) {
    return index * 40503;
}
int ram_chip_stuck_data() {
    return 0;
}
int ram_chip_stuck_address() {
    return 0;
}
}

namespace {

constexpr long CLOCKS_IN_RESET = 1000;
constexpr int BITS_PER_SYMBOL = 10;
constexpr long MOST_CLOCKS = 50'000'000;

Monitor monitor;
FlashModel flash;

void fit_flash(const char *name, uint32_t floor, const char *path) {
    const FlashChip *chip = flash_chips;
    while (strcmp(chip->name, name) != 0) {
        chip++;
    }
    static std::vector<uint8_t> cells(chip->bytes, 0xff);
    flash_model_reset(&flash, chip);
    flash.floor = floor;
    flash.cells = cells.data();
    flash.wired_straight = path != nullptr;
    if (FILE *file = path ? fopen(path, "rb") : nullptr) {
        (void)!fread(&cells[floor], 1, cells.size() - floor, file);
    }
}

bool shows_something() {
    const uint16_t *pixels = &monitor.picture[0][0];
    return std::any_of(pixels, pixels + MONITOR_WIDTH * MONITOR_HEIGHT, [](int p) { return p; });
}

} // namespace

int main(int, char **argv) {
    fit_flash(argv[1], atoi(argv[2]), argv[3]);
    Vbench bench;
    bench.locked_i = bench.ps2_clock_i = bench.ps2_data_i = bench.uart_rx_i = 1;
    bench.flash_data_i = 1;
    bench.pad_data_i = bench.i2c_data_i = 0b11;
    bench.eval();
    monitor_start(&monitor, MONITOR_640X480, bench.pixel_hz_o);

    uint32_t pixel_phase = 0;
    for (long clock = 0; clock < MOST_CLOCKS && !monitor.fault.text[0]; clock++) {
        bench.clk_i = 1;
        bench.clk_pix_i = 0;
        bench.eval();
        bench.clk_i = 0;
        bench.flash_data_i = flash_model_pins(&flash, bench.flash_select_n_o, bench.flash_clock_o,
                                              bench.flash_data_o, clock);
        pixel_phase += bench.pixel_hz_o;
        if (pixel_phase >= bench.system_hz_o) {
            pixel_phase -= bench.system_hz_o;
            bench.clk_pix_i = 1;
            if (clock > CLOCKS_IN_RESET &&
                monitor_clock(&monitor, bench.rgb_o, bench.hsync_o, bench.vsync_o) &&
                shows_something()) {
                printf("0 %08lx\n", crc32(0, (Bytef *)monitor.picture, sizeof monitor.picture));
                return 0;
            }
            for (int bit = 0; bench.digital_o && bit < BITS_PER_SYMBOL - 1; bit++) {
                bench.clk_fast_i = bit % 2 == 0;
                bench.eval();
            }
            bench.clk_fast_i = 0;
        }
        bench.eval();
    }
    fprintf(stderr, "the netlist showed no picture. %s\n", monitor.fault.text);
    return 1;
}

// Runs a board's synthesised netlist from power-up, with nothing plugged in but a monitor, and
// prints the hash of the first picture that is not black, as `make sim HASHES=` does for frame 0.
#include "Vbench.h"

#include <algorithm>
#include <cstdio>
#include <zlib.h>

extern "C" {
#include "sim/devices/monitor.h"
}

namespace {

constexpr long CLOCKS_IN_RESET = 1000;
constexpr int BITS_PER_SYMBOL = 10;
constexpr long MOST_CLOCKS = 20'000'000;

Monitor monitor;

bool shows_something() {
    const uint16_t *pixels = &monitor.picture[0][0];
    return std::any_of(pixels, pixels + MONITOR_WIDTH * MONITOR_HEIGHT, [](int p) { return p; });
}

} // namespace

int main() {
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

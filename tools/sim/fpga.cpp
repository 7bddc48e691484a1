// The shell round Verilator's model. Almost all of a simulation's time is spent under fpga_run().
#include "Vbench__Syms.h"
#include "verilated_dpi.h"
#if VM_TRACE
#include "verilated_vcd_c.h"
#endif

// The model's every-clock code. Most of it is devices that find, under an `if`, that they have
// nothing to do; told so, the compiler lays the idle path out straight, which is a tenth faster.
#define if(...) if (__builtin_expect(!!(__VA_ARGS__), 0))
#include "fast.inc"
#undef if

extern "C" {
#include "sim/fpga.h"
}

namespace {

constexpr int RANDOM_STATE = 2;
constexpr int BITS_PER_SYMBOL = 10;

VerilatedContext *context;
Vbench *bench;
Vbench___024root *pins; // the ports themselves; `bench` has only references to them
uint64_t clocks;
uint32_t pixel_phase; // gains the pixel rate each system clock, and loses the system's each pixel

#if VM_TRACE
constexpr uint64_t PICOSECONDS_PER_CLOCK = 1000000000000 / SYSTEM_CLOCK_HZ;
VerilatedVcdC *wave;
uint64_t wave_begin, wave_end, wave_time;

// Edges are drawn in their true order, spread over the system clock's period.
void record() {
    if (clocks >= wave_begin && clocks < wave_end) {
        uint64_t half =
            clocks * PICOSECONDS_PER_CLOCK + (pins->clk_i ? 0 : PICOSECONDS_PER_CLOCK / 2);
        wave_time = std::max(half, wave_time + PICOSECONDS_PER_CLOCK / 32);
        wave->dump(wave_time);
    }
}
#else
void record() {}
#endif

void evaluate() {
    bench->eval();
    record();
}

void drive(const FpgaInputs *inputs) {
    pins->locked_i = inputs->locked;
    pins->reset_i = inputs->reset;
    pins->ps2_clock_i = inputs->ps2_clock;
    pins->ps2_data_i = inputs->ps2_data;
    pins->uart_rx_i = inputs->uart_rx;
    pins->flash_data_i = inputs->flash_data;
    pins->pad_data_i = inputs->pad_data;
    pins->buttons_i = inputs->buttons;
    pins->i2c_data_i = inputs->i2c_data;
}

void observe(FpgaOutputs *outputs) {
    outputs->pad_latch = pins->pad_latch_o;
    outputs->pad_clock = pins->pad_clock_o;
    outputs->uart_tx = pins->uart_tx_o;
    outputs->flash_select_n = pins->flash_select_n_o;
    outputs->flash_clock = pins->flash_clock_o;
    outputs->flash_data = pins->flash_data_o;
    outputs->i2c_clock = pins->i2c_clock_o;
    outputs->i2c_data = pins->i2c_data_o;
    outputs->digit_on = pins->digit_on_o;
    outputs->segments = pins->segments_o;
    outputs->leds = pins->leds_o;
}

// The outputs whose devices must see every change, on the clock.
inline unsigned wires() {
    return pins->pad_latch_o | pins->pad_clock_o << 1 | pins->uart_tx_o << 2 |
           pins->flash_select_n_o << 3 | pins->flash_clock_o << 4 | pins->flash_data_o << 5 |
           pins->i2c_clock_o << 6 | pins->i2c_data_o << 8;
}

// Leaves the pixel clock low, for the next evaluation to see.
bool clock_pixel(Monitor *monitor) {
    bool complete = monitor && monitor_clock(monitor, pins->rgb_o, pins->hsync_o, pins->vsync_o);
    pins->clk_pix_i = 1;
    for (int bit = 0; pins->digital_o && bit < BITS_PER_SYMBOL - 1; bit++) {
        pins->clk_fast_i = bit % 2 == 0;
        evaluate();
    }
    pins->clk_fast_i = 0;
    evaluate();
    pins->clk_pix_i = 0;
    return complete;
}

// The pixel clock rises as the system clock falls, so that 640x480 costs no extra evaluation.
bool clock_system(Monitor *monitor) {
    bool complete = false;
    pins->clk_i = 1;
    evaluate();
    pins->clk_i = 0;
    pixel_phase += pins->pixel_hz_o;
    if (pixel_phase < pins->system_hz_o) {
        evaluate();
    }
    while (pixel_phase >= pins->system_hz_o) {
        pixel_phase -= pins->system_hz_o;
        complete |= clock_pixel(monitor);
        if (pixel_phase >= pins->system_hz_o) {
            evaluate();
        }
    }
    clocks++;
    return complete;
}

} // namespace

FpgaFacts fpga_power_up(int seed, const FpgaInputs *inputs) {
    context = new VerilatedContext;
    context->randReset(seed ? RANDOM_STATE : 0);
    context->randSeed(seed ? seed : 1);
    context->traceEverOn(VM_TRACE);
    bench = new Vbench(context);
    pins = bench->rootp;
    pins->clk_i = pins->clk_pix_i = pins->clk_fast_i = 0;
    drive(inputs);
    bench->eval();
    return {pins->system_hz_o, pins->pixel_hz_o, pins->baud_o, pins->scanned_o != 0};
}

bool fpga_run(uint64_t until, const FpgaInputs *inputs, FpgaOutputs *outputs,
              FpgaFastDevices fast) {
    drive(inputs);
    const unsigned before = wires();
    bool complete;
    do {
        complete = clock_system(fast.monitor);
        if (fast.jack) {
            jack_clock(fast.jack, pins->audio_o);
        }
        if (fast.codec) {
            wm8731_stream(fast.codec, pins->codec_o, clocks_in_ns(clocks));
        }
    } while (clocks < until && !complete && wires() == before);
    observe(outputs);
    return complete;
}

uint64_t fpga_clocks() {
    return clocks;
}

#if VM_TRACE
bool fpga_record(const char *path, uint64_t first_clock, uint64_t count) {
    constexpr int ALL_LEVELS = 99;
    wave = new VerilatedVcdC;
    wave_begin = first_clock;
    wave_end = first_clock + count;
    bench->trace(wave, ALL_LEVELS);
    wave->open(path);
    return wave->isOpen();
}

void fpga_power_down() {
    if (wave) {
        wave->close();
    }
}
#else
bool fpga_record(const char *, uint64_t, uint64_t) {
    return false;
}

void fpga_power_down() {}
#endif

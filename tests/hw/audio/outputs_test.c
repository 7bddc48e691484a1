// The three sound outputs at their pins, through models of what boards put after them.

#include "bench.h"
#include "hal/audio.h"
#include "hal/codec.h"
#include "sim/devices/jack.h"
#include "sim/devices/wm8731.h"
#include "sound/measure.h"
#include "support/random.h"
#include "support/test.h"

enum { PWM, DAC, LEFT, RIGHT, OUTPUTS };
enum { SETTLE = 24, MOST_SAMPLES = 512 };

static Jack jacks[2];
static Wm8731 codec;
static bool codec_fitted, wire;
static Nanoseconds now;
static unsigned pwm_edges;
static int16_t heard[OUTPUTS][MOST_SAMPLES];

static void clock_once(BenchIn in) {
    static bool pwm;
    BenchOut out = bench_clock(in);
    pwm_edges += out.pwm != pwm;
    pwm = out.pwm;
    jack_clock(&jacks[PWM], out.pwm ? JACK_FULL_LEVEL : 0);
    jack_clock(&jacks[DAC], out.code);
    now += (Nanoseconds)(NANOSECONDS_PER_SECOND / SYSTEM_CLOCK_HZ);
    wm8731_stream(&codec, out.i2s, now);
}

// The drivers run against the bench, with the codec on their I2C pins.
void reg_write(uint32_t address, uint32_t value) {
    clock_once((BenchIn){.write = true, .address = address, .value = value});
    if (address != PINS_OUT)
        return;
    wire = value & PINS_OUT_CODEC_SDA;
    if (codec_fitted)
        wire &= wm8731_control(&codec, value & PINS_OUT_CODEC_SCL, wire, now);
}

uint32_t reg_read(uint32_t address) {
    clock_once((BenchIn){.read = true, .address = address});
    return address == PINS_IN && wire ? PINS_IN_CODEC_SDA : 0;
}

static void hear(size_t index, BenchIn in) {
    for (int clock = 0; clock < AUDIO_SAMPLE_CLOCKS; clock++)
        clock_once(in);
    heard[PWM][index] = jack_sample(&jacks[PWM]);
    heard[DAC][index] = jack_sample(&jacks[DAC]);
    heard[LEFT][index] = wm8731_sample(&codec, 0);
    heard[RIGHT][index] = wm8731_sample(&codec, 1);
}

static void listen(size_t samples, BenchIn in) {
    for (int i = 0; i < SETTLE; i++)
        hear(0, in);
    for (size_t i = 0; i < samples; i++)
        hear(i, in);
    assert_string_equal(codec.fault.text, "");
}

static BenchIn steady(int sample) {
    return (BenchIn){.inject = true, .injected = (int16_t)sample};
}

static int power_up(void **state) {
    (void)state;
    bench_power_up(7);
    wm8731_reset(&codec);
    clock_once((BenchIn){.rst = true});
    return 0;
}

static void the_codec_is_silent_until_it_answers_and_is_then_set_up_once(void **state) {
    (void)state;
    codec_start();
    listen(1, steady(1234));
    assert_int_equal(heard[LEFT][0], 0);

    codec_fitted = true;
    codec_start();
    unsigned writes = codec.writes;
    codec_start();
    listen(1, steady(1234));
    assert_int_equal(heard[LEFT][0], 1234);
    assert_int_equal(codec.writes, writes);
}

static void the_codec_gets_every_sample_exactly_in_both_channels(void **state) {
    (void)state;
    // Whatever the phase between us and the frame, a sample is through within three of them.
    for (int i = 0; i < 60; i++) {
        BenchIn in = steady((int16_t)random_word());
        for (int frame = 0; frame < 3; frame++)
            hear(0, in);
        assert_int_equal(heard[LEFT][0], in.injected);
        assert_int_equal(heard[RIGHT][0], in.injected);
    }
    assert_string_equal(codec.fault.text, "");
}

static void the_analogue_outputs_average_to_the_sample_from_end_to_end_of_its_range(void **state) {
    (void)state;
    static const int levels[] = {INT16_MIN, -32000, -12345, -40,   0,
                                 7,         300,    21845,  32500, INT16_MAX};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        listen(128, steady(levels[i]));
        for (int output = PWM; output <= DAC; output++) {
            assert_true(fabs(mean_of(heard[output], 128) - levels[i]) < 3);
            assert_true(loudness_of(heard[output], 128) < 16); // 66 dB below full scale
        }
    }
}

static void the_pulse_output_has_two_edges_a_period_whatever_the_level(void **state) {
    (void)state;
    for (int level = -30000; level <= 30000; level += 7500) {
        listen(0, steady(level));
        pwm_edges = 0;
        listen(0, steady(level));
        assert_int_equal(pwm_edges, SETTLE * AUDIO_SAMPLE_CLOCKS / 128 * 2);
    }
}

static void a_note_comes_out_of_each_within_5_cents(void **state) {
    (void)state;
    static const double notes[] = {440, 1318.51, 4186.01};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        audio_pitch(5, AUDIO_STEP(notes[i]));
        audio_tone(5, TO_FIELD(AUDIO_TONE_WAVE, AUDIO_WAVE_TRIANGLE) | 20);
        listen(MOST_SAMPLES, (BenchIn){0});
        for (int output = 0; output < OUTPUTS; output++)
            assert_true(cents_apart(hertz_of(heard[output], MOST_SAMPLES), notes[i]) < 5);
    }
}

// A resistor ladder glitches at each change, and its pins are slow.
static void the_dac_holds_each_code_for_16_clocks(void **state) {
    (void)state;
    enum { HOLD = 16 };
    int shortest = AUDIO_SAMPLE_CLOCKS, changed_at = 0;
    uint8_t code = bench_clock(steady(0)).code;
    for (int clock = 1; clock < 4 * AUDIO_SAMPLE_CLOCKS; clock++) {
        uint8_t next = bench_clock(steady((int16_t)random_word())).code;
        if (next == code)
            continue;
        if (changed_at && clock - changed_at < shortest)
            shortest = clock - changed_at;
        changed_at = clock;
        code = next;
    }
    assert_int_equal(shortest, HOLD);
}

static void the_analogue_outputs_lose_no_bit_of_a_steady_sample(void **state) {
    (void)state;
    enum { LEVELS = 65536, DAC_CODES = 16 }; // in that many clocks, every remainder comes round
    for (int i = 0; i < 12; i++) {
        BenchIn in = steady((int16_t)random_word());
        int height = in.injected - INT16_MIN, highs = 0, codes = 0;
        for (int clock = -AUDIO_SAMPLE_CLOCKS; clock < LEVELS; clock++) {
            BenchOut out = bench_clock(in);
            highs += clock >= 0 && out.pwm;
            codes += clock >= 0 ? out.code : 0;
        }
        assert_int_equal(highs, height);
        assert_int_equal(codes / DAC_CODES, height - height / DAC_CODES);
    }
}

static void the_pins_do_the_same_after_reset_from_any_power_up_state(void **state) {
    (void)state;
    static BenchOut first[2 * AUDIO_SAMPLE_CLOCKS];
    for (int seed = 1; seed <= 16; seed++) {
        bench_power_up(seed);
        bench_clock((BenchIn){.rst = true});
        for (size_t clock = 0; clock < sizeof first / sizeof *first; clock++) {
            BenchOut out = bench_clock(steady(-12345));
            if (seed == 1)
                first[clock] = out;
            assert_int_equal(out.pwm, first[clock].pwm);
            assert_int_equal(out.code, first[clock].code);
            assert_int_equal(out.i2s, first[clock].i2s);
        }
    }
}

int main(void) {
    // In this order: the first sets the codec up.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_codec_is_silent_until_it_answers_and_is_then_set_up_once),
        cmocka_unit_test(the_codec_gets_every_sample_exactly_in_both_channels),
        cmocka_unit_test(the_analogue_outputs_average_to_the_sample_from_end_to_end_of_its_range),
        cmocka_unit_test(the_pulse_output_has_two_edges_a_period_whatever_the_level),
        cmocka_unit_test(a_note_comes_out_of_each_within_5_cents),
        cmocka_unit_test(the_dac_holds_each_code_for_16_clocks),
        cmocka_unit_test(the_analogue_outputs_lose_no_bit_of_a_steady_sample),
        cmocka_unit_test(the_pins_do_the_same_after_reset_from_any_power_up_state),
    };
    return cmocka_run_group_tests_name("sound outputs", tests, power_up, NULL);
}

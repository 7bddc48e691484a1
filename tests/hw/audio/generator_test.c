// The sound generator's RTL against its model, from random power-up state.

#include "bench.h"
#include "hal/reg.h"
#include "sound/measure.h"
#include "support/random.h"
#include "support/test.h"

enum { TURN = AUDIO_SAMPLE_CLOCKS / AUDIO_VOICES, CLEAR_CLOCKS = 32, BLOCK_BYTES = 0x100 };
enum { LOUDEST = AUDIO_TONE_VOLUME, SQUARE = 7 << AUDIO_TONE_DUTY_LSB };

// The last clock of a voice's turn on which a write to PITCH is in time; TONE has one more.
enum { PITCH_DEADLINE = 59, QUEUE_TURN = AUDIO_SAMPLE_CLOCKS - TURN };

typedef BenchIn Traffic(unsigned clock);

static AudioModel model;
static int16_t finished; // the model's last sample, which the RTL puts out one turn into the next
static int16_t shown;
static unsigned samples_run;

static void reset(void) {
    bench_clock((BenchIn){.rst = true});
    audio_model_reset(&model);
    finished = shown = 0;
    samples_run = 0;
}

static unsigned deadline(uint32_t address) {
    return address / AUDIO_STRIDE % AUDIO_VOICES * TURN + PITCH_DEADLINE + address / 4 % 2;
}

// Runs both for one sample, and compares them on every clock.
static int16_t run_sample(Traffic *traffic) {
    static BenchIn late[AUDIO_SAMPLE_CLOCKS];
    size_t late_count = 0;
    for (unsigned clock = 0; clock < AUDIO_SAMPLE_CLOCKS; clock++) {
        bool clearing = samples_run == 0 && clock < CLEAR_CLOCKS;
        BenchIn in = traffic(clock);
        bool is_queue = in.address == SAMPLES_QUEUE;
        unsigned answer = is_queue ? model.waiting : 0;
        if (clock == QUEUE_TURN)
            audio_model_turn_queue(&model);
        if (in.write && !clearing && (is_queue || clock <= deadline(in.address)))
            audio_model_write(&model, in.address, in.value);
        else if (in.write && !clearing)
            late[late_count++] = in;
        if (clock == TURN - 1)
            shown = finished;
        BenchOut out = bench_clock(in);
        assert_int_equal(out.sample, shown);
        assert_int_equal(out.answer, answer);
    }
    finished = audio_model_mix(&model);
    for (size_t i = 0; i < late_count; i++)
        audio_model_write(&model, late[i].address, late[i].value);
    samples_run++;
    return shown;
}

static uint32_t random_register(void) {
    return random_below(4) ? AUDIO_BASE + 4 * random_below(BLOCK_BYTES / 4) : SAMPLES_QUEUE;
}

// Half of the volumes are low, so that the sum is seldom clipped.
static BenchIn random_write(uint32_t address) {
    uint32_t value = random_word() & (random_below(2) ? ~0u : ~0x38u);
    return (BenchIn){.write = true, .address = address, .value = value};
}

// The other lines of the bus mean nothing while `write` is low.
static BenchIn no_writes(unsigned clock) {
    return (BenchIn){.read = clock & 1, .address = random_register(), .value = random_word()};
}

static BenchIn rare_writes(unsigned clock) {
    return random_below(700) ? no_writes(clock) : random_write(random_register());
}

static BenchIn constant_writes(unsigned clock) {
    (void)clock;
    return random_write(random_register());
}

static BenchIn writes_to_the_voice_being_read(unsigned clock) {
    uint32_t address = AUDIO_BASE + clock / TURN * AUDIO_STRIDE + 4 * random_below(2);
    return random_below(4) ? random_write(address) : no_writes(clock);
}

static BenchIn writes_to_other_blocks(unsigned clock) {
    uint32_t address = REG_BASE + 4 * random_below(REG_WINDOW_BYTES / 4);
    bool is_ours = address - AUDIO_BASE < BLOCK_BYTES || address == SAMPLES_QUEUE;
    return is_ours ? no_writes(clock) : random_write(address);
}

// Returns the loudest sample.
static int run(Traffic *traffic, int samples) {
    int loudest = 0;
    while (samples--)
        loudest = (int)fmax(loudest, fabs((double)run_sample(traffic)));
    return loudest;
}

static int power_up(void **state) {
    (void)state;
    bench_power_up(1 + random_below(1 << 30));
    reset();
    return 0;
}

static void it_is_silent_after_one_clock_of_reset_from_any_state(void **state) {
    for (int i = 0; i < 40; i++) {
        power_up(state);
        assert_int_equal(run(no_writes, 3), 0);
        assert_true(run(constant_writes, 3) > 0);
        for (int clocks = random_below(AUDIO_SAMPLE_CLOCKS); clocks--;)
            bench_clock(constant_writes(0));
        reset();
        assert_int_equal(run(no_writes, 3), 0);
    }
}

static void it_matches_the_model_under_random_writes(void **state) {
    (void)state;
    assert_true(run(rare_writes, 3000) > 0);
}

static void it_matches_the_model_under_a_write_on_every_clock(void **state) {
    for (int i = 0; i < 20; i++) {
        power_up(state);
        assert_true(run(constant_writes, 15) > 0);
    }
}

static void a_register_may_be_written_as_it_is_read(void **state) {
    (void)state;
    assert_true(run(writes_to_the_voice_being_read, 300) > 0);
}

static void writes_to_other_blocks_are_ignored(void **state) {
    (void)state;
    assert_int_equal(run(writes_to_other_blocks, 50), 0);
}

// Sets the pitches at the end of one sample, so that all voices start in step.
static BenchIn unison_at_full_volume(unsigned clock) {
    bool pitch = samples_run == 1;
    return (BenchIn){.write = clock % TURN == TURN - 1 && samples_run < 2,
                     .address = (pitch ? AUDIO_PITCH : AUDIO_TONE) + clock / TURN * AUDIO_STRIDE,
                     .value = pitch ? (1 << AUDIO_PHASE_BITS) / 64 : SQUARE | LOUDEST};
}

static void sixteen_voices_at_full_volume_clip_and_do_not_wrap(void **state) {
    (void)state;
    run(unison_at_full_volume, 3);
    for (int step = 1; step <= 128; step++)
        assert_int_equal(run_sample(no_writes), step % 64 < 32 ? INT16_MAX : INT16_MIN);
}

static BenchIn push(int sample) {
    return (BenchIn){.write = true, .address = SAMPLES_QUEUE, .value = (uint32_t)sample};
}

static BenchIn three_samples(unsigned clock) {
    static const int16_t samples[] = {1000, -3000, 500};
    return clock - CLEAR_CLOCKS < 3 ? push(samples[clock - CLEAR_CLOCKS]) : no_writes(clock);
}

static void samples_play_with_their_means_between_and_the_last_stays(void **state) {
    (void)state;
    static const int16_t heard[] = {0, 500, 1000, -1000, -3000, -1250, 500, 500, 500, 500};
    run_sample(three_samples);
    for (size_t i = 0; i < sizeof heard / sizeof *heard; i++)
        assert_int_equal(run_sample(no_writes), heard[i]);
}

static BenchIn flood(unsigned clock) {
    return random_below(8) ? push((int)random_word()) : no_writes(clock);
}

static void a_full_queue_drops_writes_and_loses_nothing_that_it_holds(void **state) {
    (void)state;
    run(flood, 20);
    assert_int_equal(model.waiting, SAMPLES_ROOM);
    assert_true(run(no_writes, 2 * SAMPLES_ROOM + 4) > 0);
    assert_int_equal(model.waiting, 0);
}

static BenchIn pushes_at_the_queues_turn(unsigned clock) {
    bool near = clock - (QUEUE_TURN - 2) < 4;
    return near && random_below(10) == 0 ? push((int)random_word()) : no_writes(clock);
}

static void an_empty_queue_may_be_written_as_it_is_read(void **state) {
    (void)state;
    assert_true(run(pushes_at_the_queues_turn, 400) > 0);
}

static BenchIn lowest_samples(unsigned clock) {
    return clock == TURN ? push(INT16_MIN) : unison_at_full_volume(clock);
}

static void the_lowest_sample_under_sixteen_voices_does_not_wrap(void **state) {
    (void)state;
    run(lowest_samples, 3);
    for (int step = 1; step <= 64; step++)
        assert_int_equal(run_sample(no_writes), step % 64 < 32 ? INT16_MAX : INT16_MIN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_silent_after_one_clock_of_reset_from_any_state),
        cmocka_unit_test_setup(it_matches_the_model_under_random_writes, power_up),
        cmocka_unit_test(it_matches_the_model_under_a_write_on_every_clock),
        cmocka_unit_test_setup(a_register_may_be_written_as_it_is_read, power_up),
        cmocka_unit_test_setup(writes_to_other_blocks_are_ignored, power_up),
        cmocka_unit_test_setup(sixteen_voices_at_full_volume_clip_and_do_not_wrap, power_up),
        cmocka_unit_test_setup(samples_play_with_their_means_between_and_the_last_stays, power_up),
        cmocka_unit_test_setup(a_full_queue_drops_writes_and_loses_nothing_that_it_holds, power_up),
        cmocka_unit_test_setup(an_empty_queue_may_be_written_as_it_is_read, power_up),
        cmocka_unit_test_setup(the_lowest_sample_under_sixteen_voices_does_not_wrap, power_up),
    };
    return cmocka_run_group_tests_name("sound generator", tests, NULL, NULL);
}

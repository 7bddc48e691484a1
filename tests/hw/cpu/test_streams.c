// test_streams INSTRUCTIONS SWEEPS: random programs, on the core and on an independent CPU.
#include <stdlib.h>

#include "encode.h"
#include "lockstep.h"
#include "stream.h"
#include "support/test.h"

enum { LONG_STREAM = 5000, LONG_LAPS = 10, SHORT_STREAM = 200, SHORT_LAPS = 2 };

static Program program;
static Reference reference;
static Harness harness;
static size_t instructions_wanted, sweeps_wanted;

static void prepare(uint32_t seed, unsigned instructions, unsigned laps) {
    dut_power_up(seed);
    stream_generate(&program, seed, instructions, laps);
    reference_run(&reference, &program);
    assert_true(reference.exited);
}

static void run(uint32_t seed, Disturbance disturbance) {
    if (!lockstep(&harness, &program, &reference, disturbance)) {
        fail_msg("seed %u", seed);
    }
}

static void random_streams_match_the_reference_after_every_instruction(void **state) {
    (void)state;
    static const uint32_t spacings[] = {0, 0, 1000, 70};
    size_t instructions = 0;
    for (uint32_t seed = 1; instructions < instructions_wanted; seed++) {
        prepare(seed, LONG_STREAM, LONG_LAPS);
        run(seed, (Disturbance){.interrupt_spacing = spacings[seed % 4]});
        instructions += reference.count;
    }
    print_message("%zu instructions\n", instructions);
}

static bool runs(uint32_t mask, uint32_t match) {
    for (size_t i = 0; i < reference.count; i++) {
        if ((reference.steps[i].insn & mask) == match) {
            return true;
        }
    }
    return false;
}

// Finds the next short program that runs every kind of instruction, and returns its length in
// clocks.
static uint64_t prepare_sweep(uint32_t *seed) {
    enum { OPCODE = 0x7f, MULDIV = 0xfe00407f, MULTIPLY = 0x02000033, DIVIDE = 0x02004033 };
    do {
        prepare(++*seed, SHORT_STREAM, SHORT_LAPS);
    } while (!(runs(OPCODE, OPCODE_LOAD) && runs(OPCODE, OPCODE_STORE) &&
               runs(OPCODE, OPCODE_JAL) && runs(OPCODE, OPCODE_JALR) && runs(MULDIV, MULTIPLY) &&
               runs(MULDIV, DIVIDE) && runs(0x307f, 0x1000 | OPCODE_SYSTEM) &&
               runs(UINT32_MAX, INSN_WFI)));
    run(*seed, (Disturbance){0});
    return harness.clocks;
}

static void an_interrupt_on_any_clock_changes_no_result(void **state) {
    (void)state;
    uint32_t seed = 0;
    for (size_t sweep = 0; sweep < sweeps_wanted; sweep++) {
        for (uint64_t clock = prepare_sweep(&seed); clock > 0; clock--) {
            run(seed, (Disturbance){.interrupt_clock = clock});
        }
    }
}

// Each run begins with one clock of reset, which falls wherever the run before it stopped.
static void a_reset_on_any_clock_starts_afresh(void **state) {
    (void)state;
    uint32_t seed = 0;
    for (size_t sweep = 0; sweep < sweeps_wanted; sweep++) {
        for (uint64_t clock = prepare_sweep(&seed); clock > 0; clock--) {
            run(seed, (Disturbance){.last_clock = clock});
            run(seed, (Disturbance){0});
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    instructions_wanted = strtoul(argv[1], NULL, 10);
    sweeps_wanted = strtoul(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_streams_match_the_reference_after_every_instruction),
        cmocka_unit_test(an_interrupt_on_any_clock_changes_no_result),
        cmocka_unit_test(a_reset_on_any_clock_starts_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

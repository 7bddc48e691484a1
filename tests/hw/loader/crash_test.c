// What a crash leaves on the UART and on the screen, and the C run-time around a program.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"

enum { CELL = 16, TOP = 3 * CELL, LEFT = CELL, COLUMNS = 38, INK = 0xfff, REPORT_ENDS = MS / 2 };

// Gives the patient a command, and returns all that it says up to the end of the report.
static const char *crash_by(const char *command) {
    bench_start();
    say(format("%s\n", command));
    await("crash: ");
    run(REPORT_ENDS);
    char *text = (char *)bench.heard.data;
    for (size_t i = 0; i < bench.heard.size; i++) {
        text[i] = text[i] ? text[i] : '?';
    }
    return text;
}

static void assert_says(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("expected '%s' in: %s", part, text);
    }
}

// A command first says where the function that will crash begins.
static void assert_in_that_function(const char *text, const char *label) {
    enum { LONGEST_FUNCTION = 96 };
    unsigned function, address;
    assert_int_equal(sscanf(text, "%x", &function), 1);
    assert_says(text, label);
    assert_int_equal(sscanf(strstr(text, label) + strlen(label), "%x", &address), 1);
    assert_in_range(address, function, function + LONGEST_FUNCTION);
}

// The 3x5 shape in a cell of the screen, as five octal digits.
static unsigned shape_at(int column, int row) {
    static const int lines[] = {0, 2, 6, 8, 12};
    unsigned shape = 0;
    for (int i = 0; i < 15; i++) {
        int x = LEFT + column * CELL + i % 3 * 4, y = TOP + 2 * row * CELL + lines[i / 3];
        shape = shape << 1 | (bench.monitor.picture[y][x] == INK);
    }
    return shape;
}

// The screen is the same text as the UART's if letters and shapes pair off one to one.
static void assert_screen_shows(const char *text) {
    await_picture();
    unsigned shapes[128] = {['C'] = 034443, ['0'] = 075557, ['X'] = 055255};
    for (int row = 0, column = 0; *text; text++) {
        int letter = isspace(*text) ? ' ' : toupper(*text);
        unsigned shape = shape_at(column, row);
        assert_int_equal(shape == 0, letter == ' ');
        for (int other = '!'; other < 128 && shape; other++) {
            assert_true(!shapes[other] || (shapes[other] == shape) == (other == letter));
        }
        shapes[letter] = shape;
        if (++column == COLUMNS || *text == '\n') {
            column = 0;
            row++;
        }
    }
}

TEST(each_trap_is_reported_with_its_cause_and_address) {
    static const char *const cases[][3] = {
        {"illegal", "crash: illegal instruction at", "mcause 2,"},
        {"ebreak", "crash: breakpoint at", "mcause 3,"},
        {"ecall", "crash: trap at", "mcause 11,"},
        {"misaligned", "crash: misaligned load at", "mcause 4, mtval 0x1001\n"},
        {"unmapped", "crash: bad load at", "mcause 5, mtval 0xdeadbee0\n"},
        {"null store", "crash: bad store at", "mcause 7, mtval 0x8\n"},
        {"no stack", "crash: misaligned store at", "mcause 6, mtval 0x3\n"},
        {"no stack in a handler", "crash: misaligned store at", "mcause 6, mtval 0x3\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *report = crash_by(cases[i][0]);
        assert_says(report, cases[i][1]);
        assert_says(report, cases[i][2]);
        assert_in_that_function(report, " at ");
    }
}

TEST(a_call_through_a_null_pointer_is_a_crash_and_not_a_restart) {
    const char *report = crash_by("null call");
    assert_says(report, "crash: bad jump at 0x0\n");
    assert_in_that_function(report, "\nra ");
}

TEST(a_trap_does_not_blame_a_stack_that_is_within_its_room) {
    assert_null(strstr(crash_by("unmapped"), "stack"));
}

TEST(abort_is_reported_with_its_caller) {
    assert_in_that_function(crash_by("abort"), "crash: abort at ");
}

TEST(a_failed_assert_shows_its_place_and_its_text_on_both) {
    const char *report = crash_by("assert");
    assert_in_that_function(report, "crash: assert failed at ");
    assert_says(report, "programs/patient.c:");
    assert_says(report, ": zeroed[0] == 1 && !small_zero\n");
    assert_screen_shows(strstr(report, "\ncrash"));
}

TEST(a_crash_is_shown_even_if_the_program_has_destroyed_itself) {
    assert_says(crash_by("recurse"), "\nstack overflow\ncrash: ");
    assert_screen_shows(strstr(crash_by("wipe"), "\ncrash"));
}

TEST(a_crash_silences_the_sound_and_replaces_any_picture) {
    const char *report = crash_by("vandal");
    assert_screen_shows(strstr(report, "\ncrash"));
    for (int i = 0; i < 20; i++, run(AUDIO_SAMPLE_CLOCKS)) {
        assert_int_equal(bench.out.sample, 0);
    }
    for (int x = 0; x < MONITOR_WIDTH; x++) {
        assert_int_equal(bench.monitor.picture[MONITOR_HEIGHT * 3 / 4][x],
                         bench.monitor.picture[0][0]);
    }
}

TEST(printf_errno_malloc_stdin_and_interrupts_work_and_work_again_after_a_reset) {
    put_program(BENCH_PROGRAMS "/runtime.bin");
    for (int round = 0; round < 2; round++) {
        await("number? ");
        say("-21\n");
        await("number? twice that is -42, and a third is -7.00\nall is well\n");
        press_reset();
    }
}

int main(void) {
    return run_listed_tests("crash", bench_set_up, NULL);
}

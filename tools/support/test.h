// cmocka, with tests that list themselves.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// Weak, so that all the files of a program share one list.
__attribute__((weak)) struct CMUnitTest *listed_tests;
__attribute__((weak)) size_t listed_test_count;

static inline void list_test(struct CMUnitTest test) {
    struct CMUnitTest *longer = realloc(listed_tests, (listed_test_count + 1) * sizeof test);
    if (!longer) {
        abort();
    }
    listed_tests = longer;
    listed_tests[listed_test_count++] = test;
}

// A test, named for the sentence it proves.
#define TEST(name)                                                                                 \
    static void name(void **);                                                                     \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        list_test((struct CMUnitTest)cmocka_unit_test(name));                                      \
    }                                                                                              \
    static void name(void **unused __attribute__((unused)))

// Runs every TEST between `set_up` and `tear_down`, which may be NULL. Returns main()'s status.
static inline int run_listed_tests(const char *group, CMFixtureFunction set_up,
                                   CMFixtureFunction tear_down) {
    for (size_t i = 0; i < listed_test_count; i++) {
        listed_tests[i].setup_func = set_up;
        listed_tests[i].teardown_func = tear_down;
    }
    return _cmocka_run_group_tests(group, listed_tests, listed_test_count, NULL, NULL) != 0;
}

// Both ends are included. (cmocka's own assert_in_range is unsigned.)
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        const long got = (value);                                                                  \
        if (got < (low) || got > (high)) {                                                         \
            print_error("%s is %ld, not %ld to %ld\n", #value, got, (long)(low), (long)(high));    \
            _fail(__FILE__, __LINE__);                                                             \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            assert_string_equal(text, part);                                                       \
        }                                                                                          \
    } while (0)

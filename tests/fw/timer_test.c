// Waiting, on a clock that leaps ahead at each read.
#define reg_read leaping_clock
#include "hal/timer.h"
#include "support/test.h"

static uint64_t now, leap;

uint32_t leaping_clock(uint32_t address) {
    assert_int_equal(address, TIMER_TIME);
    return (uint32_t)(now += leap);
}

TEST(a_wait_of_any_length_lasts_that_long_across_the_clocks_wrap) {
    static const uint32_t waits[] = {0, 1, 100, INT32_MAX, 3000000000, UINT32_MAX};
    for (size_t i = 0; i < sizeof waits / sizeof *waits; i++) {
        leap = waits[i] / 1000 + 1;
        now = UINT32_MAX - 50;
        const uint64_t first_read = now + leap;
        timer_wait(waits[i]);
        assert_in_range(now - first_read, waits[i] + 1ull, waits[i] + leap);
    }
}

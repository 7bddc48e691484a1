// The C library's clocks and sleeps. There is no calendar: each clock counts from the last reset.
// All are weak, so that a program may use these names for its own things.
#include <errno.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "hal/hardware.h"

#define WEAK __attribute__((weak))

enum { MICRO = 1000000, NANO = 1000000000 };

static uint32_t high_clocks(void) {
    uint32_t high;
    __asm__ volatile("csrr %0, mcycleh" : "=r"(high));
    return high;
}

static uint64_t clocks(void) {
    uint32_t high, low;
    do {
        high = high_clocks();
        low = cpu_clocks();
    } while (high != high_clocks());
    return (uint64_t)high << 32 | low;
}

static struct timespec now(void) {
    const uint64_t count = clocks();
    const uint32_t hz = hardware_clock_hz();
    return (struct timespec){count / hz, count % hz * NANO / hz};
}

// Waits at least count / per_second seconds.
static void wait(uint32_t count, uint32_t per_second) {
    const uint64_t began = clocks();
    const uint64_t length = (uint64_t)count * hardware_clock_hz() / per_second;
    while (clocks() - began <= length) {
    }
}

WEAK time_t time(time_t *timer) {
    const time_t seconds = now().tv_sec;
    if (timer) {
        *timer = seconds;
    }
    return seconds;
}

WEAK clock_t clock(void) {
    const struct timespec at = now();
    return at.tv_sec * CLOCKS_PER_SEC + at.tv_nsec / (NANO / CLOCKS_PER_SEC);
}

WEAK int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    (void)clock_id;
    *tp = now();
    return 0;
}

WEAK int gettimeofday(struct timeval *p, void *tz) {
    (void)tz;
    const struct timespec at = now();
    if (p) {
        *p = (struct timeval){at.tv_sec, at.tv_nsec / (NANO / MICRO)};
    }
    return 0;
}

WEAK unsigned sleep(unsigned seconds) {
    wait(seconds, 1);
    return 0;
}

WEAK int usleep(useconds_t useconds) {
    wait(useconds, MICRO);
    return 0;
}

WEAK int nanosleep(const struct timespec *rqtp, struct timespec *rmtp) {
    (void)rmtp;
    if (rqtp->tv_sec < 0 || rqtp->tv_nsec < 0 || rqtp->tv_nsec >= NANO) {
        errno = EINVAL;
        return -1;
    }
    wait(rqtp->tv_sec, 1);
    wait(rqtp->tv_nsec, NANO);
    return 0;
}

// Uses what a program expects of an operating system, and ends with a signal that it cannot catch.
#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "hal/interrupt.h"
#include "hal/timer.h"

// A program may have the library's names for its own.
int times, open;

static void use_the_clocks(void) {
    struct timespec fine;
    struct timeval coarse;
    assert(time(NULL) == 0);
    const clock_t began = clock();
    usleep(300);
    nanosleep(&(struct timespec){0, 200000}, NULL);
    assert(CLOCKS_PER_SEC == 1000000 && clock() - began >= 500 && clock() - began < 700);

    // An hour on, when the low word of the cycle counter has wrapped many times.
    const uint64_t later = 3600ull * SYSTEM_CLOCK_HZ + SYSTEM_CLOCK_HZ / 2;
    __asm__ volatile("csrw mcycle, %0; csrw mcycleh, %1" ::"r"((uint32_t)later),
                     "r"((uint32_t)(later >> 32)));
    time_t copy;
    assert(time(&copy) == 3600 && copy == 3600);
    assert(clock_gettime(CLOCK_MONOTONIC, &fine) == 0 && fine.tv_nsec / 1000000 == 500);
    assert(gettimeofday(&coarse, NULL) == 0 && coarse.tv_usec / 1000 == 500);
    assert(sleep(0) == 0 && gmtime(&copy)->tm_hour == 1);
}

static atomic_int shared;
static volatile int ticks;

static void tick(void) {
    shared++;
    ticks++;
    interrupt_at(timer_now() + 5, tick);
}

static void use_atomics(void) {
    enum { ROUNDS = 2000 };
    interrupt_at(0, tick);
    for (int i = 0; i < ROUNDS; i++) {
        shared++;
    }
    interrupt_at(0, NULL);
    assert(ticks > 100 && shared == ROUNDS + ticks);

    static atomic_schar small = -2;
    static atomic_ushort bits = 0xf0;
    static atomic_llong wide = UINT32_MAX;
    static _Atomic float real = 1;
    static atomic_flag flag = ATOMIC_FLAG_INIT;
    small--;
    assert(atomic_exchange(&small, 5) == -3);
    small *= 3;
    bits |= 1;
    bits ^= 3;
    bits &= 0x1f;
    wide++;
    real += 2;
    assert(small == 15 && bits == 0x12 && wide == 1ll << 32 && real == 3);
    long long expected = 7;
    assert(!atomic_compare_exchange_strong(&wide, &expected, 0));
    assert(atomic_compare_exchange_strong(&wide, &expected, 9) && wide == 9);
    assert(!atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set(&flag));

    typedef struct {
        int parts[3];
    } Large;
    static _Atomic Large large;
    large = (Large){{1, 2, 3}};
    const Large was = atomic_exchange(&large, ((Large){{4, 5, 6}})), is = large;
    assert(was.parts[2] == 3 && is.parts[2] == 6);
}

static void note_signal(int number) {
    ticks = number;
}

int main(void) {
    times = open = 1;
    use_the_clocks();
    use_atomics();
    assert(!fopen("level.txt", "r") && errno == ENOENT && remove("level.txt") != 0);
    assert(write(STDOUT_FILENO, "written\n", 8) == 8 && write(7, "", 0) < 0 && errno == EBADF);
    signal(SIGINT, note_signal);
    assert(raise(SIGINT) == 0 && ticks == SIGINT);
    return raise(SIGTERM);
}

// Uses the C library and the interrupt driver, and says "all is well" unless an assert fails.
#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/interrupt.h"
#include "hal/stack.h"
#include "hal/timer.h"
#include "hal/video.h"

extern char __heap_start[];

enum { UNTOUCHED = 0x5a, SPARE_STACK = 512, PERIOD = 20, TICKS = 50, LATENCY = 4 };

static volatile unsigned ticks, frames;
static uint32_t due;

static void use_the_streams(void) {
    int number;
    printf("number? ");
    assert(scanf("%d", &number) == 1);
    fprintf(stderr, "twice that is %d, and a third is %.2f\n", 2 * number, number / 3.0);
}

static void use_errno(void) {
    assert(errno == 0);
    assert(strtol("99999999999", NULL, 10) == LONG_MAX && errno == ERANGE);
}

static void use_the_heap(void) {
    size_t room = (size_t)(heap_limit() - __heap_start);
    assert(!malloc(room + 1) && errno == ENOMEM);
    char *first = malloc(100), *second = malloc(100);
    assert(first >= __heap_start && second >= first + 100 && second + 100 <= heap_limit());
    free(first);
    free(second);
}

static void tick(void) {
    assert(timer_now() - due <= LATENCY);
    if (++ticks < TICKS) {
        interrupt_at(due += PERIOD, tick);
    }
}

static void count_tick(void) {
    ticks++;
}

static void count_frame(void) {
    frames++;
}

static uint32_t long_sum(uint32_t rounds) {
    uint32_t sum = 1;
    while (rounds--) {
        sum = sum * 33 + sum / (rounds | 1);
    }
    return sum;
}

static void use_the_timer_interrupt(void) {
    static volatile uint32_t rounds = 2000;
    uint32_t undisturbed = long_sum(rounds);
    interrupt_at(due = timer_now() + PERIOD, tick);
    assert(long_sum(rounds) == undisturbed);
    timer_wait(PERIOD * TICKS);
    assert(ticks == TICKS);

    bool were_on = interrupts_hold();
    interrupt_at(timer_now() - 1000, count_tick);
    timer_wait(PERIOD);
    assert(ticks == TICKS);
    interrupts_release(were_on);
    timer_wait(PERIOD);
    assert(ticks == TICKS + 1);

    interrupt_at(timer_now() + PERIOD, count_tick);
    interrupt_at(0, NULL);
    timer_wait(2 * PERIOD);
    assert(ticks == TICKS + 1);
}

// Waiting for a frame must work with interrupts on, with and without a handler for it.
static void use_the_frame_interrupt(void) {
    video_begin_frame();
    interrupt_each_frame(count_frame);
    video_begin_frame();
    interrupt_each_frame(NULL);
    assert(frames == 1);
}

int main(int argc, char **argv) {
    assert(argc == 0 && !argv[0]);
    memset(heap_limit(), UNTOUCHED, SPARE_STACK);
    use_errno();
    use_the_heap();
    use_the_timer_interrupt();
    use_the_frame_interrupt();
    use_the_streams();
    for (int i = 0; i < SPARE_STACK; i++) {
        assert(heap_limit()[i] == UNTOUCHED);
    }
    puts("all is well");
}

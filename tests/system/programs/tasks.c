// Does one of several things, for the tests of what a simulation reports.
#include <stdio.h>

#include "hal/video.h"

static volatile unsigned sink;

static __attribute__((noinline)) void spin(unsigned turns) {
    for (unsigned i = 0; i < turns; i++) {
        sink = i;
    }
}

static __attribute__((noinline)) int echo(void) {
    for (int c; (c = getchar()) != '\n';) {
        putchar(c ^ ' ');
    }
    return 0;
}

static __attribute__((noinline)) int load(void) {
    return *(volatile int *)0x70000004;
}

static __attribute__((noinline)) int recurse(unsigned depth) {
    volatile char room[1000] = {0};
    return depth ? recurse(depth - 1) + room[0] : 0;
}

// Moves the stack pointer just into the variables, and back without using it.
static int overrun(void) {
    __asm__ volatile("mv t0, sp; la t1, __bss_end - 16; mv sp, t1; nop; mv sp, t0" ::: "t0", "t1");
    return 0;
}

// Frame 2 is slow, and frame 3 may be slower, but is a load.
static int frames(unsigned turns) {
    video_reset();
    video_set_colour(0, 0xfff);
    for (int frame = 0; frame < 5; frame++) {
        video_begin_frame();
        if (frame == 3) {
            video_hide();
            spin(40000);
        }
        spin(frame == 2 ? turns : 10);
        video_present();
    }
    return recurse(2);
}

// Presents one frame, and then one after each spin.
static _Noreturn void crawl(unsigned turns) {
    video_reset();
    for (;;) {
        video_begin_frame();
        video_present();
        spin(turns);
    }
}

// The task is the first byte on the UART.
int main(void) {
    switch (getchar()) {
    case 'e':
        return echo();
    case 'l':
        return load();
    case 'f':
        return frames(10000);
    case 'F':
        return frames(30000);
    case 'S':
        return frames(600000);
    case 'h':
        crawl(-1);
    case 'z':
        crawl(500000);
    case 's':
        return overrun();
    case '7':
        return 7;
    default:
        for (;;) {
            spin(100);
        }
    }
}

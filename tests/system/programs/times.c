// Prints how many milliseconds three pictures take by the timer and by clock(), and a sleep of 20.
#include <rvcade.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "hal/timer.h"

static void show(int frames) {
    while (frames--) {
        frame_begin();
        frame_present();
    }
}

int main(void) {
    console_start(NULL);
    show(2);
    const uint32_t began = timer_now();
    const clock_t began_too = clock();
    show(3);
    const uint32_t ended = timer_now();
    const clock_t ended_too = clock();
    usleep(20000);
    printf("%d %d %d\n", (int)(ended - began) / 1000,
           (int)((ended_too - began_too) / (CLOCKS_PER_SEC / 1000)),
           (int)(timer_now() - ended) / 1000);
    return 0;
}

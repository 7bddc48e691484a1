// Timer and frame interrupts, handled by plain C functions. Not for a build for the host.
#include <rvcade.h>

#include "hal/interrupt.h"
#include "hal/timer.h"

enum { TICK_MICROSECONDS = 1000 };

static volatile unsigned ticks, blankings;
static uint32_t next_tick;

static void tick(void) {
    ticks++;
    next_tick += TICK_MICROSECONDS;
    interrupt_at(next_tick, tick);
}

static void count_blanking(void) {
    blankings++;
}

int main(void) {
    console_start(NULL);
    next_tick = timer_now() + TICK_MICROSECONDS;
    interrupt_at(next_tick, tick);
    interrupt_each_frame(count_blanking);
    for (;;) {
        frame_begin();
        draw_text(120, 210, "Timer interrupts", INK_WHITE);
        draw_number(520, 210, ticks, 6, INK_GOLD | TEXT_RIGHT);
        draw_text(120, 250, "Frame interrupts", INK_WHITE);
        draw_number(520, 250, blankings, 6, INK_GOLD | TEXT_RIGHT);
        panel_show(ticks / 1000, 0);
        frame_present();
    }
}

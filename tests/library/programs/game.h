// A small game that says its NAME on the serial port as it starts.
#pragma once

#include "hal/uart.h"
#include "rvcade.h"

typedef struct {
    Round round;
} Talker;

static void talker_start(Talker *talker) {
    (void)talker;
    static bool has_spoken;
    for (const char *letter = NAME " plays\n"; !has_spoken && *letter; letter++) {
        uart_put((uint8_t)*letter);
    }
    has_spoken = true;
}

static void talker_update(Talker *talker, const Input *input) {
    (void)input;
    round_score(&talker->round, 1);
}

static void talker_draw(const Talker *talker) {
    draw_number(100, 100, talker->round.score, 4, INK_WHITE);
}

static Buttons talker_autoplay(const Talker *talker) {
    (void)talker;
    return 0;
}

GAME(talker, Talker, .id = ID, .title = NAME, .help = "It says its name", .lives = 1);

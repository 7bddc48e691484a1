// For reset.sh. With nothing stored, it saves an old table and ends. Otherwise it starts to save a
// new one at the microsecond that the UART names. After a reset, it says when that came and which
// table it finds.
#include <stdio.h>
#include <string.h>

#include "engine/scores.h"
#include "hal/timer.h"
#include "hal/uart.h"

enum { BEEN_HERE = 0x5aa5c33c };

// Kept in video RAM, which a reset leaves alone.
typedef struct {
    uint32_t mark, time;
} Note;

static const Score OLD[SCORES_KEPT] = {{200, "BOB"}, {1, "AAA"}};
static const Score NEW[SCORES_KEPT] = {{65535, "CAT"}, {200, "BOB"}, {1, "AAA"}};

static bool is_stored(const Score expected[SCORES_KEPT]) {
    Score table[SCORES_KEPT];
    scores_load("reset", table);
    for (int i = 0; i < SCORES_KEPT; i++) {
        if (table[i].points != expected[i].points ||
            memcmp(table[i].initials, expected[i].initials, sizeof table[i].initials) != 0)
            return false;
    }
    return true;
}

static uint32_t read_number(void) {
    uint32_t number = 0;
    for (uint8_t digit; (digit = uart_get()) != '\n';)
        number = number * 10 + digit - '0';
    return number;
}

static _Noreturn void save_until_reset(volatile Note *note, uint32_t write_at) {
    note->mark = BEEN_HERE;
    scores_save("reset", NEW);
    for (bool said = false;;) {
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP); // RESET= counts frames
        note->time = timer_now();
        if (timer_reached(write_at))
            scores_poll();
        if (!said && scores_status() == SCORES_SAVED)
            said = puts("finished") >= 0;
    }
}

int main(void) {
    volatile Note *note = (volatile Note *)vram();
    if (note->mark == BEEN_HERE) {
        const char *found = is_stored(OLD) ? "old" : is_stored(NEW) ? "new" : "neither";
        printf("%u %s\n", (unsigned)note->time, found);
    } else if (is_stored(OLD)) {
        save_until_reset(note, read_number());
    } else {
        scores_save("reset", OLD);
    }
    return 0;
}

// Turns a score and lives into decimal digits and a bar of LEDs.
#include "hal/panel.h"

#include "hal/reg.h"

enum { DIGIT_BITS = 4, LIVES_DIGIT = 7, MOST_SHOWN = 9999, MOST_LIVES = 9 };

static unsigned within(int value, int most) {
    return (unsigned)(value < 0 ? 0 : value < most ? value : most);
}

void panel_show(int score, int lives) {
    unsigned rest = within(score, INT32_MAX);
    while (rest > MOST_SHOWN) {
        rest /= 10;
    }
    const unsigned bar = within(lives, MOST_LIVES);

    uint32_t digits = bar << (LIVES_DIGIT * DIGIT_BITS);
    uint32_t lit = 1u << LIVES_DIGIT;
    unsigned place = 0;
    do {
        digits |= rest % 10 << (place * DIGIT_BITS);
        lit |= 1u << place++;
        rest /= 10;
    } while (rest);

    reg_write(PANEL_DIGITS, digits);
    reg_write(PANEL_LIT, lit);
    reg_write(PANEL_LEDS, TO_FIELD(PANEL_LEDS_ON, (1u << bar) - 1));
}

void panel_clear(void) {
    reg_write(PANEL_LIT, 0);
    reg_write(PANEL_LEDS, 0);
}

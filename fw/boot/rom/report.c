// Puts a message on the screen and the UART at once.
#include "boot/rom/rom.h"

// Writes a number so that it ends just before `end`, and returns its start.
static char *spell(char *end, uint32_t number, bool hex) {
    const uint32_t base = hex ? 16 : 10;
    const bool negative = !hex && (int32_t)number < 0;
    if (negative) {
        number = -number;
    }
    do {
        uint32_t digit = number % base;
        *--end = (char)(digit < 10 ? '0' + digit : 'a' - 10 + digit);
        number /= base;
    } while (number);
    end[-1] = '-';
    return end - negative;
}

void report(const char *pattern, const Detail *details) {
    Cursor cursor = screen_open();
    for (; *pattern; pattern++) {
        char digits[sizeof "-2147483648"];
        char *end = digits + sizeof digits - 1;
        *end = '\0';
        end[-1] = *pattern;

        const char *text = end - 1;
        if (*pattern == '%') {
            Detail detail = *details++;
            pattern++;
            text = *pattern == 's' ? detail.text : spell(end, detail.number, *pattern == 'x');
        }
        for (; *text; text++) {
            cursor = screen_put(cursor, *text);
            uart_put((uint8_t)*text);
        }
    }
    uart_flush();
}

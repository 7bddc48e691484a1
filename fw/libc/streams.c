// The standard streams, which are all the UART.
#include <stdio.h>

#include "hal/uart.h"

static int put(char c, FILE *stream) {
    (void)stream;
    uart_put((uint8_t)c);
    return (uint8_t)c;
}

static int get(FILE *stream) {
    (void)stream;
    return uart_get();
}

static FILE uart = FDEV_SETUP_STREAM(put, get, NULL, _FDEV_SETUP_RW);
FILE *const stdin = &uart;
FILE *const stdout = &uart;
FILE *const stderr = &uart;

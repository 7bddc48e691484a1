// Polls the serial port. The boot ROM shares this file, so it must keep no variables.
#include "hal/uart.h"

void uart_flush(void) {
    while (!(reg_read(UART_STATUS) & UART_STATUS_READY)) {
    }
}

void uart_put(uint8_t byte) {
    uart_flush();
    reg_write(UART_DATA, byte);
}

#ifndef GDB_STUB // fw/debug/input.c has these two

bool uart_has_byte(void) {
    return reg_read(UART_STATUS) & UART_STATUS_RECEIVED;
}

uint8_t uart_get(void) {
    while (!uart_has_byte()) {
    }
    return (uint8_t)reg_read(UART_DATA);
}

#endif

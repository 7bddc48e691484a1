// hw/io's uart_tx, uart_rx, their queue and the knock detector.
#include "model/emulator/uart.h"

#include "hal/reg.h"

enum { FRAME_BITS = 10 };

void uart_model_power_up(UartModel *uart, uint32_t baud) {
    *uart = (UartModel){.arrives_at = NEVER,
                        .knock = UART_KNOCK_FIRST,
                        .byte_clocks = FRAME_BITS * ((SYSTEM_CLOCK_HZ + baud / 2) / baud)};
}

void uart_model_reset_cpu(UartModel *uart) {
    uart->taken = uart->queued;
}

size_t uart_model_room(const UartModel *uart) {
    return UART_CABLE_BYTES - (uart->sent - uart->arrived);
}

void uart_model_send(UartModel *uart, uint64_t clock, uint8_t byte) {
    if (uart->sent == uart->arrived) {
        uart->arrives_at = clock + uart->byte_clocks;
    }
    if (uart_model_room(uart)) {
        uart->cable[uart->sent++ % UART_CABLE_BYTES] = byte;
    }
}

bool uart_model_receive(UartModel *uart) {
    const uint8_t byte = uart->cable[uart->arrived++ % UART_CABLE_BYTES];
    uart->arrives_at = uart->arrived == uart->sent ? NEVER : uart->arrives_at + uart->byte_clocks;
    if (uart->queued - uart->taken < INPUT_QUEUE_BYTES) {
        uart->queue[uart->queued++ % INPUT_QUEUE_BYTES] = byte;
    }
    const bool expected = byte == uart->knock;
    const bool goes_on = expected && byte != UART_KNOCK_LAST;
    uart->knock = goes_on ? byte >> 1 ^ (byte & 1 ? UART_KNOCK_TAPS : 0) : UART_KNOCK_FIRST;
    return expected && !goes_on;
}

static bool has_byte(const UartModel *uart, uint64_t clock) {
    return uart->taken != uart->queued && clock >= uart->valid_at;
}

uint32_t uart_model_status(const UartModel *uart, uint64_t clock) {
    return TO_FIELD(UART_STATUS_READY, clock >= uart->ready_at) |
           TO_FIELD(UART_STATUS_RECEIVED, has_byte(uart, clock));
}

uint32_t uart_model_read(UartModel *uart, uint64_t clock) {
    if (has_byte(uart, clock)) {
        uart->data = uart->queue[uart->taken++ % INPUT_QUEUE_BYTES];
        uart->valid_at = clock + 2;
    }
    return uart->data;
}

void uart_model_write(UartModel *uart, const EmulatorHost *host, uint64_t clock, uint8_t byte) {
    if (clock >= uart->ready_at) {
        uart->ready_at = clock + 1 + uart->byte_clocks;
        if (host->serial) {
            host->serial(byte);
        }
    }
}

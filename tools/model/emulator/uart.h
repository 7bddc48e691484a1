// The serial port, a byte at a time, with the cable that leads to it.
#pragma once

#include <stddef.h>

#include "model/emulator/host.h"

enum { UART_CABLE_BYTES = 4096 }; // what the host may send ahead: over two pictures' worth

typedef struct {
    uint64_t arrives_at; // the first clock to see the cable's oldest byte
    uint32_t byte_clocks;
    uint64_t ready_at;

    uint8_t cable[UART_CABLE_BYTES], queue[INPUT_QUEUE_BYTES];
    uint32_t sent, arrived, queued, taken; // counts of bytes
    uint8_t data;                          // the last that was taken
    uint64_t valid_at;                     // the queue shows nothing for a clock after a read
    uint8_t knock;                         // its next byte
} UartModel;

void uart_model_power_up(UartModel *uart, uint32_t baud);
void uart_model_reset_cpu(UartModel *uart); // empties the queue

size_t uart_model_room(const UartModel *uart);
void uart_model_send(UartModel *uart, uint64_t clock, uint8_t byte);
// Takes the byte that is due at `arrives_at`. True if it completes the knock.
bool uart_model_receive(UartModel *uart);

// The registers.
uint32_t uart_model_status(const UartModel *uart, uint64_t clock);
uint32_t uart_model_read(UartModel *uart, uint64_t clock);
void uart_model_write(UartModel *uart, const EmulatorHost *host, uint64_t clock, uint8_t byte);

// What the host asks of the flasher, a small program that it loads at the top of RAM to work the
// flash for it. docs/internals/protocols.md has the bytes on the wire.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The most that is sent with a request or comes with its answer: the smallest video RAM.
enum { FLASHER_MOST_BYTES = 16384 };

typedef enum {
    FLASHER_DESCRIBE,      // answers a FlashFacts
    FLASHER_READ,          // answers the bytes of each range
    FLASHER_SUM,           // answers the CRC-32 of each range
    FLASHER_ERASE,         // the erase block at the address
    FLASHER_WRITE,         // programs the bytes that follow the request, and reads them back
    FLASHER_COPY_LAUNCHER, // from RAM to the flash, if it is the program in RAM
    FLASHER_CHECK_SAVES,   // fails if the saves' part holds something else
    FLASHER_TAKE_SAVES,    // erases it if so
    FLASHER_RESTART,       // with `address` as SYSTEM_BOOT's fields, once it has answered
} FlasherJob;

typedef struct {
    uint32_t job;
    uint32_t address, bytes;
    uint32_t count, stride; // for reading and summing: how many ranges, and how far apart
} FlasherRequest;

typedef struct {
    uint32_t bytes; // 0 if there is no flash
    uint32_t erase_bytes, floor;
} FlashFacts;

enum { REPLY_FAILED = 'F' }; // beside the loader's

static inline uint32_t flasher_bytes_sent(const FlasherRequest *request) {
    return request->job == FLASHER_WRITE ? request->bytes : 0;
}

static inline uint32_t flasher_bytes_answered(const FlasherRequest *request) {
    return request->job == FLASHER_DESCRIBE ? sizeof(FlashFacts)
           : request->job == FLASHER_READ   ? request->count * request->bytes
           : request->job == FLASHER_SUM    ? request->count * (uint32_t)sizeof(uint32_t)
                                            : 0;
}

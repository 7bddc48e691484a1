// What the boot ROM, a program's image and the host's loader agree on. docs/loader.md explains it.
#pragma once

#include "regs.h"

// Opens the board's greeting and marks an image. It changes if old and new cannot work together.
#define IMAGE_MAGIC 0xb1435652 // "RVC" and a byte that is no text
#define IMAGE_BASE (RAM_BASE + RAM_BOOT_BYTES)

// The ROM's entry points for programs. The first is for mtvec; the second is a CrashMessage.
#define ROM_TRAP (RAM_BASE + 4)
#define ROM_CRASH_MESSAGE (RAM_BASE + 8)

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

// Shows a message, in which each %s, %d or %x stands for the next detail, and stops the program.
typedef union {
    uint32_t number;
    const char *text;
} Detail;
typedef void CrashMessage(const char *pattern, const Detail *details);

// The last bytes of RAM, where the stack cannot reach them, say where its room ends. The word below
// the floor is a guard, with the same value as `check`.
typedef struct {
    uint32_t floor;
    uint32_t check; // ~floor
} StackRecord;
#define STACK_RECORD ((StackRecord *)(RAM_BASE + reg_read(FACTS_RAM)) - 1)

// A frame that is larger than RAM makes the stack pointer negative.
static inline bool stack_is_past(uint32_t sp, uint32_t floor, uint32_t guard) {
    return (int32_t)sp < (int32_t)floor || guard != ~floor;
}

static inline bool stack_has_overflowed(uint32_t sp, uint32_t floor) {
    return stack_is_past(sp, floor, ((const uint32_t *)(uintptr_t)floor)[-1]);
}

// The first bytes of an image. Every number here and on the wire is little-endian.
typedef struct {
    uint32_t jump; // an instruction, so never 0
    uint32_t magic;
    uint32_t ram_bytes, vram_bytes; // of the board that it was built for
    uint32_t base;
    uint32_t bytes; // in the whole image; a multiple of 4
} ImageHeader;

// The board's answer to a knock.
typedef struct {
    uint32_t idle; // bytes of LOADER_IDLE_BYTE
    uint32_t magic;
    uint32_t ram_bytes, vram_bytes;
} Greeting;

// The largest image leaves the top of RAM for the loader's stack.
#define LOADER_MOST_BYTES(ram_bytes) ((ram_bytes) - RAM_BOOT_BYTES - 256)

enum {
    LOADER_BLOCK_BYTES = 1024, // for each REPLY_PROGRESS
    LOADER_IDLE_BYTE = 0xff,   // after two, a receiver has found the start bits
};

typedef enum {
    REPLY_OK = 'K',
    REPLY_PROGRESS = '.',
    REPLY_CHECKSUM = 'C',
    REPLY_LAYOUT = 'L',
    REPLY_ADDRESS = 'A',
    REPLY_SIZE = 'S',
} Reply;

#endif

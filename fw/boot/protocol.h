// What the boot ROM, a program's image and the host's loader agree on.
// docs/internals/protocols.md explains it.
#pragma once

#include "boot/magic.h"
#include "regs.h"

#define IMAGE_BASE (RAM_BASE + RAM_BOOT_BYTES)

// The ROM's entry points for programs. The first is for mtvec; the second is a CrashMessage.
#define ROM_TRAP (RAM_BASE + 4)
#define ROM_CRASH_MESSAGE (RAM_BASE + 8)

#define LOADER_BLOCK_BYTES 1024 // for each REPLY_PROGRESS
#define LOADER_IDLE_BYTE 0xff   // after two, a receiver has found the start bits

#define REPLY_OK 'K'
#define REPLY_PROGRESS '.'
#define REPLY_CHECKSUM 'C'

// A block of the flash may hold a program this far in, stored as the host sends it but for the key:
// the image's header, a CRC, the rest of the image, and a CRC.
#define STORED_PROGRAM_OFFSET 0x800

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

#include "hal/hardware.h"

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
    uint32_t ram_bytes, vram_bytes; // that it needs
    uint32_t base;
    uint32_t bytes; // in the whole image; a multiple of 4
} ImageHeader;

static inline bool image_has_magic(const ImageHeader *header) {
    return header->magic == IMAGE_MAGIC || header->magic == IMAGE_MAGIC_LAUNCHER;
}

// The board's answer to a knock.
typedef struct {
    uint32_t idle; // bytes of LOADER_IDLE_BYTE
    uint32_t magic;
    Hardware has;
} Greeting;

// The largest image leaves the top of RAM for the loader's stack.
#define LOADER_MOST_BYTES(ram_bytes) ((ram_bytes) - RAM_BOOT_BYTES - 256)

#endif

// What the console says that it is and has, and whether that is enough for a program.
#pragma once

#include <stdbool.h>

#include "hal/reg.h"

// Either what a console has, or what a program needs of one.
typedef struct {
    uint32_t version;
    uint32_t ram_bytes, vram_bytes;
    uint32_t features; // as FACTS_HAS
} Hardware;

static inline bool hardware_has(uint32_t feature) {
    return reg_read(FACTS_HAS) & feature;
}

// The rate of cpu_clocks().
static inline uint32_t hardware_clock_hz(void) {
    return hardware_has(FACTS_HAS_FAST_CLOCK) ? FACTS_FAST_HZ : FACTS_USUAL_HZ;
}

// The sizes are those from before any lending only if this program has lent nothing.
static inline Hardware hardware_facts(void) {
    return (Hardware){reg_read(FACTS_VERSION), reg_read(FACTS_RAM), reg_read(FACTS_VRAM),
                      reg_read(FACTS_HAS)};
}

// The bytes of program RAM that a program must lend to have its video RAM.
static inline uint32_t hardware_loan(const Hardware *needs, const Hardware *has) {
    const uint32_t lacking = needs->vram_bytes - has->vram_bytes;
    return needs->vram_bytes > has->vram_bytes ? ((lacking - 1) | (FACTS_BANK_BYTES - 1)) + 1 : 0;
}

typedef enum { LACKS_NOTHING, LACKS_VERSION, LACKS_VRAM, LACKS_RAM, LACKS_FEATURE } Shortfall;

static inline Shortfall hardware_shortfall(const Hardware *needs, const Hardware *has) {
    const uint32_t lendable =
        has->features & FACTS_HAS_LENDING ? FACTS_MOST_LENT * FACTS_BANK_BYTES : 0;
    if (needs->version > has->version) {
        return LACKS_VERSION;
    }
    if (needs->vram_bytes > has->vram_bytes + lendable) {
        return LACKS_VRAM;
    }
    if (needs->ram_bytes > has->ram_bytes - hardware_loan(needs, has)) {
        return LACKS_RAM;
    }
    return needs->features & ~has->features ? LACKS_FEATURE : LACKS_NOTHING;
}

// For the whole console: lends each number of banks, and tries every bank at both of its addresses.
// Then it shows all 96 KiB as one bitmap. It exits, with a line's number, only if something is
// wrong.
#include <stdbool.h>
#include <stdlib.h>

#include "hal/reg.h"

enum { NONE, ILLEGAL = 2, LOAD_FAULT = 5, STORE_FAULT = 7 }; // as mcause
enum { BANK = FACTS_BANK_BYTES, RETURN = 0x00008067, ROW_WORDS = 60, TABLE = 2 * BANK + 1024 };

#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))

// Runs one instruction with t1 as the address and t2 as the value, and gives the trap's cause.
#define TRY(instruction, address, value)                                                           \
    ({                                                                                             \
        register uint32_t t1 __asm__("t1") = (address), t2 __asm__("t2") = (value);                \
        uint32_t cause;                                                                            \
        __asm__ volatile("la t0, 1f; csrrw t0, mtvec, t0; csrw mcause, zero; fence.i;" instruction \
                         "; 1: csrr %0, mcause; csrw mtvec, t0"                                    \
                         : "=r"(cause), "+r"(t2)                                                   \
                         : "r"(t1)                                                                 \
                         : "t0", "ra", "memory");                                                  \
        cause;                                                                                     \
    })

static volatile uint32_t *word_at(uint32_t address) {
    return (volatile uint32_t *)address;
}

static void lend(unsigned banks) {
    reg_write(VIDEO_LEND, banks);
    __asm__ volatile("fence.i" ::: "memory");
}

static uint32_t address_of(unsigned bank, bool is_lent) {
    return is_lent ? VRAM_BASE + (1 + bank) * BANK : RAM_BASE + RAM_BYTES - (1 + bank) * BANK;
}

// Its first word is an instruction, and its last counts the visits.
static void visit(unsigned bank, bool is_lent, unsigned visits) {
    const uint32_t here = address_of(bank, is_lent), not_here = address_of(bank, !is_lent);
    CHECK(*word_at(here) == RETURN && *word_at(here + BANK - 4) == (bank << 8 | visits));
    ++*(volatile uint8_t *)(here + BANK - 4);
    CHECK(TRY("lw t2, 0(t1)", not_here, 0) == LOAD_FAULT);
    CHECK(TRY("sw t2, 0(t1)", not_here, 0) == STORE_FAULT);
    CHECK(TRY("jalr t1", address_of(bank, false), 0) == (is_lent ? ILLEGAL : NONE));
}

static void try_every_loan(void) {
    lend(0);
    for (unsigned bank = 0; bank < FACTS_MOST_LENT; bank++) {
        *word_at(address_of(bank, false)) = RETURN;
        *word_at(address_of(bank, false) + BANK - 4) = bank << 8;
    }
    const unsigned loans[] = {0, 1, 2, 1, 0, 3};
    for (unsigned i = 0; i < sizeof loans / sizeof *loans; i++) {
        const unsigned lent = loans[i] < FACTS_MOST_LENT ? loans[i] : FACTS_MOST_LENT;
        lend(loans[i]);
        CHECK(reg_read(FACTS_RAM) == RAM_BYTES - lent * BANK &&
              reg_read(FACTS_VRAM) == (1 + lent) * BANK);
        for (unsigned bank = 0; bank < FACTS_MOST_LENT; bank++)
            visit(bank, bank < lent, i);
        CHECK(TRY("lw t2, 0(t1)", VRAM_BASE + 3 * BANK, 0) == LOAD_FAULT);
    }
}

// The last lines are past the end, where the first bank repeats.
static void show_every_bank(void) {
    for (uint32_t i = 0; i < 3 * BANK / 4; i++)
        word_at(VRAM_BASE)[i] = i * 0x9e3779b9;
    for (uint32_t i = 0; i < PALETTE_COUNT * PALETTE_COLOURS; i++)
        reg_write(PALETTE_COLOUR + 4 * i, i * 16 + i / 16);
    for (uint32_t y = 0; y < VIDEO_HEIGHT; y++)
        word_at(VRAM_BASE + TABLE)[y] = TO_FIELD(VIDEO_ROW_ADDRESS, y * ROW_WORDS);
    reg_write(VIDEO_LAYER, VIDEO_LAYER_ENABLE | VIDEO_BITMAP_DEEP |
                               TO_FIELD(VIDEO_LAYER_KIND, VIDEO_KIND_BITMAP) |
                               TO_FIELD(VIDEO_LAYER_LINES, TABLE / VIDEO_TABLE_UNIT));
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
}

int main(void) {
    CHECK(reg_read(FACTS_HAS) & FACTS_HAS_LENDING &&
          vram_bytes() == 3 * BANK); // so the stack is clear of the banks
    try_every_loan();
    show_every_bank();
    for (;;)
        cpu_sleep();
}

// The first program of a board whose RAM is another chip. It runs from the code cache, with its
// constants and stack in video RAM, so it can name a fault in the chip without depending on it. If
// there is none, it stores the boot ROM there and restarts.
#include "boot/rom/rom.h"

#define BOTH_HALVES 0x00010001u

// Addresses that differ by either of these share a line of the cache, whatever its size.
enum { WORDS = RAM_BYTES / 4, LINE_WORDS = 4, FAR = WORDS / 2, NEAR = WORDS / 4 };
enum { ALL_WIRES = 0xffff };

extern volatile uint32_t ram[WORDS]; // by name, since its address is NULL
extern const uint32_t boot_rom[RAM_BOOT_BYTES / 4];
ROM_ENTRY void check(void);

static unsigned wires_of(uint32_t word) {
    return (word | word >> 16) & ALL_WIRES;
}

static __attribute__((noreturn)) void stop(const char *pattern, unsigned number) {
    report(pattern, &(Detail){number});
    reg_write(SYSTEM_EXIT, 1);
    cpu_halt();
}

static void blame(const char *pattern, unsigned wires) {
    for (unsigned wire = 0; wires >> wire; wire++) {
        if (wires >> wire & 1) {
            stop(pattern, wire);
        }
    }
}

// A whole line has each pattern, so that the low address wires do not matter. The other line pushes
// it out of the cache, and leaves the opposite on a wire that is loose.
static unsigned bad_data_wires(unsigned other) {
    uint32_t wrong = 0;
    for (unsigned turn = 0; turn < 32; turn++) {
        const uint32_t pattern = (BOTH_HALVES << turn / 2) ^ -(turn % 2);
        for (unsigned i = 0; i < 2 * LINE_WORDS; i++) {
            ram[i / LINE_WORDS * other + i % LINE_WORDS] = i < LINE_WORDS ? pattern : ~pattern;
        }
        wrong |= ram[0] ^ pattern;
    }
    return wires_of(wrong);
}

// Each halfword is given its own address, so one that reads wrong shows which wire misled it.
static void check_every_cell(uint32_t flip) {
    for (uint32_t i = 0, pair = 1 << 16; i < WORDS; i++, pair += 2 * BOTH_HALVES) {
        ram[i] = pair ^ flip;
    }
    uint32_t wrong = 0, count = 0, last = 0;
    for (uint32_t i = 0, pair = 1 << 16; i < WORDS; i++, pair += 2 * BOTH_HALVES) {
        const uint32_t difference = ram[i] ^ pair ^ flip;
        if (difference) {
            wrong |= difference, count++, last = i;
        }
    }
    if (count >= WORDS / 8) {
        blame("RAM chip: address line A%d is bad\n", wires_of(wrong));
    } else if (count) {
        stop("RAM chip: the word at 0x%x is bad\n", 4 * last);
    }
}

void check(void) {
    // A bad address wire can join the two lines of one test, but not those of both.
    const unsigned wires = bad_data_wires(FAR) & bad_data_wires(NEAR);
    if (wires == ALL_WIRES) {
        stop("RAM chip: no answer\n", 0);
    }
    blame("RAM chip: data line D%d is bad\n", wires);
    check_every_cell(0);
    check_every_cell(UINT32_MAX);

    for (unsigned i = 0; i < RAM_BOOT_BYTES / 4; i++) {
        ram[i] = boot_rom[i];
    }
    ram[IMAGE_BASE / 4] = 0; // no program
    __asm__ volatile("fence.i" ::: "memory");
    reg_write(SYSTEM_BOOT, TO_FIELD(SYSTEM_BOOT_KEY, SYSTEM_RESTART_KEY));
    cpu_halt();
}

// Says what boards/sim/ram_chip.sv holds at first, and what is wrong with it.
#include "sim/ram_chip.h"

#include <stdlib.h>

#include "common/fail.h"
#include "frontend/options.h"

enum { WIRES = 16 };

static const uint8_t *contents;
static int stuck_data, stuck_address;

void ram_chip_begin(const Image *image) {
    const char *stuck = option_text("STUCK");
    contents = image->ram;
    if (!stuck) {
        return;
    }
    char *end;
    const unsigned long wire = strtoul(stuck + 1, &end, 10);
    if ((*stuck != 'A' && *stuck != 'D') || end == stuck + 1 || *end || wire >= WIRES) {
        fail("STUCK=%s is no wire of the RAM chip; choose from A0 to A15 and D0 to D15", stuck);
    }
    *(*stuck == 'A' ? &stuck_address : &stuck_data) = 1 << wire;
}

bool ram_chip_is_cold(void) {
    return option_flag("COLD");
}

int ram_chip_halfword(int index) {
    static unsigned junk;
    return ram_chip_is_cold() ? rand_r(&junk) : contents[2 * index] | contents[2 * index + 1] << 8;
}

int ram_chip_stuck_data(void) {
    return stuck_data;
}

int ram_chip_stuck_address(void) {
    return stuck_address;
}

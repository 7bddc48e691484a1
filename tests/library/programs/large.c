// A program whose data is larger than RAM. It says whether both ends of that are as they should be.
#include <stdio.h>

#include "hal/cart.h"
#include "rvcade.h"

enum { DATA_BYTES = 140000 };

static const uint8_t data[DATA_BYTES] CART_DATA = {1, [DATA_BYTES / 2] = 2, [DATA_BYTES - 1] = 3};

static uint8_t byte_at(int at) {
    uint8_t byte;
    cart_read(&byte, data + at, 1);
    return byte;
}

int main(void) {
    const bool is_whole =
        byte_at(0) == 1 && byte_at(DATA_BYTES / 2) == 2 && byte_at(DATA_BYTES - 1) == 3;
    puts(is_whole ? "the data is whole" : "the data is wrong");
    for (console_start(NULL);; frame_present()) {
        frame_begin();
    }
}

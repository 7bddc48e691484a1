// Reads CART_DATA that the build has put in RAM.
#include "hal/cart.h"

#include <string.h>

void cart_read(void *to, const void *from, size_t bytes) {
    memcpy(to, from, bytes);
}

bool cart_holds(const void *data) {
    (void)data;
    return false;
}

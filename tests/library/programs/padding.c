// Linked with a game, this makes its program over 100 KB.
#include <stdint.h>

static const uint8_t padding[64000] = {1};

__attribute__((constructor)) static void keep_it(void) {
    __asm__ volatile("" : : "r"(padding));
}

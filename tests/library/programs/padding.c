// Linked with a game, this makes its program over 100 KB.
#include <stdint.h>

static const volatile uint8_t padding[70000] __attribute__((section(".rodata.padding"))) = {1};

__attribute__((constructor)) static void keep_it(void) {
    (void)padding[0];
}

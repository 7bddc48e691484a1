// Uses far more than the stack's share of RAM, in the way that the first byte on the UART names.
#include <rvcade.h>
#include <stdio.h>

#include "hal/reg.h"

enum { LOCAL_BYTES = 20000, HEAP_BYTES = RAM_BYTES - LOCAL_BYTES - 8000 };

static void *volatile heap;

static __attribute__((noinline)) void use_a_local(size_t bytes, size_t written) {
    volatile int local[bytes / sizeof(int)];
    for (size_t i = 0; i < written / sizeof(int); i++) {
        local[i] = -1;
    }
    (void)local;
}

static __attribute__((noinline)) int allocate_under_a_local(void) {
    volatile char local[LOCAL_BYTES];
    local[0] = 0;
    heap = malloc(HEAP_BYTES);
    return local[0] + (heap != NULL);
}

int main(void) {
    const int way = getchar();
    if (way == 'm') {
        return allocate_under_a_local();
    }
    if (way != 'n') {
        heap = malloc(HEAP_BYTES);
    }
    use_a_local(way == 'h' ? 10 * RAM_BYTES : LOCAL_BYTES, way == 's' ? 0 : LOCAL_BYTES);
    if (way == 'f') {
        console_start(NULL);
        frame_begin();
        frame_present();
        puts("not noticed");
    }
    return 0;
}

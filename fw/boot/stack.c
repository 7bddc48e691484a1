// Shares the free RAM between the heap and the stack, and notices when they meet.
#include "hal/stack.h"

#include <errno.h>
#include <unistd.h>

#include "boot/protocol.h"
#include "hal/mistake.h"
#include "hal/reg.h"

extern char __heap_start[];

enum { GUARD_BYTES = 4, CALLS_ROOM = 256 };

static uintptr_t stack_pointer(void) {
    uintptr_t sp;
    __asm__("mv %0, sp" : "=r"(sp));
    return sp;
}

void stack_check(void) {
    if (stack_has_overflowed(stack_pointer(), STACK_RECORD->floor)) {
        MISTAKE("stack overflow; make large arrays static");
    }
}

// The heap leaves the stack its share, and whatever more it is using now.
__attribute__((weak)) void *sbrk(ptrdiff_t incr) {
    static char *end = __heap_start;
    stack_check();
    const intptr_t in_use = (intptr_t)stack_pointer() - CALLS_ROOM;
    const intptr_t share = (intptr_t)heap_limit(), limit = in_use < share ? in_use : share;
    if (incr > 0 ? incr > limit - (intptr_t)end : incr < __heap_start - end) {
        errno = ENOMEM;
        return (void *)-1;
    }
    end += incr;
    const uint32_t floor = ((uint32_t)end + 2 * GUARD_BYTES - 1) & -GUARD_BYTES;
    *STACK_RECORD = (StackRecord){floor, ~floor};
    ((uint32_t *)floor)[-1] = ~floor;
    reg_write(SYSTEM_STACK_FLOOR, floor);
    return end - incr;
}

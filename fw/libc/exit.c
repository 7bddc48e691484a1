// The end of a program.
#include <unistd.h>

#include "boot/traps.h"
#include "hal/stack.h"
#include "hal/uart.h"

void _exit(int status) {
    stack_check();
    debugger_call(STUB_CALL_EXIT, (uint32_t)status, 0);
    uart_flush();
    reg_write(SYSTEM_EXIT, (uint32_t)status);
    cpu_halt();
}

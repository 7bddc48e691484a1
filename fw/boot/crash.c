// A program's last words. The boot ROM shows them, so they cost the program no printf.
#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "boot/traps.h"
#include "hal/mistake.h"

void mistake_report(const char *pattern, ...) {
    va_list details; // on RISC-V, a pointer to the arguments' words in order
    va_start(details, pattern);
    debugger_call(STUB_CALL_CRASH, (uint32_t)pattern, (uint32_t)details);
    ((CrashMessage *)ROM_CRASH_MESSAGE)(pattern, (const Detail *)details);
    __builtin_unreachable();
}

// The address of the instruction that called this function.
#define CALL_SITE ((unsigned)__builtin_return_address(0) - 4)

void __assert_func(const char *file, int line, const char *function, const char *text) {
    (void)function;
    MISTAKE("assert failed at 0x%x\n%s:%d: %s", CALL_SITE, file, line, text);
}

void abort(void) {
    MISTAKE("abort at 0x%x", CALL_SITE);
}

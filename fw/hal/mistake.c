// The host's way to report a mistake. The console's is in fw/boot/crash.c.
#include "hal/mistake.h"

#ifndef __riscv

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void (*mistake_hook)(const char *message);

void mistake_report(const char *pattern, ...) {
    static char message[256];
    va_list details;
    va_start(details, pattern);
    vsnprintf(message, sizeof message, pattern, details);
    va_end(details);
    if (mistake_hook) {
        mistake_hook(message);
    }
    fflush(stdout);
    fputs(message, stderr);
    abort();
}

#endif

// assert_stops(call, reason): the call stops the program, and says this.
#pragma once

#include <stdio.h>

#include "hal/mistake.h"
#include "support/rig.h"

static jmp_buf stopped;
static char said[256];

static void keep_message(const char *message) {
    snprintf(said, sizeof said, "%s", message);
    longjmp(stopped, 1);
}

#define assert_stops(call, reason)                                                                 \
    do {                                                                                           \
        void (*const hook_before)(const char *) = mistake_hook;                                    \
        snprintf(said, sizeof said, "nothing");                                                    \
        mistake_hook = keep_message;                                                               \
        if (!setjmp(stopped)) {                                                                    \
            call;                                                                                  \
        }                                                                                          \
        mistake_hook = hook_before;                                                                \
        assert_contains(said, reason);                                                             \
    } while (0)

// How the engine and the drivers stop a program that has called them wrongly, and say why: on the
// crash screen and the UART, or in a program built for the host, on standard error.
#pragma once

// The message gives the call, the cause and the cure, and may hold %d, %x and %s. Its letters are
// in every program that makes the call, so keep it short.
#define REQUIRE(condition, ...) ((condition) ? (void)0 : MISTAKE(__VA_ARGS__))
#define MISTAKE(pattern, ...) mistake_report("\ncrash: " pattern "\n", ##__VA_ARGS__)

// On the console assert() and abort() end here too, so one breakpoint catches them all.
_Noreturn void mistake_report(const char *pattern, ...) __attribute__((cold, format(printf, 1, 2)));

#ifndef __riscv
// If set, it is first called with the message. A test leaves it by longjmp().
extern void (*mistake_hook)(const char *message);
#endif

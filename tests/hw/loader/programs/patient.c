// Checks its variables, says "ready", and then misbehaves as the UART tells it to.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hal/interrupt.h"
#include "hal/uart.h"
#include "support/random.h"

// One of each kind of section.
static volatile int small = 7, small_zero, large[8] = {[7] = 9}, zeroed[8];
static _Thread_local volatile int local = 5, local_zero;
static volatile int constructed;

__attribute__((constructor)) static void construct(void) {
    constructed++;
}

static bool variables_are_right(void) {
    bool right = small == 7 && !small_zero && large[7] == 9 && !zeroed[7] && local == 5 &&
                 !local_zero && constructed == 1;
    small = small_zero = large[7] = zeroed[7] = local = local_zero = -1;
    return right;
}

// Reads and writes anywhere in the registers and the video RAM, and most of all in the first
// blocks.
static void scribble(void) {
    for (int i = 0; i < 1000; i++) {
        uint32_t span = i % 2 ? REG_WINDOW_BYTES : VIDEO_LAYER + 2 * VIDEO_LAYER_STRIDE - REG_BASE;
        uint32_t address = REG_BASE + random_word() % span / 4 * 4;
        reg_write(address, address == VIDEO_LEND ? 0 : random_word()); // which would take its stack
        reg_read(REG_BASE + random_word() % span / 4 * 4);
        vram()[random_word() % VRAM_BYTES] = (uint8_t)random_word();
    }
}

static void hostile(void) {
    for (;;) {
        scribble();
        puts("alive");
    }
}

static void illegal(void) {
    __asm__ volatile("unimp");
}

static void vandal(void) {
    for (int i = 0; i < 4; i++) {
        scribble();
    }
    illegal();
}

static void hello(void) {
    puts("hello to you");
}

static void spin(void) {
    __asm__ volatile("csrw mstatus, zero; csrw mie, zero; j .");
}

static void chatter(void) {
    for (;;) {
        putchar((int)(random_word() % 26) + 'A');
    }
}

static void divide(void) {
    for (;;) {
        small = large[7] / local;
    }
}

static void leave(void) {
    exit(0);
}

static void breakpoint(void) {
    __asm__ volatile("ebreak");
}

static void system_call(void) {
    __asm__ volatile("ecall");
}

static void misaligned(void) {
    __asm__ volatile("li t0, 0x1001; lw t0, 0(t0)" ::: "t0");
}

static void unmapped(void) {
    reg_read(0xdeadbee0);
}

static void null_store(void) {
    __asm__ volatile("sw zero, 8(zero)");
}

static void null_call(void) {
    __asm__ volatile("jalr zero" ::: "ra");
}

static void no_stack(void) {
    __asm__ volatile("li sp, 3; li gp, 0; li tp, 0; sw zero, 0(sp)");
}

static void no_stack_in_a_handler(void) {
    interrupt_at(0, no_stack);
}

static void failed_assert(void) {
    assert(zeroed[0] == 1 && !small_zero);
}

static void give_up(void) {
    abort();
}

static void recurse(void) {
    __asm__ volatile("1: addi sp, sp, -16; sw ra, 12(sp); sw zero, 8(sp); sw zero, 4(sp);"
                     "sw zero, 0(sp); jal 1b");
}

// Clears all the RAM above this loop, and then the loop.
static void wipe(void) {
    __asm__ volatile("1: addi %0, %0, -4; sw zero, 0(%0); j 1b" ::"r"(RAM_BYTES));
}

static const struct {
    const char *name;
    void (*act)(void), (*crashes_in)(void);
} commands[] = {
    {"hello", hello, NULL},
    {"spin", spin, NULL},
    {"sleep", cpu_halt, NULL},
    {"chatter", chatter, NULL},
    {"divide", divide, NULL},
    {"exit", leave, NULL},
    {"hostile", hostile, NULL},
    {"vandal", vandal, NULL},
    {"recurse", recurse, NULL},
    {"wipe", wipe, NULL},
    {"illegal", illegal, illegal},
    {"ebreak", breakpoint, breakpoint},
    {"ecall", system_call, system_call},
    {"misaligned", misaligned, misaligned},
    {"unmapped", unmapped, unmapped},
    {"null store", null_store, null_store},
    {"null call", null_call, null_call},
    {"no stack", no_stack, no_stack},
    {"no stack in a handler", no_stack_in_a_handler, no_stack},
    {"assert", failed_assert, failed_assert},
    {"abort", give_up, give_up},
};

static void obey(const char *line) {
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (strcmp(line, commands[i].name) == 0) {
            char address[sizeof "ffffffff"];
            puts(utoa((unsigned)commands[i].crashes_in, address, 16));
            commands[i].act();
        }
    }
}

int main(void) {
    puts(variables_are_right() ? "ready" : "wrong variables");
    for (char line[32]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\n")] = '\0';
        obey(line);
    }
}

// What gdb is tried on. It sets `trouble` to choose how the program ends.
#include <assert.h>
#include <stdio.h>

#include "hal/interrupt.h"
#include "hal/timer.h"

typedef struct {
    int x, y;
} Point;

enum { NONE, BAD_LOAD, NULL_CALL, FAILED_ASSERT, ENDLESS_RECURSION } volatile trouble;
static Point corner = {3, -4};
static volatile bool spinning = true;
static volatile unsigned ticks;
static void (*volatile nothing)(void);

static int factorial(int n) {
    if (n <= 1) {
        return 1; // the deepest call
    }
    return n * factorial(n - 1);
}

static void tick(void) {
    if (++ticks < 3) {
        interrupt_at(timer_now() + 100, tick);
    }
}

static void spin(void) {
    while (spinning) {
    }
}

// Twenty-two steps lead from its start to its last instruction, by every kind of jump and branch.
__attribute__((naked, used)) static void maze(void) {
    __asm__("li t0, -1; li t1, 1; j 2f; 1: j 3f; unimp; 2: bne t0, t1, 1b; unimp; 3:\n"
            ".irp taken, blt, bgeu; \\taken t0, t1, 1f; unimp; 1:; .endr\n"
            ".irp taken, bge, bltu; \\taken t1, t0, 1f; unimp; 1:; .endr\n"
            ".irp passed, beq, bge, bltu; \\passed t0, t1, 9f; .endr\n"
            ".irp passed, blt, bgeu; \\passed t1, t0, 9f; .endr\n"
            "bne t0, t0, 9f; beq t0, t0, 1f; .space 2100; 1: jal t0, 1f; .space 5000\n"
            "1: auipc t0, 0; addi t0, t0, 25; jalr t0, -8(t0); unimp; bnez zero, .; nop\n"
            "maze_end: ret; 9: unimp");
}
void (*volatile puzzle)(void) = maze;

static int recurse(int depth) {
    return depth >= 0 ? recurse(depth + 1) + 1 : 0;
}

static int misbehave(void) {
    assert(trouble != FAILED_ASSERT);
    if (trouble == NULL_CALL) {
        nothing();
    }
    if (trouble == BAD_LOAD) {
        return *(volatile int *)0x70000004;
    }
    return trouble == ENDLESS_RECURSION ? recurse(0) : 0;
}

int main(void) {
    puzzle();
    int product = misbehave() + factorial(4);
    printf("product %d, corner %d\n", product, corner.x);
    corner.y = product;

    interrupt_at(timer_now() + 100, tick);
    while (ticks < 3) {
    }
    puts("three ticks, then \xfe\xc0\xf9 and more");
    spin();

    char name[50];
    printf("hello, %s", fgets(name, sizeof name, stdin));
    return 7;
}

// Prints what C leaves to the machine, from a game whose variables have names that a host may use.
// It has two frames, and its main() has no return.
#include <rvcade.h>
#include <stdio.h>
#include <stdlib.h>

int open = 1, fail = 2, format = 3, write = 4;

static __attribute__((noinline)) int next(void) {
    static int count;
    return ++count;
}

int main(void) {
    volatile char step = -2;
    void *volatile large = malloc(200000);
    srand(1);
    printf("char %d\n", step);
    printf("names %d\n", open + fail + format + write);
    printf("arguments %d %d\n", next(), next());
    printf("long %d\n", (int)sizeof(long));
    printf("rand %d\n", rand());
    printf("malloc %s\n", large ? "gives" : "refuses");
    free(large);
    console_start(NULL);
    for (int i = 0; i < 2; i++) {
        frame_begin();
        frame_present();
    }
}

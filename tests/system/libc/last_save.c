// Prints the best score, saves one if there is none, and ends at once.
#include <stdio.h>

#include "engine/scores.h"

int main(void) {
    Score table[SCORES_KEPT];
    scores_load("last", table);
    putchar('0' + table[0].points++);
    if (table[0].points == 1) {
        scores_save("last", table);
    }
    return 0;
}

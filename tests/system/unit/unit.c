// Runs every TEST that is linked in.
#include "unit.h"

int main(void) {
    return run_listed_tests("front ends and devices", NULL, NULL);
}

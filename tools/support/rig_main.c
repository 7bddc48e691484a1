// Runs the tests that TEST() declared. An argument other than --long picks tests by a pattern.
#include "support/rig.h"

bool rig_long_run;

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--long") == 0) {
            rig_long_run = true;
        } else {
            cmocka_set_test_filter(argv[i]);
        }
    }
    return run_listed_tests(argv[0], NULL, NULL);
}

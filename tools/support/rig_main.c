// Runs the tests that TEST() declared. An argument other than --long picks tests by a pattern.
#include "support/rig.h"

#include "engine/saves.h"
#include "hal/mistake.h"

bool rig_long_run;

static void fail_this_test(const char *message) {
    print_error("%s", message + 1);
    _fail(__FILE__, __LINE__);
}

// Each test has a console that has just been switched on, with no scores.
static int switch_on(void **unused) {
    (void)unused;
    machine_reset();
    saves_reset();
    mistake_hook = fail_this_test;
    return 0;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--long") == 0) {
            rig_long_run = true;
        } else {
            cmocka_set_test_filter(argv[i]);
        }
    }
    return run_listed_tests(argv[0], switch_on, NULL);
}

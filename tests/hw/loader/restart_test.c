// Power-up from junk, and a reset at any clock of an upload.
//   restart_test STRIDE    tries every STRIDE-th clock
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "load/image.h"

typedef enum { OLD_PROGRAM, NO_PROGRAM, NEW_PROGRAM, SOMETHING_ELSE } Outcome;

static long stride;

TEST(the_console_boots_from_any_power_up_state) {
    for (int i = 0; i < 100; i++) {
        bench_start();
    }
}

TEST(variables_start_right_again_after_a_reset_at_any_clock_of_start_up_or_of_a_divide) {
    for (long wait = 0; wait < 2500; wait += stride) {
        press_reset();
        say("divide\n");
        run(wait < 2000 ? wait : wait + MS / 10);
        press_reset();
        await(READY);
    }
}

static Outcome outcome_of_a_reset(const char *new_digest) {
    press_reset();
    for (long waited = 0; waited < MS; waited += BYTE) {
        run(BYTE);
        if (has_heard(READY) || has_heard(new_digest) || has_heard("no")) {
            return has_heard(READY)        ? OLD_PROGRAM
                   : has_heard(new_digest) ? NEW_PROGRAM
                                           : NO_PROGRAM;
        }
    }
    return SOMETHING_ELSE;
}

// The reset happens to a forked copy of the console, so that the upload goes on in this one.
static Outcome try_a_reset(const char *new_digest) {
    pid_t copy = fork();
    if (copy == 0) {
        _exit((int)outcome_of_a_reset(new_digest));
    }
    int status;
    waitpid(copy, &status, 0);
    return WIFEXITED(status) ? (Outcome)WEXITSTATUS(status) : SOMETHING_ELSE;
}

TEST(a_reset_in_an_upload_finds_the_old_program_then_none_then_the_new_one) {
    Bytes file = make_image(128, 1);
    const char *digest = digest_of(file);
    Image image = image_encode("it", file);
    const Bytes parts[] = {image.knock, image.message};
    const char *const replies[] = {"RVC", digest};

    Outcome last = OLD_PROGRAM;
    for (int part = 0; part < 2; part++) {
        for (size_t i = 0; i < parts[part].size; i++) {
            serial_send(&bench.serial, parts[part].data[i]);
        }
        for (long began = bench.clocks; !has_heard(replies[part]); run(stride)) {
            assert_true(bench.clocks - began < MS);
            Outcome now = try_a_reset(digest);
            assert_in_range(now, last, last < NEW_PROGRAM ? last + 1 : last);
            last = now;
        }
    }
    assert_int_equal(last, NEW_PROGRAM);
}

int main(int argc, char **argv) {
    stride = argc > 1 ? strtol(argv[1], NULL, 10) : 53;
    return run_listed_tests("restart", bench_set_up, NULL);
}

// The file that stands for the memory. The argument is a name that the tests may use for it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "rig.h"

static const char *path;
static jmp_buf refused;

static void power_on(void) {
    rig_fit(0);
    save_memory_open(&rig.chips, path);
}

TEST(a_new_or_empty_file_is_blank_and_is_written_only_by_a_save) {
    remove(path);
    power_on();
    assert_true(has_table("dino", EMPTY));
    save_memory_store(&rig.chips);
    assert_int_not_equal(access(path, F_OK), 0);
    file_write(path, "", 0);
    for (unsigned round = 1; round <= 3; round++) {
        power_on();
        assert_true(has_table("dino", round - 1));
        save("dino", round);
        save_memory_store(&rig.chips);
    }
}

TEST(a_run_that_is_killed_in_any_frame_leaves_the_old_or_the_new_table) {
    remove(path);
    for (int frames = 0, saving = true; saving; frames++) {
        power_on();
        save("dino", 1);
        start_save("dino", 2);
        for (int frame = 0; frame < frames; frame++)
            rig_frame();
        saving = scores_status() == SCORES_SAVING;
        save_memory_store(&rig.chips);
        power_on();
        assert_true(has_table("dino", 2) || (saving && has_table("dino", 1)));
    }
}

static void catch_failure(const char *line) {
    assert_non_null(strstr(line, path));
    assert_non_null(strstr(line, "SAVE="));
    longjmp(refused, 1);
}

static void assert_refused_and_intact(const void *data, size_t size) {
    file_write(path, data, size);
    fail_hook = catch_failure;
    if (!setjmp(refused)) {
        power_on();
        fail_msg("the file was accepted");
    }
    save("dino", 1);
    save_memory_store(&rig.chips);
    Bytes after = file_read(path);
    assert_int_equal(after.size, size);
    assert_memory_equal(after.data, data, size);
    free(after.data);
}

TEST(a_file_that_is_not_ours_is_refused_and_left_alone) {
    assert_refused_and_intact("my thesis", 9);
    Bytes ours = file_read("tests/saves/version1.sav");
    assert_refused_and_intact(ours.data, ours.size - 1);
    ours.data[strlen("rvcade saves v")]++;
    assert_refused_and_intact(ours.data, ours.size);
    free(ours.data);
}

int main(int argc, char **argv) {
    path = argv[argc - 1];
    return argc != 2 || run_listed_tests("file", NULL, NULL);
}

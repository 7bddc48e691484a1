// The file that stands for the memory. The argument is a name that the tests may use for it.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/file.h"
#include "rig.h"

static const char *path;

static void power_on_with(const char *file) {
    rig_fit(0);
    save_memory_open(&rig.chips, file);
}

static void power_on(void) {
    power_on_with(path);
}

TEST(a_new_or_empty_file_is_blank_and_is_written_only_by_a_save) {
    remove(path);
    power_on();
    assert_true(has_table("dino", EMPTY));
    assert_int_not_equal(access(path, F_OK), 0);
    file_write(path, "", 0);
    for (unsigned round = 1; round <= 3; round++) {
        power_on();
        assert_true(has_table("dino", round - 1));
        save("dino", round);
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
        power_on();
        assert_true(has_table("dino", 2) || (saving && has_table("dino", 1)));
    }
}

static void assert_not_saved(void) {
    start_save("dino", 2);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_true(has_table("dino", 2) && rig.chips.complained);
}

static void assert_not_saved_and_intact(const void *data, size_t size) {
    file_write(path, data, size);
    power_on();
    assert_true(rig.chips.complained);
    assert_not_saved();
    Bytes after = file_read(path);
    assert_int_equal(after.size, size);
    assert_memory_equal(after.data, data, size);
    free(after.data);
}

TEST(a_file_that_is_not_ours_or_is_cut_short_is_left_alone_and_play_goes_on) {
    assert_not_saved_and_intact("my thesis", 9);
    Bytes ours = file_read("tests/saves/version1.sav");
    assert_not_saved_and_intact(ours.data, ours.size - 1);
    ours.data[strlen("rvcade saves v")]++;
    assert_not_saved_and_intact(ours.data, ours.size);
    free(ours.data);
}

TEST(a_file_that_cannot_be_made_is_not_saved_and_play_goes_on) {
    const char *const places[] = {"no such folder/x.sav", "tests/saves/rig.c/x.sav", "tests"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        power_on_with(places[i]);
        assert_not_saved();
    }
}

static void limit_files(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_disk_that_fills_in_any_frame_never_looks_like_a_success) {
    for (int frames = 0, saved = false; !saved; frames++) {
        remove(path);
        power_on();
        save("dino", 1);
        start_save("dino", 2);
        for (int frame = 0; frame < frames; frame++)
            rig_frame();
        rig.chips.complained = true; // standard error may be a file too
        limit_files(100);
        saved = rig_settle() == SCORES_SAVED;
        limit_files(RLIM_INFINITY);
        assert_true(frames > 0 || !saved);
        power_on();
        assert_true(has_table("dino", saved ? 2 : 1));
    }
}

// Lets a second console run from start to end, while this one stays on.
static pid_t start_another(void (*work)(int), int number) {
    const pid_t child = fork();
    if (child == 0) {
        power_on();
        work(number);
        _exit(scores_status() != SCORES_SAVED);
    }
    return child;
}

static void await(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void put(const char *game, const Score table[SCORES_KEPT]) {
    scores_save(game, table);
    rig_settle();
}

static void play_dino_and_maze(int points) {
    put("dino", (Score[SCORES_KEPT]){{(uint16_t)points, "BOB"}, {100, "OLD"}});
    save("maze", 3);
}

TEST(two_consoles_on_one_file_keep_each_others_scores) {
    remove(path);
    power_on();
    put("dino", (Score[SCORES_KEPT]){{100, "OLD"}});
    put("dino", (Score[SCORES_KEPT]){{100, "OLD"}, {50, "AAA"}});
    await(start_another(play_dino_and_maze, 200));
    put("dino", (Score[SCORES_KEPT]){{300, "AAA"}, {100, "OLD"}, {50, "AAA"}});
    put("dino", (Score[SCORES_KEPT]){{300, "ADA"}, {100, "OLD"}, {50, "AAA"}});
    save("barrels", 4);

    // The other console took out the 50, and this one gave the 300 its initials.
    static const Score expected[SCORES_KEPT] = {{300, "ADA"}, {200, "BOB"}, {100, "OLD"}};
    Score table[SCORES_KEPT];
    power_on();
    scores_load("dino", table);
    assert_memory_equal(table, expected, sizeof table);
    assert_true(has_table("maze", 3) && has_table("barrels", 4));
}

enum { CONSOLES = 4, EACH_SAVES = 3 };

static void save_own_games(int console) {
    for (int game = console * EACH_SAVES; game < (console + 1) * EACH_SAVES; game++) {
        start_save(game_name(game), game + 1);
        rig_settle();
    }
}

TEST(consoles_that_save_at_the_same_moment_lose_nothing) {
    pid_t children[CONSOLES];
    remove(path);
    for (int console = 0; console < CONSOLES; console++)
        children[console] = start_another(save_own_games, console);
    for (int console = 0; console < CONSOLES; console++)
        await(children[console]);
    power_on();
    for (int game = 0; game < CONSOLES * EACH_SAVES; game++)
        assert_true(has_table(game_name(game), game + 1));
}

static void fill_the_memory(int games) {
    for (int game = 0; game < games; game++) {
        start_save(game_name(game), 1);
        if (game % 8 == 7)
            rig_settle();
    }
}

TEST(a_file_that_another_console_has_filled_is_not_saved) {
    remove(path);
    power_on();
    assert_true(has_table("dino", EMPTY));
    await(start_another(fill_the_memory, SCORES_MOST_GAMES));
    assert_not_saved();
    power_on();
    assert_true(has_table(game_name(SCORES_MOST_GAMES - 1), 1));
}

int main(int argc, char **argv) {
    path = argv[argc - 1];
    return argc != 2 || run_listed_tests("file", NULL, NULL);
}

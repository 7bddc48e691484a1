// The file that stands for the memory.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/file.h"
#include "model/save_records.h"
#include "rig.h"

static void power_on_with(const char *file) {
    rig_fit(0);
    save_memory_open(&rig.chips, file);
}

static void power_on(void) {
    power_on_with(rig_file);
}

TEST(a_new_or_empty_file_is_blank_and_is_written_only_by_a_save) {
    remove(rig_file);
    power_on();
    assert_true(has_table("dino", EMPTY));
    assert_int_not_equal(access(rig_file, F_OK), 0);
    file_write(rig_file, "", 0);
    for (unsigned round = 1; round <= 3; round++) {
        power_on();
        assert_true(has_table("dino", round - 1));
        save("dino", round);
    }
}

TEST(a_run_that_is_killed_in_any_frame_leaves_the_old_or_the_new_table) {
    remove(rig_file);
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
    start_save("dino", 9);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    assert_true(has_table("dino", 9) && rig.chips.complained);
}

static void assert_not_saved_and_intact(const void *data, size_t size) {
    file_write(rig_file, data, size);
    power_on();
    assert_true(rig.chips.complained);
    assert_not_saved();
    Bytes after = file_read(rig_file);
    assert_int_equal(after.size, size);
    assert_memory_equal(after.data, data, size);
    free(after.data);
}

TEST(a_file_that_is_not_ours_or_is_cut_short_is_left_alone_and_play_goes_on) {
    assert_not_saved_and_intact("my thesis", 9);
    Bytes ours = file_read("tests/saves/version1.sav");
    assert_not_saved_and_intact(ours.data, ours.size - 1);
    ours.data[strlen("rvcade saves v")] = '3';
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
        remove(rig_file);
        power_on();
        save("dino", 1);
        start_save("dino", 2);
        for (int frame = 0; frame < frames; frame++)
            rig_frame();
        rig.chips.complained = true; // standard error may be a file too
        limit_files(10);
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
    put("dino", (Score[SCORES_KEPT]){{points, "BOB"}, {100, "OLD"}});
    save("maze", 3);
}

TEST(two_consoles_on_one_file_keep_each_others_scores) {
    remove(rig_file);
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
    remove(rig_file);
    for (int console = 0; console < CONSOLES; console++)
        children[console] = start_another(save_own_games, console);
    for (int console = 0; console < CONSOLES; console++)
        await(children[console]);
    power_on();
    for (int game = 0; game < CONSOLES * EACH_SAVES; game++)
        assert_true(has_table(game_name(game), game + 1));
}

static void fill_the_memory(int games) {
    for (int game = 0; game < games; game++)
        start_game_save(game_name(game), 1, game ? SAVED_GAME_MOST_BYTES : 15 * 128);
    rig_settle();
}

TEST(a_file_that_another_console_has_filled_is_not_saved) {
    remove(rig_file);
    power_on();
    assert_true(has_table("dino", EMPTY));
    await(start_another(fill_the_memory, 56));
    assert_not_saved();
    power_on();
    assert_true(has_game(game_name(55), 1, SAVED_GAME_MOST_BYTES));
}

TEST(a_file_too_large_for_this_boards_flash_loses_nothing) {
    remove(rig_file);
    rig_fit(2);
    save_memory_open(&rig.chips, rig_file);
    fill_the_memory(57);
    const Bytes large = file_read(rig_file);
    assert_not_saved_and_intact(large.data, large.size);
    free(large.data);
}

static void play_quest(int number) {
    save_game("quest", number, 50);
    save_game("theirs", number, 50);
    save_game("finished", number, 50);
}

TEST(of_two_consoles_saved_games_the_later_is_kept) {
    remove(rig_file);
    power_on();
    save_game("finished", 1, 50);
    await(start_another(play_quest, 2));
    save_game("quest", 3, 60);
    rig_leave_cells(0);
    save_game("finished", EMPTY, 0);
    saves_tidy();
    power_on();
    assert_true(has_game("quest", 3, 60) && has_game("theirs", 2, 50));
    assert_true(has_game("finished", EMPTY, 0));
}

TEST(a_file_that_is_deleted_meanwhile_is_written_whole_again) {
    remove(rig_file);
    power_on();
    save("dino", 1);
    remove(rig_file);
    save("maze", 2);
    power_on();
    assert_true(has_table("dino", 1) && has_table("maze", 2));
}

static Bytes copy_fixture(const char *name) {
    const Bytes fixture = file_read(name);
    file_write(rig_file, fixture.data, fixture.size);
    return fixture;
}

TEST(a_version_1_file_is_whole_in_every_frame_of_being_carried_over) {
    for (int chip = 0; rig_fit(chip); chip++) {
        free(copy_fixture("tests/saves/version1.sav").data);
        save_memory_open(&rig.chips, rig_file);
        assert_true(has_table("dino", 2) && has_table("maze", 3));
        size_t tables = 2;
        for (start_save("barrels", 4); scores_status() == SCORES_SAVING;) {
            rig_frame();
            SaveRecords records = {0};
            const Bytes file = file_read(rig_file);
            assert_true(records_from_file(&records, file) && records.count >= tables);
            tables = records.count;
            free(file.data);
            free(records.items);
        }
        power_on();
        assert_true(has_table("dino", 2) && has_table("maze", 3) && has_table("barrels", 4));
    }
}

static void add_to_maze(int points) {
    Score table[SCORES_KEPT];
    scores_load("maze", table);
    memmove(table + 1, table, sizeof table - sizeof *table);
    table[0] = (Score){points, "NEW"};
    put("maze", table);
}

TEST(two_consoles_that_both_carry_a_version_1_file_over_count_its_scores_once) {
    free(copy_fixture("tests/saves/version1.sav").data);
    power_on();
    await(start_another(add_to_maze, 100000));
    add_to_maze(200000);
    power_on();
    Score table[SCORES_KEPT];
    scores_load("maze", table);
    static const int POINTS[SCORES_KEPT] = {200000, 100000, 65003, 52003, 39003};
    for (int i = 0; i < SCORES_KEPT; i++)
        assert_int_equal(table[i].points, POINTS[i]);
    assert_true(has_table("dino", 2));
}

TEST(carrying_over_into_a_file_that_cannot_be_written_loses_nothing) {
    free(copy_fixture("tests/saves/version1.sav").data);
    power_on();
    rig.chips.complained = true;
    limit_files(10);
    start_save("barrels", 4);
    const ScoresStatus status = rig_settle();
    limit_files(RLIM_INFINITY);
    assert_int_equal(status, SCORES_NOT_SAVED);
    save("barrels", 4);
    power_on();
    assert_true(has_table("dino", 2) && has_table("maze", 3) && has_table("barrels", 4));
}

TEST(a_file_with_any_byte_changed_or_cut_short_is_known_to_be_damaged) {
    const Bytes file = file_read("tests/saves/version2.sav");
    for (size_t i = 0; i < file.size; i++) {
        SaveRecords records = {0};
        assert_false(records_from_file(&records, (Bytes){file.data, i ? i : file.size + 1, 0}));
        file.data[i] ^= 1 << i % 8;
        assert_false(records_from_file(&records, file));
        file.data[i] ^= 1 << i % 8;
        free(records.items);
    }
    free(file.data);
}

TEST(the_sound_records_of_a_damaged_file_still_load) {
    const Bytes file = file_read("tests/saves/version2.sav");
    file.data[40] ^= 1;
    assert_not_saved_and_intact(file.data, file.size);
    power_on();
    assert_int_equal(has_table("dino", 2) + has_table("maze", 3) + has_game("quest", 4, 200), 2);
    free(file.data);
}

TEST(a_version_1_file_that_a_newer_version_has_written_in_is_left_alone) {
    const Bytes file = file_read("tests/saves/version1.sav");
    const SaveHeader header = save_header(9, 0);
    memcpy(file.data + file.size - VERSION1_AREA_BYTES, &header, sizeof header);
    file_write(rig_file, file.data, file.size);
    power_on();
    start_save("dino", 5);
    assert_int_equal(rig_settle(), SCORES_NOT_SAVED);
    free(file.data);
}

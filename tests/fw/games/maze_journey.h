// The game as a whole: its stages, its music, its shows and its players.
#pragma once

#include "maze_rig.h"
#include "players.h"

TEST_THE_PLAYERS(maze_game, maze)

TEST(each_reef_has_its_own_name_and_colour_of_rock) {
    uint16_t rocks[STAGES];
    for (Stage stage = 0; stage < STAGES; stage++) {
        rig_start(&maze_game, &maze, 1);
        rig_skip_to(stage);
        rig_hold(0, SECONDS(1));
        rig_draw();
        assert_int_equal(maze.stage, stage);
        rocks[stage] = (*rig_screen())[TOP + 15][VIDEO_WIDTH / 3];
        for (Stage other = 0; other < stage; other++) {
            assert_string_not_equal(maze_stages.names[stage], maze_stages.names[other]);
            assert_int_not_equal(rocks[stage], rocks[other]);
        }
    }
}

// Whether a puffer that waits there with its nose to a wall is caught in three minutes.
static bool is_caught_on(const Maze *start, int square) {
    for (Direction way = 0; way < DIRECTIONS; way++) {
        if (!admits_puffer(&start->reef, reef_step(square, way))) {
            maze = *start;
            maze.puffer = (Puffer){{.square = square, .heading = way}, .wish = way};
            maze.visited = square;
            while (maze.round.lives == LIVES && maze.tide < SECONDS(180)) {
                rig_hold(0, 1);
            }
            return maze.round.lives < LIVES;
        }
    }
    return true; // it cannot wait at a crossroads
}

TEST(no_square_of_any_reef_is_safe_for_ever) {
    static Maze start;
    for (Stage stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        start = maze;
        for (int square = 0; square < SQUARES; square += rig_long_run ? 1 : 13) {
            if (admits_puffer(&start.reef, square) && start.reef.ground[square] != ICE &&
                !is_caught_on(&start, square)) {
                fail_msg("square %d of reef %d is safe", square, stage);
            }
        }
    }
}

TEST(once_the_pearls_are_gone_only_new_food_scores_however_long_the_puffer_swims) {
    for (Stage stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        for (int square = 0; square < SQUARES; square++) {
            reef->ground[square] %= FOOD;
        }
        Random random = random_from(stage);
        for (int move = 0; move < 100; move++) {
            maze.round.lives = LIVES;
            rig_hold(button_for(random_below(&random, DIRECTIONS)), 20);
        }
        assert_int_equal(maze.round.score, 0);
    }
}

TEST(the_second_pad_plays_too) {
    swim_from(CROSSROADS, RIGHT);
    rig_hold_both(0, BUTTON_UP, 1);
    assert_int_equal(puffer->heading, UP);
}

TEST(the_reefs_take_turns_at_two_themes_and_the_kraken_has_a_third) {
    const Tune *const themes[] = {&maze_tide, &maze_deeps};
    for (Stage stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        assert_ptr_equal(maze.round.music, stage == KRAKEN ? &maze_frenzy : themes[stage % 2]);
    }
}

TEST(the_last_mouthfuls_quicken_the_ghosts_and_the_music) {
    Fixed paces[2];
    for (int frenzy = 0; frenzy < 2; frenzy++) {
        swim_from(AT(1, 2), UP);
        reef->food_left = FRENZY_FOOD + 2 - frenzy;
        put_ghost(SHARK, AT(9, LONG_ROW), RIGHT, HUNTING);
        paces[frenzy] = pace_of(&shark->body);
        assert_ptr_equal(maze.round.music, frenzy ? &maze_frenzy : &maze_tide);
    }
    assert_int_equal(paces[1] - paces[0], 10 * FRENZY_SPEED);
}

TEST(a_heart_beats_while_a_deadly_ghost_is_near) {
    for (int scene = 0; scene < 3; scene++) {
        swim_from(AT(1, 2), UP);
        put_ghost(SHARK, AT(scene == 1 ? 7 : 4, 2), LEFT, scene == 2 ? FLEEING : HUNTING);
        shark->rest = FOREVER;
        maze.puff_frames = scene == 2 ? PUFF_TIME : 0;
        int beats = 0;
        for (int frame = 0; frame < 3 * HEARTBEAT; frame++) {
            rig_hold(0, 1);
            beats += rig_heard(&maze_heartbeat);
        }
        assert_int_equal(beats, scene == 0 ? 3 : 0);
    }
}

TEST(a_caught_puffer_shakes_the_reef_and_flies_about_before_the_game_is_over) {
    swim_from(AT(13, 23), DOWN);
    maze.round.lives = 1;
    put_ghost(SHARK, puffer->square, RIGHT, HUNTING);
    rig_draw();
    watch(0, 1);
    assert_true(maze.round.shake > 0);
    uint32_t last = 0;
    while (!maze.round.over) {
        int weight = 0; // of the puffer's orange, by where it is
        watch(0, CAUGHT_TIME / 6);
        const Screen *screen = rig_screen();
        for (int i = 0; i < 160 * 100; i++) {
            weight += ((*screen)[340 + i / 160][136 + i % 160] == 0xf92) * i;
        }
        assert_int_not_equal(weight, last);
        last = weight;
    }
}

TEST(the_far_water_ripples_and_slides_as_the_puffer_swims) {
    uint32_t kelp[3];
    for (int scene = 0; scene < 3; scene++) {
        swim_from(AT(scene == 1 ? 13 : 1, 23), DOWN);
        maze.round.frame += scene == 2 ? 20 : 0;
        rig_draw();
        kelp[scene] = rig_hash(60, TOP + 400 + 26, 30, 12);
        assert_true(scene == 0 || kelp[scene] != kelp[0]);
    }
}

TEST(the_rock_shimmers_only_among_the_vents) {
    for (Stage stage = GYRE; stage <= VENTS; stage += VENTS - GYRE) {
        swim_on_level(stage, AT(38, 2), UP);
        rig_draw();
        const uint32_t before = picture_of(AT(0, 24));
        watch(0, 16);
        assert_int_equal(picture_of(AT(0, 24)) != before, stage == VENTS);
    }
}

TEST(the_title_is_the_same_after_any_reef) {
    uint32_t titles[2];
    for (int dark = 0; dark < 2; dark++) {
        start_level(dark ? TRENCH : LAGOON, 1);
        rig_draw();
        frame_begin();
        maze_draw_title(0);
        frame_present();
        titles[dark] = rig_hash(0, 0, VIDEO_WIDTH, VIDEO_HEIGHT);
    }
    assert_int_equal(titles[0], titles[1]);
}

// The rules of Puffer Reef. Places are squares of the lagoon, unless another reef is named.
#include "maze_hunter_looks.h"
#include "maze_journey.h"
#include "maze_kraken.h"
#include "maze_reefs.h"
#include "maze_rig.h"

TEST(each_maze_is_80_by_50_cells_with_corridors_two_cells_wide) {
    assert_true(REEF_WIDTH == 80 * 8 && REEF_HEIGHT == 50 * 8 && SQUARE == 2 * 8);
    for (Stage stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        for (int square = 0; square < SQUARES; square++) {
            assert_false(is_water(square) && is_water(square + 1) && is_water(square + COLUMNS) &&
                         is_water(square + COLUMNS + 1));
        }
    }
}

TEST(the_mazes_differ_and_all_their_food_can_be_reached_whichever_gates_are_shut) {
    static Reef earlier[STAGES];
    for (Stage stage = 0; stage < STAGES; stage++) {
        start_level(stage, 1);
        assert_between(reef->food_left, 200, 400);
        for (reef->shut = FIRST_GATE; reef->shut <= SECOND_GATE; reef->shut++) {
            assert_int_equal(food_reachable_from(reef->start, (bool[SQUARES]){0}), reef->food_left);
        }
        earlier[stage] = *reef;
        for (Stage other = 0; other < stage; other++) {
            int dug = 0;
            for (int square = 0; square < SQUARES; square++) {
                dug += is_water(square) && earlier[other].ground[square] == ROCK;
            }
            assert_between(dug, 50, SQUARES);
        }
    }
}

TEST(the_first_reef_pays_what_released_scores_were_made_on) {
    start_level(LAGOON, 1);
    assert_true(reef->food_left == 288 && reef->start == AT(20, LONG_ROW));
    assert_true(FOOD_POINTS == 2 && PEARL_POINTS == 10 && CHEST_POINTS == 100);
}

TEST(the_score_and_the_lives_are_within_the_middle_400_lines) {
    uint32_t middle[3], bands[3];
    for (int change = 0; change < 3; change++) {
        start_level(0, 1);
        maze.round.score = change == 1 ? MAZE_TOP_SCORE : 0;
        maze.round.lives = change == 2 ? 6 : LIVES;
        rig_draw();
        middle[change] = rig_hash(0, TOP, VIDEO_WIDTH, 400);
        bands[change] = rig_hash(0, 0, VIDEO_WIDTH, TOP) + rig_hash(0, TOP + 400, VIDEO_WIDTH, TOP);
        assert_true(change == 0 || (middle[change] != middle[0] && bands[change] == bands[0]));
    }
}

TEST(nothing_moves_while_the_player_gets_ready) {
    rig_start(&maze_game, &maze, 1);
    rig_hold(BUTTON_LEFT, READY_TIME);
    assert_true(puffer->square == reef->start && !puffer->along && !shark->body.strokes);
    rig_hold(0, 1);
    assert_int_equal(puffer->heading, LEFT);
}

TEST(the_puffer_carries_on_past_a_blocked_turn_and_stops_still_at_a_wall) {
    swim_from(AT(2, 23), RIGHT);
    rig_hold(BUTTON_DOWN, SECONDS(3));
    assert_point(swimmer_point(puffer), 13 * SQUARE + 8, 23 * SQUARE + 8);
    const unsigned strokes = puffer->strokes;
    rig_hold(BUTTON_RIGHT, 20);
    assert_int_equal(puffer->strokes, strokes);
}

TEST(a_turn_asked_for_early_is_taken_at_the_next_opening) {
    swim_from(AT(8, LONG_ROW), RIGHT);
    rig_hold(BUTTON_DOWN, 1);
    rig_hold(0, SECONDS(2));
    assert_int_equal(puffer->square, AT(13, 23));
}

TEST(a_turn_may_be_a_few_pixels_late_but_no_more) {
    for (int late = 0; late < SQUARE; late++) {
        swim_from(CROSSROADS, RIGHT);
        puffer->along = PIXELS(late);
        rig_hold(BUTTON_UP, 1);
        assert_int_equal(puffer->heading, late <= LATE_TURN ? UP : RIGHT);
    }
}

TEST(the_puffer_turns_back_at_once) {
    swim_from(AT(8, LONG_ROW), RIGHT);
    rig_hold(0, 4);
    const int x = swimmer_point(puffer).x;
    rig_hold(BUTTON_LEFT, 1);
    assert_between(x - swimmer_point(puffer).x, 1, 2);
    assert_true(puffer->facing_left);
}

TEST(a_held_diagonal_takes_each_turn_that_it_comes_to) {
    swim_from(AT(11, LONG_ROW), RIGHT);
    int turns = 0;
    for (int frame = 0; frame < 64; frame++) {
        const Direction before = puffer->heading;
        rig_hold(BUTTON_RIGHT | BUTTON_UP, 1);
        turns += puffer->heading != before;
    }
    assert_int_equal(turns, 2);
    assert_int_equal(puffer->square, AT(15, 17));
}

TEST(a_ghost_takes_the_exit_nearest_its_target_but_never_the_one_behind) {
    swim_from(AT(13, 23), UP);
    assert_int_equal(shark_leaves(CROSSROADS, RIGHT, HUNTING), DOWN);
    puffer->square = AT(20, LONG_ROW);
    assert_int_equal(shark_leaves(CROSSROADS, RIGHT, HUNTING), RIGHT);
    puffer->square = AT(7, 19);
    assert_int_equal(shark_leaves(CROSSROADS, RIGHT, HUNTING), UP);
}

TEST(ghosts_break_ties_clockwise_from_up) {
    swim_from(CROSSROADS, UP);
    assert_int_equal(shark_leaves(CROSSROADS, LEFT, HUNTING), UP);
    assert_int_equal(shark_leaves(CROSSROADS, DOWN, HUNTING), RIGHT);
    puffer->square = AT(10, 23);
    assert_int_equal(shark_leaves(CROSSROADS, DOWN, HUNTING), DOWN);
}

TEST(a_ghost_turns_back_in_a_dead_end) {
    swim_on_level(TRENCH, AT(1, 2), UP);
    assert_int_equal(shark_leaves(AT(4, 5), LEFT, HUNTING), RIGHT);
}

TEST(each_ghost_picks_its_target_differently) {
    swim_from(AT(8, LONG_ROW), RIGHT);
    const Point at = swimmer_point(puffer);
    put_ghost(SHARK, AT(8, 14), LEFT, HUNTING);
    assert_point(maze_ghost_target(&maze, SHARK), at.x, at.y);
    assert_point(maze_ghost_target(&maze, ANGLER), at.x + 5 * SQUARE, at.y);
    assert_point(maze_ghost_target(&maze, SQUID), at.x, at.y + 3 * SQUARE);
    assert_point(maze_ghost_target(&maze, CRAB), SQUARE + 8, 20 * SQUARE + 8);
    reef->ground[AT(1, 20)] = OYSTER;
    assert_point(maze_ghost_target(&maze, CRAB), SQUARE + 8, 5 * SQUARE + 8);
    put_ghost(CRAB, CROSSROADS, LEFT, HUNTING);
    assert_point(maze_ghost_target(&maze, CRAB), at.x, at.y);
}

TEST(scattering_ghosts_make_for_a_corner_each) {
    start_level(0, 1);
    int corners = 0;
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        const Point target = maze_ghost_target(&maze, kind);
        assert_true(target.x % REEF_WIDTH == 0 && target.y % REEF_HEIGHT == 0);
        corners |= 1 << (!target.x + 2 * !target.y);
    }
    assert_int_equal(corners, 15);
}

TEST(ghosts_scatter_and_chase_by_turns_and_reverse_only_at_the_change) {
    start_level(0, 1);
    for (int frame = 1; frame < 3 * MOOD_CYCLE; frame++) {
        const Direction before = shark->body.heading;
        maze_ghosts_swim(&maze);
        const int into_cycle = frame % MOOD_CYCLE;
        assert_int_equal(maze_is_scattering(&maze), into_cycle < SCATTER_TIME);
        if (into_cycle != 0 && into_cycle != SCATTER_TIME) {
            assert_int_not_equal(shark->body.heading, opposite(before));
        }
    }
    for (int last = SCATTER_TIME - 1; last < MOOD_CYCLE; last += MOOD_CYCLE - SCATTER_TIME) {
        put_ghost(SHARK, AT(9, LONG_ROW), RIGHT, HUNTING);
        shark->body.along = PIXELS(8);
        maze.mood_clock = last;
        maze_ghosts_swim(&maze);
        assert_int_equal(shark->body.heading, LEFT);
    }
}

TEST(tunnels_wrap_round_for_the_puffer_and_the_ghosts) {
    for (Direction way = RIGHT; way <= LEFT; way += 2) {
        const int mouth = AT(way == LEFT ? 1 : COLUMNS - 2, TUNNEL_ROW);
        const int beyond = AT(way == LEFT ? COLUMNS - 2 : 1, TUNNEL_ROW);
        swim_from(mouth, way);
        rig_hold(0, 30);
        assert_int_equal(puffer->square, beyond);
        swim_from(CROSSROADS, UP);
        put_ghost(SHARK, mouth, way, HUNTING);
        rig_hold(0, 36);
        assert_int_equal(shark->body.square, beyond);
    }
}

TEST(what_is_half_way_through_a_tunnel_shows_at_both_sides) {
    swim_from(CROSSROADS, UP);
    rig_draw();
    const uint32_t left = picture_of(AT(0, TUNNEL_ROW)), right = picture_of(AT(39, TUNNEL_ROW));
    *puffer = (Swimmer){.square = AT(0, TUNNEL_ROW), .heading = LEFT, .along = PIXELS(8)};
    rig_draw();
    assert_true(picture_of(AT(0, TUNNEL_ROW)) != left && picture_of(AT(39, TUNNEL_ROW)) != right);
}

TEST(food_is_eaten_once_and_scores) {
    swim_from(AT(1, 23), RIGHT);
    const int food = reef->food_left;
    rig_hold(0, 1);
    assert_true(rig_heard(&maze_blip) || rig_heard(&maze_blop));
    rig_hold(0, SECONDS(2));
    rig_hold(BUTTON_LEFT, SECONDS(2));
    assert_int_equal(puffer->square, AT(1, 23));
    assert_int_equal(reef->food_left, food - 13);
    assert_int_equal(maze.round.score, 13 * FOOD_POINTS);
}

TEST(eaten_food_leaves_the_screen) {
    swim_from(AT(3, 23), RIGHT);
    rig_draw();
    const uint32_t full = rig_count(4 * SQUARE, TOP + 23 * SQUARE, 3 * SQUARE, SQUARE, 0xfff);
    watch(0, SECONDS(1));
    assert_true(full > 0);
    assert_int_equal(rig_count(4 * SQUARE, TOP + 23 * SQUARE, 3 * SQUARE, SQUARE, 0xfff), 0);
}

TEST(eating_it_all_starts_the_next_level_after_a_fanfare) {
    swim_from(AT(3, 23), RIGHT);
    reef->food_left = 1;
    rig_hold(0, 1);
    assert_true(maze.round.act == STAGE_CLEARED && rig_heard(&engine_clear) && !maze.round.music);
    rig_hold(0, SECONDS(3));
    assert_true(maze.round.level == 1 && maze.moment == READY && reef->food_left > 200);
    assert_int_equal(maze.round.score, FOOD_POINTS);
}

TEST(a_touch_costs_a_life_and_resets_positions_but_not_the_food) {
    swim_from(AT(8, LONG_ROW), RIGHT);
    const int lair = shark->body.square;
    for (int lives = LIVES - 1; lives >= 0; lives--) {
        put_ghost(SHARK, puffer->square, RIGHT, HUNTING);
        put_ghost(CRAB, puffer->square, RIGHT, HUNTING);
        rig_hold(0, 1);
        assert_true(maze.round.lives == lives && rig_heard(&maze_deflate));
        const int food = reef->food_left;
        rig_hold(0, CAUGHT_TIME - 1);
        assert_false(maze.round.over);
        rig_hold(0, 1);
        assert_int_equal(maze.round.over, lives == 0);
        assert_true(maze.round.over || (puffer->square == reef->start &&
                                        shark->body.square == lair && reef->food_left == food));
        rig_hold(0, maze.wait);
    }
}

TEST(the_puffer_and_a_ghost_cannot_swap_places_even_at_top_speed_or_in_a_tunnel) {
    for (int gap = 0; gap < 2 * SQUARE; gap++) {
        const int from = gap % 2 ? AT(38, TUNNEL_ROW) : AT(8, LONG_ROW);
        swim_on_level(2 * STAGES, from, RIGHT);
        put_ghost(SHARK, gap % 2 ? AT(1, TUNNEL_ROW) : from + 3, LEFT, HUNTING);
        shark->body.along = PIXELS(gap / 2);
        rig_hold(0, 12);
        assert_int_equal(maze.round.lives, LIVES - 1);
    }
}

TEST(a_ghost_a_whole_square_away_does_not_touch) {
    swim_from(AT(13, 23), DOWN);
    put_ghost(SHARK, AT(12, 23), LEFT, HUNTING);
    rig_hold(0, 1);
    assert_int_equal(maze.moment, PLAYING);
}

TEST(a_pearl_makes_the_ghosts_flee_for_a_while) {
    swim_from(AT(13, 23), DOWN);
    put_ghost(SHARK, AT(9, LONG_ROW), RIGHT, HUNTING);
    eat(PEARL);
    assert_true(shark->state == FLEEING && shark->body.heading == LEFT);
    assert_true(maze.round.score == PEARL_POINTS && maze.round.music == &maze_rampage);
    shark->rest = FOREVER;
    rig_hold(0, PUFF_TIME - 1);
    assert_int_equal(shark->state, FLEEING);
    rig_hold(0, 1);
    assert_true(shark->state == HUNTING && maze.round.music == &maze_tide);
    assert_int_equal(shark_leaves(CROSSROADS, DOWN, FLEEING), RIGHT);
    assert_int_equal(shark_leaves(CROSSROADS, LEFT, FLEEING), UP);
}

TEST(each_ghost_eaten_on_one_pearl_pays_double) {
    swim_from(AT(13, 23), DOWN);
    for (int pearl = 0; pearl < 2; pearl++) {
        eat(PEARL);
        for (GhostKind kind = 0; kind < GHOSTS; kind++) {
            const int before = maze.round.score;
            put_ghost(kind, puffer->square, UP, FLEEING);
            rig_hold(0, 1);
            assert_true(maze.ghosts[kind].state == BONES && rig_heard(&maze_gulp));
            assert_int_equal(maze.round.score - before, 20 << kind);
            rig_hold(0, GULP_TIME);
        }
    }
    assert_int_equal(maze.round.lives, LIVES);
}

TEST(an_eaten_ghost_goes_home_from_anywhere_and_returns) {
    for (Stage stage = 0; stage < KRAKEN; stage++) {
        start_level(stage, 1);
        swim_on_level(stage, reef->start, UP);
        maze.puff_frames = FOREVER;
        for (int square = 0; square < SQUARES; square++) {
            if (!is_water(square)) {
                continue;
            }
            put_ghost(SHARK, square, way_home(reef, square), BONES);
            for (int frame = 0; frame < SECONDS(6) && shark->state == BONES; frame++) {
                maze_ghosts_swim(&maze);
            }
            assert_true(shark->state == HUNTING && reef->ground[shark->body.square] == LAIR);
        }
        for (int frame = 0; frame < REST_TIME + 20; frame++) {
            assert_true(frame > REST_TIME || !shark->body.along);
            maze_ghosts_swim(&maze);
        }
        assert_true(is_water(shark->body.square));
    }
}

TEST(the_puffer_cannot_enter_a_lair) {
    swim_from(AT(14, 11), RIGHT);
    rig_hold(BUTTON_UP, 90);
    assert_int_equal(puffer->square / COLUMNS, 11);
}

TEST(a_chest_comes_every_hundred_mouthfuls_and_pays_once_if_it_is_reached_in_time) {
    for (int wait = 0; wait <= CHEST_TIME; wait += CHEST_TIME) {
        swim_from(AT(13, 23), DOWN);
        reef->food_left = CHEST_EVERY + 1;
        rig_hold(0, 1 + wait);
        puffer->square = reef->start;
        rig_hold(0, SECONDS(1));
        assert_int_equal(maze.round.score, FOOD_POINTS + (wait ? 0 : CHEST_POINTS));
    }
}

TEST(every_2500_points_earn_a_life_and_the_score_stops_at_99999) {
    swim_from(AT(13, 23), DOWN);
    maze.round.score = 2499;
    eat(PLANKTON);
    eat(PLANKTON);
    assert_int_equal(maze.round.lives, LIVES + 1);
    maze.round.score = MAZE_TOP_SCORE - 1;
    eat(PEARL);
    assert_true(maze.round.score == 99999 && maze.round.lives == LIVES + 1);
}

TEST(ghosts_get_faster_and_pearls_weaker_up_to_a_cap) {
    Fixed last_speed = 0;
    int last_puff = FOREVER;
    for (int level = 0; level < HARDEST_LEVEL + 4; level++) {
        if (level % STAGES == KRAKEN) {
            continue;
        }
        start_level(level, 1);
        shark->rest = 0;
        eat(PLANKTON);
        const Fixed speed = shark->body.along;
        eat(PEARL);
        assert_int_equal(sign(speed - last_speed), level <= HARDEST_LEVEL);
        assert_int_equal(sign(last_puff - maze.puff_frames), level <= HARDEST_LEVEL);
        last_speed = speed;
        last_puff = maze.puff_frames;
    }
}

TEST(random_play_leaves_nothing_in_a_wall_and_nothing_stuck) {
    rig_soak(&maze_game, &maze, check);
}

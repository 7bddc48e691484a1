// Comet Karts: the races, the cup, two players, and what is seen and heard.
#include "players.h"
#include "racer_handling.h"
#include "soak.h"

TEST(every_route_keeps_to_its_road_and_the_races_all_differ) {
    for (int level = 0; level < RACES; level++) {
        line_up(level);
        assert_true(racer.route.count < MOST_LEGS);
        for (int distance = 0; distance < racer.route.length; distance += 8) {
            const Spot spot = route_spot(&racer.route, distance, distance % 16 ? 40 : -40);
            const MapPoint at = route_point(&racer.route, &spot);
            const int surface = surface_at(&racer.route, at.x, at.y);
            assert_int_equal(surface, grid_at(racer.route.grid, at.x, at.y));
            assert_true(surface != RACER_VERGE && surface != RACER_WALL);
        }
        for (int other = 0; other < level; other++) {
            assert_int_not_equal(races[level].weather, races[other].weather);
            assert_true(races[level].track != races[other].track ||
                        races[level].is_reversed != races[other].is_reversed);
        }
    }
}

TEST(a_rival_moves_just_as_a_players_kart_would_with_its_buttons) {
    begin(CLOVER_PARK);
    Kart *rival = &racer.karts[CHAMPION];
    put(CHAMPION, 800, 0, 0);
    Kart copy = *rival;
    racer.crate_count = 0;
    for (int frame = 0; frame < SECONDS(10); frame++) {
        rig_hold(0, 1);
        input_advance(&copy.input, rival->input.held);
        kart_drive(&copy, &racer.route);
        assert_memory_equal(&copy.at, &rival->at, sizeof copy.at);
    }
    assert_true(rival->spot.distance > 2500);
}

TEST(a_rival_drives_the_same_whether_the_player_is_far_ahead_or_behind) {
    int distances[2];
    for (int i = 0; i < 2; i++) {
        begin(THE_DUEL);
        racer.crate_count = 0;
        put(0, i ? 4000 : -500, 0, 0);
        rig_hold(0, SECONDS(8));
        distances[i] = racer.karts[CHAMPION].spot.distance;
    }
    assert_int_equal(distances[0], distances[1]);
}

TEST(a_lap_counts_once_however_often_the_line_is_crossed) {
    begin_alone(CLOVER_PARK, 0);
    cross_line(0, 1);
    assert_int_equal(own->laps, 1);
    rig_hold(BRAKE, SECONDS(3));
    assert_int_equal(own->spot.lap, 0);
    assert_false(drive_for(GAS, SECONDS(2)) & LAPPED);
    assert_int_equal(own->spot.lap, 1);
}

TEST(a_good_place_pays_points_and_leads_to_the_next_race) {
    begin(CLOVER_PARK);
    finish_in(2);
    assert_int_equal(racer.phase, QUALIFIED);
    assert_int_equal(racer.points[0], 7);
    assert_int_equal(racer.points[CHAMPION], 10);
    assert_int_equal(cup_place(&racer, 0), 2);
    assert_int_equal(racer.round.score, 7 * 50 + 5 * frames_left(&racer) / SECONDS(1));
    rig_hold(0, SECONDS(8));
    assert_ptr_equal(racer.race, &races[CORAL_BAY]);
    assert_int_equal(racer.points[0], 7);
    assert_int_equal(racer.round.lives, LIVES);
}

TEST(a_bad_place_costs_a_life_and_pays_nothing_and_the_race_is_run_again) {
    begin(CLOVER_PARK);
    finish_in(5);
    assert_int_equal(racer.round.lives, LIVES - 1);
    rig_hold(0, LOST_TIME);
    assert_int_equal(racer.phase, COUNTDOWN);
    assert_int_equal(racer.round.level, CLOVER_PARK);
    assert_int_equal(racer.round.score + racer.points[CHAMPION], 0);
}

TEST(the_game_is_over_only_after_the_last_wreck_has_been_seen) {
    begin(THE_DUEL);
    racer.round.lives = 1;
    cross_line(CHAMPION, 3);
    assert_int_equal(racer.round.lives, 0);
    rig_hold(0, LOST_TIME - 5);
    assert_false(racer.round.over);
    rig_hold(0, 5);
    assert_true(racer.round.over);
}

TEST(no_race_lasts_for_ever_even_if_nobody_finishes) {
    begin_alone(CLOVER_PARK, 0);
    rig_hold(0, frames_left(&racer) - 1);
    assert_int_equal(racer.phase, UNDER_WAY);
    rig_hold(0, 1);
    assert_string_equal(racer.verdict, "OUT OF TIME");
    assert_true(racer.clock < SECONDS(45));
}

TEST(each_lap_of_the_time_trial_adds_to_the_clock) {
    begin(WHITEOUT);
    assert_int_equal(racer.karts[CHAMPION].status, ABSENT);
    const int before = frames_left(&racer);
    cross_line(0, 1);
    assert_int_equal(frames_left(&racer), before - 2 + races[WHITEOUT].lap_frames);
}

TEST(the_last_on_each_lap_of_the_knockout_is_out) {
    begin(THE_KNOCKOUT);
    for (int i = 0; i < KARTS - 1; i++) {
        assert_int_equal(racer.knocked_out, 0);
        cross_line(i, 1);
    }
    assert_int_equal(racer.karts[CHAMPION].status, KNOCKED_OUT);
    assert_int_equal(racer.round.lives, LIVES);
    for (int i = 1; i < KARTS - 1; i++) {
        cross_line(i, 2);
    }
    assert_string_equal(racer.verdict, "KNOCKED OUT");
    assert_int_equal(racer.round.lives, LIVES - 1);
}

// Runs at the first ember that falls for the player, and returns how long that took.
static int run_into_ember(void) {
    while (!rig_heard(&racer_ember)) {
        put(0, -200, 0, 0);
        rig_hold(0, 1);
    }
    int frames = 0;
    for (own->speed = TOP_SPEED; !(own->events & BURNT) && frames < SECONDS(2); frames++) {
        rig_hold(GAS, 1);
    }
    return frames;
}

TEST(an_ember_is_heard_and_seen_to_fall_before_it_costs_a_life) {
    begin(THE_FINALE);
    assert_in_range(run_into_ember(), EMBER_FALLS, SECONDS(1));
    assert_int_equal(racer.round.lives, LIVES - 1);
    assert_int_equal(racer.phase, UNDER_WAY);
    begin(THE_FINALE);
    racer.round.lives = 1;
    run_into_ember();
    assert_string_equal(racer.verdict, "BURNT OUT");
}

TEST(the_cups_leader_starts_the_finale_in_front_and_it_pays_double) {
    line_up(WHITEOUT);
    racer.points[3] = 9;
    rig_skip_to(THE_FINALE);
    assert_int_equal(racer.karts[3].place, 1);
    assert_int_equal(own->place, 2);
    wait_for_go();
    finish_in(1);
    assert_int_equal(racer.points[0], 20);
}

TEST(after_the_ending_a_new_cup_begins_with_better_rivals_up_to_a_cap) {
    int skills[4];
    line_up(CLOVER_PARK);
    for (int cup = 0; cup < 4; cup++) {
        rig_skip_to(cup * RACES);
        assert_int_equal(racer.points[0], 0);
        racer.points[0] = 50;
        skills[cup] = rival_skill(&racer, CHAMPION);
    }
    assert_true(skills[0] < skills[1] && skills[1] < skills[2]);
    assert_int_equal(skills[3], skills[2]);
}

TEST(the_music_answers_a_bad_place_on_the_last_lap) {
    begin(THE_DUEL);
    put(0, 2 * racer.route.length + 100, 0, 0);
    put(CHAMPION, 2 * racer.route.length + 200, 0, 0);
    assert_ptr_equal(racer.round.music, racer.race->music);
    rig_hold(0, SECONDS(2));
    assert_ptr_equal(racer.round.music, &racer_chase_song);
    put(0, 3 * racer.route.length - 600, 0, 0);
    rig_hold(0, SECONDS(6));
    assert_ptr_equal(racer.round.music, racer.race->music);
}

// ---- Two players.

TEST(the_second_player_takes_over_a_rival_and_the_screen_splits) {
    begin(CLOVER_PARK);
    rig_hold(0, SECONDS(1));
    rig_draw();
    assert_true(rig_count(0, 238, VIDEO_WIDTH, 4, 0x112) < VIDEO_WIDTH);
    assert_true(racer.karts[1].speed > 0);
    rig_hold_both(0, BUTTON_START, 1);
    rig_hold_both(0, BRAKE, SECONDS(1));
    assert_true(racer.karts[1].speed < 0);
    rig_draw();
    assert_int_equal(rig_count(0, 238, VIDEO_WIDTH, 4, 0x112), 4 * VIDEO_WIDTH);
}

TEST(joining_and_braking_wins_no_place) {
    begin(CLOVER_PARK);
    rig_hold_both(0, BUTTON_START, 1);
    finish_in(4);
    assert_int_equal(own->place, 4);
    assert_int_equal(racer.phase, LOST);
}

TEST(the_better_of_two_players_counts_and_the_other_is_not_waited_for_long) {
    begin_for_two(THE_DUEL);
    assert_int_equal(racer.karts[CHAMPION].status, RACING);
    cross_line(1, 3);
    assert_int_equal(racer.phase, UNDER_WAY);
    rig_hold(0, SECONDS(9));
    assert_int_equal(racer.phase, QUALIFIED);
    assert_int_equal(racer.points[1], 10);
}

TEST(a_player_who_joins_a_duel_under_way_watches_the_leader) {
    begin(THE_DUEL);
    rig_hold_both(0, BUTTON_START, SECONDS(1));
    assert_ptr_equal(watched_kart(&racer, 1), &racer.karts[CHAMPION]);
    rig_draw();
}

// ---- On the console.

static Racer *drive_a_lap(void) {
    Racer *playing = rig_switch_on(&racer_game);
    rig_choose(BUTTON_START);
    while (!playing->karts[0].laps) {
        rig_autoplay();
    }
    return playing;
}

TEST(a_best_lap_is_kept_across_power_off_and_a_slower_one_is_not) {
    const int lap = drive_a_lap()->karts[0].lap_frames;
    Racer *playing = rig_switch_on(&racer_game);
    assert_int_equal(playing->best_laps[CLOVER_PARK], lap);
    rig_choose(BUTTON_START);
    rig_draw();
    rig_hold(0, START_TIME);
    while (!playing->karts[0].laps) {
        rig_autoplay();
    }
    assert_true(playing->karts[0].lap_frames > lap);
    assert_int_equal(((Racer *)rig_switch_on(&racer_game))->best_laps[CLOVER_PARK], lap);
}

TEST(the_demo_drives_a_lap_and_saves_nothing) {
    const Racer *playing = rig_switch_on(&racer_game);
    rig_draw();
    rig_hold(0, SECONDS(32));
    assert_int_equal(rig_phase(), FLOW_DEMO);
    assert_true(playing->best_laps[CLOVER_PARK]);
    assert_false(((Racer *)rig_switch_on(&racer_game))->best_laps[CLOVER_PARK]);
}

TEST(the_motor_runs_in_play_and_stops_in_a_pause) {
    rig_switch_on(&racer_game);
    rig_hold(0, 1);
    assert_false(sound_playing(&racer_motor));
    rig_choose(BUTTON_START);
    assert_true(sound_playing(&racer_motor));
    rig_choose(BUTTON_START);
    assert_false(sound_playing(&racer_motor));
}

TEST(a_new_game_is_wholly_new) {
    Racer *playing = drive_a_lap();
    playing->points[0] = playing->round.score = 9;
    playing->karts[0].item = TURBO;
    rig_choose(BUTTON_START);
    rig_choose(BUTTON_SELECT);
    assert_int_equal(playing->phase, COUNTDOWN);
    assert_int_equal(playing->points[0] + playing->round.score + playing->karts[0].item, 0);
}

TEST(the_score_and_the_lives_are_on_the_screen) {
    begin(CLOVER_PARK);
    rig_draw();
    const uint32_t score = rig_hash(540, 12, 100, 16), lives = rig_hash(540, 32, 100, 16);
    racer.round.score = 1234;
    racer.round.lives = 1;
    rig_draw();
    assert_int_not_equal(rig_hash(540, 12, 100, 16), score);
    assert_int_not_equal(rig_hash(540, 32, 100, 16), lives);
}

TEST(steering_shows_at_once_even_on_the_grid_and_a_parked_kart_is_still) {
    uint32_t pictures[3];
    line_up(CLOVER_PARK);
    rig_hold(0, INTRO_TIME - 10);
    for (int i = 0; i < 3; i++) {
        rig_hold(i == 2 ? BUTTON_RIGHT : 0, i == 1 ? 5 : 1);
        rig_draw();
        pictures[i] = rig_hash(280, 350, 80, 70);
    }
    assert_int_equal(pictures[1], pictures[0]);
    assert_int_not_equal(pictures[2], pictures[0]);
}

static void assert_no_line_overflows(void) {
    rig_draw();
    for (unsigned y = 0; y < VIDEO_HEIGHT; y += 4) {
        assert_in_range(video_model_slots(machine_video(), y), 0, VIDEO_SLOTS);
    }
}

TEST(no_line_of_any_race_or_of_the_results_or_the_ending_loses_sprites) {
    for (int run = 0; run < 2 * RACES; run++) {
        (run % 2 ? begin_for_two : begin)(run / 2);
        for (int frame = 0; frame < (rig_long_run ? SECONDS(40) : SECONDS(8)); frame++) {
            rig_hold_both(racer_autoplay(&racer), rival_buttons(&racer, 1), 1);
            if (frame % (rig_long_run ? 10 : 120) == 0) {
                assert_no_line_overflows();
            }
        }
    }
    begin_for_two(THE_FINALE);
    cross_line(1, racer.race->laps);
    finish_in(1);
    for (int second = 0; second < 10; second++) {
        rig_hold(0, SECONDS(1));
        assert_no_line_overflows();
    }
    assert_int_equal(racer.round.act, STAGE_ENDING);
}

TEST(no_line_loses_sprites_under_the_engines_panels) {
    for (int joins = 0; joins < 2; joins++) {
        Racer *playing = rig_switch_on(&racer_game);
        rig_choose(BUTTON_START);
        rig_hold_both(0, joins ? BUTTON_START : 0, START_TIME);
        rig_choose(BUTTON_START);
        assert_no_line_overflows();
        rig_choose(BUTTON_START);
        playing->round.score = 500;
        playing->round.over = true;
        for (int step = 0; step < 8 || rig_phase() == FLOW_SCORES; step++) {
            rig_choose(step < 8 && rig_phase() != FLOW_SCORES ? BUTTON_A : 0);
            assert_no_line_overflows();
        }
        assert_int_equal(rig_phase(), FLOW_TITLE);
    }
}

static void check_soak(void) {
    assert_score_never_falls(&racer.round);
    assert_in_range(racer.clock, 0, LONGEST_RACE);
    assert_in_range(racer.round.lives, 0, LIVES);
    unsigned places = 0;
    for (const Kart *kart = racer.karts; kart < racer.karts + KARTS; kart++) {
        if (kart->status != ABSENT) {
            assert_false(places >> kart->place & 1);
            places |= 1u << kart->place;
            assert_true(abs(kart->speed) <= BOOST_SPEED);
            assert_int_not_equal(kart->surface, RACER_WALL);
        }
    }
}

TEST(random_input_on_two_pads_breaks_nothing) {
    rig_soak(&racer_game, &racer, check_soak);
}

TEST_THE_PLAYERS(racer_game, racer)

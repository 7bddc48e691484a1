// Wharf Cat as a whole game. The headers have the rules of its stages, and its looks.
#include "players.h"

#include "barrels_looks.h"
#include "barrels_stages.h"
#include "barrels_wharf.h"

TEST(either_pad_plays) {
    stand_at(300, QUAY_Y);
    rig_hold_both(0, BUTTON_RIGHT, SECONDS(1));
    assert_between(x_of(cat), 409, 410);
}

TEST(each_stage_has_something_that_no_earlier_one_has) {
    bool seen[KINDS] = {0};
    for (int stage = 0; stage < LIGHT; stage++) {
        const int ideas[] = {BARRELS_UP_1,  BARRELS_BELT_LEFT, BARRELS_FLAME,
                             BARRELS_HOIST, BARRELS_ICE,       BARRELS_SPRING};
        start_level(stage, 1);
        assert_false(seen[ideas[stage]]);
        for (int i = 0; i < COUNT_OF(game.cells); i++) {
            assert_true(game.cells[i] < KINDS);
            seen[game.cells[i]] = true;
        }
        assert_true(seen[ideas[stage]]);
    }
}

TEST(the_music_hurries_as_the_bonus_runs_out_and_calms_with_the_next_life) {
    stand_at(300, QUAY_Y);
    rig_hold(0, BONUS_TIME - HURRY_TIME - 1);
    assert_ptr_equal(game.round.music, &barrels_jig);
    rig_hold(0, 1);
    assert_ptr_equal(game.round.music, &barrels_hurry);
    hold_until(0, &barrels_yowl, SECONDS(30));
    rig_hold(0, HURT_TIME);
    assert_ptr_equal(game.round.music, &barrels_jig);
}

TEST(jumping_on_the_spot_outlasts_the_bonus_by_only_seconds) {
    stand_at(300, QUAY_Y);
    for (int second = 0; second < 70; second++) {
        rig_hold(BUTTON_A, 30);
        rig_hold(0, 30);
    }
    assert_int_equal(game.round.lives, FIRST_LIVES - 1);
}

TEST(when_the_bonus_is_gone_nothing_more_is_thrown_and_a_gull_is_seen_coming_and_cannot_be_outrun) {
    for (int lap = 0; lap < 4; lap += 3) {
        start_level(lap * STAGES + CANNERY, 1); // which has the most things
        for (int frame = 0; frame < SECONDS(20); frame++) {
            watch();
        }
        game.world.clock = BONUS_TIME - 1;
        for (int frame = 0; !find(BARRELS_HUNTER, 0); frame++) {
            assert_true(frame < SECONDS(10));
            put_cat(MIDDLE_X, -200);
            rig_hold(0, 1);
        }
        assert_true(y_of(find(BARRELS_HUNTER, 0)) < 0);
    }
    stand_at(100, QUAY_Y);
    game.world.clock = BONUS_TIME - 1;
    game.until_throw = 0;
    int frames = 0;
    for (; is_alive(); frames++) {
        rig_hold(frames / SECONDS(4) % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
    }
    assert_between(frames, SECONDS(5), SECONDS(8));
    assert_int_equal(barrels_in_play(), 0);
}

// Whether a cat that sets off from there takes the gift and lands alive, if it runs one way, jumps,
// and after some frames turns back.
static bool takes(const World *from, const Thing *gift, int x, int y, int way, int turn) {
    World world = *from;
    Thing *body = &world.cat.body;
    Input input = {0};
    bool taken = false;
    *body = (Thing){.at = {PIXELS(x), PIXELS(y)}, .speed = way * RUN_SPEED};
    for (int frame = 0; frame == 0 || body->footing == IN_AIR; frame++) {
        input_advance(&input,
                      BUTTON_A | ((frame < turn) == (way > 0) ? BUTTON_RIGHT : BUTTON_LEFT));
        if (cat_move(&world, game.cells, &input) & MOVE_FATAL) {
            return false;
        }
        taken |= thing_touch(gift, &world.cat) == TOUCH_GIFT;
    }
    return taken;
}

static bool can_be_taken(const Thing *gift) {
    for (int x = max(x_of(gift) - 64, WALL_X); x < x_of(gift) + 64; x += 4) {
        const int top = y_of(gift), bottom = top + 3 * CELL;
        const Thing *lift = lift_between(&game.world, x, top, bottom);
        const int y = lift ? y_of(lift) : girder_between(game.cells, x, top, bottom);
        for (int plan = 0; y != NO_GIRDER && plan < 16; plan++) {
            if (takes(&game.world, gift, x, y, plan & 1 ? 1 : -1, plan / 2 * 6)) {
                return true;
            }
        }
    }
    return false;
}

TEST(every_stage_before_the_fight_has_five_fish_and_each_fish_and_mallet_can_be_taken) {
    for (int stage = 0; stage < LIGHT; stage++) {
        start_level(stage, 1);
        assert_int_equal(things_count(&game, BARRELS_FISH), 5);
        EACH_THING (gift) {
            while ((gift->kind == BARRELS_FISH || gift->kind == BARRELS_MALLET) &&
                   !can_be_taken(gift)) {
                assert_true(game.round.frame < SECONDS(30)); // it may need a lift to come
                for (int frame = 0; frame < 20; frame++) {
                    watch();
                }
            }
        }
    }
}

TEST(the_automatic_player_clears_each_stage_and_never_touches_the_score_line) {
    for (int stage = 0; stage < STAGES; stage++) {
        for (uint32_t seed = 0; seed < (rig_long_run ? 20 : 1); seed++) {
            start_level(stage, seed);
            game.round.lives = MOST_LIVES;
            while (game.round.act == STAGE_PLAYS && !game.round.over) {
                rig_autoplay();
                assert_true(game.phase == CAT_READY || y_of(cat) - CAT_PICTURE_HEIGHT >= FIELD_TOP);
            }
            assert_int_equal(game.round.act, STAGE_CLEARED);
            rig_hold(0, SECONDS(1));
            rig_draw();
        }
    }
}

TEST(random_play_never_enters_a_wall_or_gets_stuck) {
    rig_soak(&barrels_game, &game, check_invariants);
}

TEST_THE_PLAYERS(barrels_game, game)

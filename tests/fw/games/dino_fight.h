// The foes of Dino Dusk, and how it fights back.
#include "dino_rig.h"

TEST(eggs_give_fire_from_the_second_stage_on_up_to_three) {
    begin(HOLLOW);
    eat_egg();
    assert_int_equal(dino.fire, 0);
    dino.to_go = 1;
    eat_egg();
    assert_int_equal(dino.fire, 3);
    begin(CAVE);
    for (int eggs = 1; eggs < 6; eggs++) {
        eat_egg();
        assert_int_equal(dino.fire, min(eggs, 3));
    }
}

TEST(b_or_up_spits_one_flame_at_a_time_while_there_is_fire) {
    alone_in(CAVE, 300, FLOOR_Y);
    dino.fire = 2;
    rig_hold(BUTTON_B, 1);
    assert_true(rig_heard(&dino_spit) && dino.flames[0].speed > 0);
    rig_hold(BUTTON_UP, SECONDS(1));
    assert_int_equal(dino.fire, 1);
    rig_hold(BUTTON_LEFT, 1);
    rig_hold(BUTTON_UP, 1);
    assert_true(dino.flames[0].speed < 0);
    rig_hold(0, SECONDS(1));
    rig_hold(BUTTON_B, 1);
    assert_false(rig_heard(&dino_spit));
}

TEST(a_flame_knocks_a_ghost_out_once_and_it_comes_back_at_its_home) {
    alone_in(CAVE, 100, FLOOR_Y);
    dino.fire = 1;
    put_foe(ROAMING_GHOST, 200, 0);
    hold_until_heard(BUTTON_B, &dino_bop, SECONDS(1));
    hold_until_heard(0, &dino_warn, SECONDS(6));
    assert_int_equal(dino.round.score, 50);
    assert_int_equal(whole(foe->at.x), 8 * stage_plans[CAVE].cast[0].x);
}

TEST(landing_on_a_beast_beats_it_but_walking_into_one_or_landing_on_a_ghost_hurts) {
    for (FoeKind kind = UPPER_GHOST; kind < FOE_KINDS; kind++) {
        const bool is_beast = kind == FISH || kind == BEETLE || kind == GLIDER;
        alone_in(CAVE, 300, FLOOR_Y - 16);
        put_foe(kind, 0, 19);
        rig_hold(0, 2);
        assert_int_equal(dino.round.lives, HEARTS - !is_beast);
        assert_int_equal(dino.round.score, 100 * is_beast);
        assert_int_equal(player->speed.y < 0, is_beast);
    }
    alone_in(CAVE, 300, FLOOR_Y);
    put_foe(BEETLE, 60, 4);
    hold_until_heard(BUTTON_RIGHT, &dino_hurt, SECONDS(1));
}

TEST(a_beetle_paces_its_own_ledge) {
    begin(CAVE);
    dino.safe_frames = SECONDS(20);
    rig_hold(0, SECONDS(2));
    const Ledge *ledge = &dino.room.ledges[3];
    int left = VIDEO_WIDTH, right = 0;
    for (int frame = 0; frame < SECONDS(8); frame++) {
        rig_hold(0, 1);
        left = min(left, whole(dino.foes[1].at.x)), right = max(right, whole(dino.foes[1].at.x));
    }
    assert_between(left - ledge->x, -2, 2);
    assert_between(right + FOE_SIZE - ledge->x - ledge->width, -2, 2);
}

TEST(gliders_icicles_cinders_and_embers_find_one_who_stands_still_again_and_again) {
    const struct {
        Place place;
        FoeKind kind;
    } cases[] = {{CLOUDS, GLIDER}, {RIDGE, ICICLE}, {THROAT, CINDER}, {CRATER, EMBER}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(cases[i].place);
        const Ledge *ledge = &dino.room.ledges[2];
        put_player(ledge->x + 40, ledge->y);
        for (int slot = 0; slot < MOST_CAST; slot++) {
            dino.foes[slot].kind *= dino.foes[slot].kind == (int)cases[i].kind;
        }
        dino.foes[0].at.y = PIXELS(100); // where embers come from
        rig_hold(0, SECONDS(20));
        assert_int_equal(dino.round.lives, 0);
    }
}

TEST(every_foe_stands_on_the_screen_for_a_while_before_it_can_hurt) {
    for (Place place = HOLLOW; place < STAGES; place++) {
        int shown[FOES] = {0}, arrivals = 0;
        begin(place);
        dino.safe_frames = INT32_MAX;
        for (int frame = 0; frame < DAYLIGHT + SECONDS(2); frame++) {
            rig_hold(frame & 128 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
            dino.to_go = 5;
            for (int i = 0; i < FOES; i++) {
                const Foe *one = &dino.foes[i];
                if (one->kind && one->age == 0) {
                    assert_true(shown[i] >= MILLISECONDS(700));
                    arrivals++;
                }
                const bool is_seen = (unsigned)whole(one->at.x) <= VIDEO_WIDTH - FOE_SIZE &&
                                     (unsigned)whole(one->at.y) <= VIDEO_HEIGHT - FOE_SIZE;
                shown[i] = is_seen ? shown[i] + 1 : 0;
            }
        }
        assert_true(arrivals >= 4);
    }
    stand_at(300, FLOOR_Y);
    put_foe(UPPER_GHOST, 0, 0);
    foe->age = 1 - WARNING_TIME;
    assert_int_equal(hold_until_heard(0, &dino_hurt, SECONDS(1)), WARNING_TIME - 1);
}

static void burn_the_king(void) {
    put_player(240, 208);
    put_foe(KING, 70, 0);
    dino.flames[0].speed = 0;
    dino.fire = 1;
    rig_hold(BUTTON_B, 8);
    rig_hold(0, 1);
}

TEST(a_burnt_king_charges_and_cannot_be_hurt_again_until_he_calms) {
    alone_in(CRATER, 240, 208);
    burn_the_king();
    assert_int_equal(dino.to_go, 11);
    assert_int_equal(dino.round.score, 300);
    assert_true(dino.round.shake);
    burn_the_king();
    assert_int_equal(dino.to_go, 11);
    hold_until_heard(0, &dino_hurt, SECONDS(1));
}

TEST(against_the_king_an_egg_only_fills_its_fire) {
    begin(CRATER);
    eat_egg();
    assert_int_equal(dino.fire, 3);
    assert_int_equal(dino.to_go, 12);
}

TEST(twelve_flames_bring_the_dawn_in_which_eggs_hatch_and_then_it_goes_round_again) {
    const uint16_t smile = 0xf9a;
    alone_in(CRATER, 240, 208);
    for (int blows = 0; blows < 12; blows++) {
        assert_int_equal(dino.round.act, STAGE_PLAYS);
        dino.rage_frames = 0;
        burn_the_king();
    }
    rig_hold(0, SECONDS(2));
    assert_true(dino.round.shake);
    rig_hold(0, SECONDS(1));
    assert_int_equal(dino.round.act, STAGE_ENDING);
    assert_ptr_equal(dino.round.music, &dino_theme);
    rig_draw();
    assert_int_equal(rig_count(100, 300, 440, 70, smile), 0);
    rig_hold(0, SECONDS(9));
    rig_draw();
    assert_int_equal(rig_count(100, 300, 440, 70, smile), 10 * 8);
    rig_hold(0, SECONDS(5));
    assert_int_equal(dino.round.level, STAGES);
    assert_ptr_equal(dino.room.stage, &stage_plans[HOLLOW]);
}

// The stages of Dino Dusk, and what is new in each.
#include "dino_rig.h"
#include "engine/tune_format.h"

TEST(twelve_eggs_clear_the_first_stage_for_no_more_than_their_own_points) {
    int points = 0;
    begin(HOLLOW);
    for (int i = 0; i < 12; i++) {
        assert_int_equal(dino.round.act, STAGE_PLAYS);
        points += egg_points(dino.egg.colour);
        eat_egg();
    }
    assert_int_equal(dino.round.act, STAGE_CLEARED);
    assert_int_equal(dino.round.score, points);
    rig_hold(0, SECONDS(3));
    assert_ptr_equal(dino.room.stage, &stage_plans[CAVE]);
}

TEST(a_later_stage_pays_for_daylight_left_and_each_gives_back_a_heart) {
    begin(CAVE);
    dino.room.clock = DAYLIGHT - SECONDS(30);
    dino.to_go = dino.round.lives = 1;
    eat_egg();
    assert_int_equal(dino.round.score, 20 + 30 * 10);
    assert_int_equal(dino.round.lives, 2);
    eat_egg();
    get_bitten();
    assert_int_equal(dino.round.score, 20 + 30 * 10);
    assert_int_equal(dino.round.lives, 2);
}

TEST(each_stage_brings_a_new_kind_of_ledge_or_foe_and_has_its_own_sky) {
    unsigned seen = 0;
    uint16_t skies[STAGES];
    for (Place place = HOLLOW; place < STAGES; place++) {
        const unsigned before = seen;
        begin(place);
        for (int i = 0; i < dino.room.ledge_count; i++) {
            seen |= 1u << dino.room.ledges[i].kind;
        }
        for (int i = 0; i < FOES; i++) {
            seen |= 0x100u << dino.foes[i].kind;
        }
        assert_int_not_equal(seen, before);
        rig_hold(0, 30);
        rig_draw();
        skies[place] = (*rig_screen())[170][100];
        for (Place other = HOLLOW; other < place; other++) {
            assert_int_not_equal(skies[place], skies[other]);
        }
    }
}

TEST(down_and_a_drop_through_a_ledge_but_not_the_floor) {
    stand_at(300, 368);
    for (int i = 0; i < 2; i++) {
        rig_hold(BUTTON_DOWN | BUTTON_A, 1);
        rig_hold(0, SECONDS(1));
        assert_int_equal(feet(), FLOOR_Y);
    }
}

TEST(a_crumbly_ledge_gives_way_soon_after_a_step_and_grows_back) {
    alone_in(CAVE, 180, 368);
    assert_true(rig_heard(&dino_crumble));
    rig_hold(0, MILLISECONDS(650));
    assert_int_equal(feet(), 368);
    rig_hold(0, SECONDS(1));
    assert_int_equal(feet(), FLOOR_Y);
    rig_hold(0, SECONDS(1));
    rig_hold(BUTTON_A, SECONDS(1));
    assert_int_equal(feet(), 368);
}

TEST(ferries_and_lifts_carry_it_there_and_back) {
    for (LedgeKind kind = FERRY; kind <= LIFT; kind++) {
        alone_in(kind == FERRY ? CLOUDS : THROAT, 300, 100);
        const Ledge *ledge = first_ledge(kind), start = *ledge;
        put_player(ledge->x + 30, ledge->y - 2);
        rig_hold(0, 10);
        const int along = x_of() - ledge->x;
        int farthest = 0;
        for (int frame = 10; frame < 2 * ledge->travel; frame++) {
            rig_hold(0, 1);
            assert_int_equal(x_of() - ledge->x, along);
            assert_int_equal(feet(), ledge->y);
            farthest = max(farthest, abs(ledge->x - start.x) + abs(ledge->y - start.y));
        }
        assert_true(farthest > 150 && ledge->x == start.x && ledge->y == start.y);
    }
}

TEST(a_fall_from_the_clouds_or_into_lava_costs_a_heart_and_throws_it_back) {
    const Place places[] = {CLOUDS, THROAT};
    for (int i = 0; i < COUNT_OF(places); i++) {
        alone_in(places[i], 230, 420);
        hold_until_heard(0, &dino_hurt, SECONDS(1));
        assert_int_equal(dino.round.lives, 2);
        for (int frame = 0; frame < SECONDS(2) && !player->on_ground; frame++) {
            rig_hold(x_of() < 270 ? BUTTON_RIGHT : 0, 1);
        }
        assert_true(player->on_ground && dino.round.lives == 2);
    }
}

TEST(lava_rises_over_the_first_ledge_but_never_over_an_egg) {
    alone_in(THROAT, 30, 128);
    int highest = VIDEO_HEIGHT;
    for (int frame = 0; frame < SECONDS(18); frame++) {
        rig_hold(0, 1);
        highest = min(highest, dino.room.sea_y);
    }
    assert_true(highest < dino.room.ledges[0].y && dino.room.sea_y > FLOOR_Y);
    begin(THROAT);
    for (int i = 0; i < 100; i++) {
        dino.safe_frames = dino.to_go = 2;
        eat_egg();
        assert_true(dino.egg.y < highest);
    }
}

TEST(in_water_it_sinks_slowly_and_a_swims_up_and_leaps_out) {
    alone_in(POOL, 210, 300);
    hold_until_heard(0, &dino_splash, SECONDS(1));
    rig_hold(0, 12);
    assert_int_equal(per_second(player->speed.y), 140);
    int top = feet();
    for (int stroke = 0; stroke < 10; stroke++) {
        rig_hold(0, 1);
        rig_hold(BUTTON_A, 7);
        top = min(top, feet());
    }
    assert_true(top < dino.room.sea_y - 40);
    assert_int_equal(dino.round.lives, HEARTS);
}

TEST(fish_lurk_at_the_bottom_until_it_is_in_the_water) {
    alone_in(POOL, 300, 160);
    put_foe(FISH, 200, 200);
    rig_hold(0, SECONDS(5));
    assert_true(whole(foe->at.y) >= 400);
    put_player(300, 304);
    hold_until_heard(0, &dino_hurt, SECONDS(2));
}

TEST(on_ice_it_is_slow_to_start_and_slides_to_a_stop) {
    alone_in(RIDGE, 100, FLOOR_Y);
    rig_hold(BUTTON_RIGHT, 5);
    assert_between(per_second(player->speed.x), 20, 50);
    rig_hold(BUTTON_RIGHT, 40);
    const int x = x_of();
    rig_hold(0, SECONDS(1));
    assert_between(x_of() - x, 40, 55);
    assert_int_equal(player->speed.x, 0);
}

TEST(a_toadstool_throws_it_over_two_tiers) {
    alone_in(WOOD, 200, 420);
    hold_until_heard(0, &dino_boing, SECONDS(1));
    rig_hold(0, 32);
    assert_between(432 - feet(), 170, 190);
}

TEST(in_the_wood_eggs_run_up_and_down_their_ledge) {
    begin(WOOD);
    int left = VIDEO_WIDTH, right = 0;
    for (int frame = 0; frame < SECONDS(3); frame++) {
        rig_hold(0, 1);
        left = min(left, dino.egg.x), right = max(right, dino.egg.x);
    }
    assert_int_equal(left, 24);
    assert_int_equal(right, dino.room.ledges[1].width - 24);
}

TEST(near_clouds_slide_faster_than_far_ones_and_heat_ripples_the_volcano) {
    alone_in(CLOUDS, 300, 368);
    rig_draw();
    const uint32_t far = rig_hash(208, 256, 32, 16), near = rig_hash(232, 420, 32, 12);
    dino.room.clock += 16;
    rig_draw();
    assert_int_equal(rig_hash(208 - 6, 256, 32, 16), far);
    assert_int_equal(rig_hash(232 - 24, 420, 32, 12), near);

    const uint16_t rock = 0x223;
    alone_in(CRATER, 30, 128);
    rig_hold(0, 30);
    rig_draw();
    const int shade = rig_count(440, 340, 60, 4, rock);
    dino.room.clock += 20;
    rig_draw();
    assert_int_not_equal(rig_count(440, 340, 60, 4, rock), shade);
}

TEST(the_shade_comes_at_nightfall_and_ends_a_game_on_every_ledge) {
    for (Place place = HOLLOW; place < STAGES; place++) {
        for (int i = 0; i < stage_plans[place].nests; i++) {
            const LedgePlan *plan = &stage_plans[place].ledges[i];
            alone_in(place, plan->column * CELL + 20, plan->row * CELL);
            dino.safe_frames = DAYLIGHT;
            rig_hold(0, DAYLIGHT - 1);
            assert_true(dino.foes[MOST_CAST].age < 0);
            rig_hold(0, SECONDS(20));
            assert_true(dino.round.over);
        }
    }
}

TEST(the_shade_soon_outruns_it_and_fire_passes_through) {
    Foe *shade = &dino.foes[MOST_CAST];
    alone_in(CAVE, 100, FLOOR_Y);
    *shade = (Foe){.at = {PIXELS(500), player->at.y}, .kind = SHADE, .age = SECONDS(30)};
    dino.fire = 1;
    rig_hold(BUTTON_B, SECONDS(1));
    assert_true(per_second(shade->speed.x) < -200);
    assert_int_equal(dino.round.score, 0);
}

TEST(the_music_answers_the_last_heart_and_the_last_of_the_daylight) {
    stand_at(300, FLOOR_Y);
    assert_ptr_equal(dino.round.music, &dino_hunt);
    dino.round.lives = 2;
    get_bitten();
    assert_ptr_equal(dino.round.music, &dino_battle);
    alone_in(CAVE, 300, FLOOR_Y);
    rig_hold(0, DAYLIGHT - SECONDS(11));
    assert_ptr_equal(dino.round.music, &dino_deep);
    rig_hold(0, SECONDS(2));
    assert_ptr_equal(dino.round.music, &dino_battle);
}

TEST(each_tune_has_six_voices_at_tempo_132) {
    const Tune *tunes[] = {&dino_theme, &dino_hunt, &dino_deep, &dino_battle};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        const TuneHeader *header = (const TuneHeader *)tunes[i]->bytes;
        assert_int_equal(header->tempo, 132);
        assert_between(header->voices, 6, 8);
    }
}

TEST(each_lap_makes_foes_a_fifth_faster_up_to_the_fourth) {
    const int speeds[] = {80, 96, 112, 128, 128};
    for (int lap = 0; lap < COUNT_OF(speeds); lap++) {
        alone_in(lap * STAGES, 100, FLOOR_Y);
        dino.round.score = 2700;
        put_foe(ROAMING_GHOST, 300, 0);
        rig_hold(0, 1);
        assert_int_equal(per_second(-foe->speed.x), speeds[lap]);
    }
}

// The rules of Dino Dusk: here those of its first stage.
#include "dino_rig.h"
#include "players.h"
#include "soak.h"

static int ghost_speed(FoeKind kind, int player_y, int score) {
    const Vector from = {PIXELS(600), PIXELS(20)};
    stand_at(260, player_y);
    dino.round.score = score;
    *foe = (Foe){.at = from, .kind = kind};
    rig_hold(0, SECONDS(1));
    return (int)lround(hypot(foe->at.x - from.x, foe->at.y - from.y) / FIXED_ONE);
}

TEST(the_room_is_walled_and_has_six_platforms_on_four_tiers) {
    const int on_tier[] = {2, 1, 2, 1};
    begin(HOLLOW);
    assert_int_equal(dino.room.ledge_count, 1 + 6);
    for (int tier = 0; tier < 4; tier++) {
        int platforms = 0;
        for (const Ledge *ledge = dino.room.ledges; ledge->width; ledge++) {
            if (ledge->y == 128 + 80 * tier) {
                platforms++;
                assert_int_equal(ledge->x == 0 || ledge->x + ledge->width == 640,
                                 on_tier[tier] == 2);
            }
        }
        assert_int_equal(platforms, on_tier[tier]);
    }
    stand_at(300, FLOOR_Y);
    rig_hold(BUTTON_LEFT, SECONDS(3));
    assert_int_equal(x_of(), 16);
    rig_hold(BUTTON_RIGHT, SECONDS(4));
    assert_int_equal(x_of() + PLAYER_WIDTH, 624);
}

TEST(the_first_egg_is_always_in_the_same_place) {
    rig_start(&dino_game, &dino, 1);
    const Egg first = dino.egg;
    rig_start(&dino_game, &dino, 2);
    assert_memory_equal(&dino.egg, &first, sizeof first);
}

TEST(eggs_lie_on_platforms_or_the_floor_with_odds_of_30_15_10_8_and_1_in_64) {
    const int odds[] = {30, 15, 10, 8, 1};
    int seen[EGG_COLOURS] = {0};
    unsigned ledges = 0;
    begin(HOLLOW);
    for (int i = 0; i < 64 * 400; i++) {
        const Egg last = dino.egg;
        dino.safe_frames = dino.to_go = 2;
        eat_egg();
        const Egg egg = dino.egg;
        const Ledge *ledge = &dino.room.ledges[egg.ledge];
        seen[egg.colour]++;
        ledges |= 1u << egg.ledge;
        assert_int_equal(egg.y, ledge->y);
        assert_between(egg.x - EGG_WIDTH / 2, max(ledge->x, 16),
                       min(ledge->x + ledge->width, 624) - EGG_WIDTH);
        assert_true(egg.y != last.y || abs(egg.x - last.x) > 32);
        dino.room.clock = dino.foes[MOST_CAST].kind = 0;
    }
    assert_int_equal(ledges, 0x7f);
    for (int colour = 0; colour < EGG_COLOURS; colour++) {
        assert_between(seen[colour], odds[colour] * 400 - 250, odds[colour] * 400 + 250);
    }
    assert_int_equal(dino.round.score, 99999);
}

TEST(the_five_colours_pay_20_40_60_200_and_500_and_look_different) {
    const int pay[] = {20, 40, 60, 200, 500};
    uint32_t looks[EGG_COLOURS];
    for (EggColour colour = 0; colour < EGG_COLOURS; colour++) {
        begin(HOLLOW);
        dino.egg.colour = colour;
        looks[colour] = picture();
        rig_hold(0, 4); // in which the rainbow egg changes
        looks[colour] += picture();
        for (EggColour other = 0; other < colour; other++) {
            assert_int_not_equal(looks[colour], looks[other]);
        }
        eat_egg();
        assert_int_equal(dino.round.score, pay[colour]);
        assert_true(rig_heard(colour >= GOLD_EGG ? &dino_rainbow : &dino_collect));
    }
}

TEST(two_ghosts_chase_only_in_their_own_part_of_the_room_and_one_everywhere) {
    assert_between(ghost_speed(UPPER_GHOST, LONG_LEDGE_Y, 0), 21, 23);
    assert_int_equal(ghost_speed(UPPER_GHOST, FLOOR_Y, 0), 0);
    assert_between(ghost_speed(LOWER_GHOST, FLOOR_Y, 0), 21, 23);
    assert_int_equal(ghost_speed(LOWER_GHOST, LONG_LEDGE_Y, 0), 0);
    assert_between(ghost_speed(ROAMING_GHOST, FLOOR_Y, 0), 24, 26);
    assert_between(ghost_speed(ROAMING_GHOST, LONG_LEDGE_Y, 0), 24, 26);
    assert_ptr_not_equal(breeds[ROAMING_GHOST].animation, breeds[UPPER_GHOST].animation);
    begin(HOLLOW);
    for (int i = 0; i < MOST_CAST; i++) {
        assert_int_equal(dino.foes[i].kind, i < 3 ? UPPER_GHOST + i : NO_FOE);
    }
}

TEST(ghosts_speed_up_with_the_score_until_2700) {
    assert_between(ghost_speed(LOWER_GHOST, FLOOR_Y, 1350), 37, 39);
    assert_between(ghost_speed(LOWER_GHOST, FLOOR_Y, 2700), 53, 55);
    assert_between(ghost_speed(ROAMING_GHOST, FLOOR_Y, 2700), 79, 81);
    assert_between(ghost_speed(ROAMING_GHOST, FLOOR_Y, 9999), 79, 81);
}

TEST(a_ghost_floats_straight_toward_it_facing_it) {
    for (int way = -1; way <= 1; way += 2) {
        stand_at(300, FLOOR_Y);
        put_foe(ROAMING_GHOST, way * 240, -180);
        rig_hold(0, SECONDS(4)); // 100 pixels along a 3-4-5 triangle
        assert_between(whole(foe->at.x), 298 + way * 160 - 2, 298 + way * 160 + 2);
        assert_between(whole(foe->at.y), 298, 302);
        assert_int_equal(foe->facing_left, way > 0);
    }
}

TEST(an_egg_in_the_empty_corner_of_its_box_is_not_touched) {
    stand_at(300, FLOOR_Y);
    dino.room.ledges[dino.egg.ledge].y = feet() - PLAYER_HEIGHT + 3;
    dino.egg.x = 300 - PICTURE_OVERHANG - 3;
    rig_hold(0, 1);
    assert_int_equal(dino.round.score, 0);
    dino.egg.x += 14;
    rig_hold(0, 1);
    assert_int_equal(dino.round.score, 20);
}

TEST(a_ghost_must_overlap_by_a_few_pixels) {
    stand_at(300, FLOOR_Y);
    int across = 40;
    for (; dino.round.lives == HEARTS; across--) {
        put_foe(UPPER_GHOST, across, -4);
        rig_hold(0, 1);
    }
    const int pictures_touch = (dino_head.width + dino_ghost.width) / 2;
    assert_between(pictures_touch - across, 4, 10);
}

TEST(a_hit_costs_a_heart_and_makes_it_white_and_safe_for_two_seconds) {
    stand_at(300, FLOOR_Y);
    rig_draw();
    const int red = rig_count(0, 16, 120, 40, 0xf45);
    assert_true(red > 0);
    get_bitten();
    assert_true(dino.round.shake);
    assert_int_equal(dino.round.lives, 2);
    assert_true(rig_heard(&dino_hurt));
    rig_hold(0, SECONDS(2) - 1);
    assert_int_equal(dino.round.lives, 2);
    rig_draw();
    assert_int_equal(rig_count(0, 16, 120, 40, 0xf45), red * 2 / 3);
    assert_true(rig_count(298, feet() - 32, 24, 32, 0xfff) > 400);
    rig_hold(0, 1);
    assert_int_equal(dino.round.lives, 1);
}

TEST(with_no_hearts_left_it_freezes) {
    stand_at(300, FLOOR_Y);
    get_bitten();
    rig_hold(0, SECONDS(4) + DEATH_TIME);
    assert_int_equal(dino.round.lives, 0);
    assert_true(dino.round.over);
    rig_draw();
    const uint32_t picture = rig_hash(0, 0, 640, 480);
    rig_hold(BUTTON_RIGHT | BUTTON_A, 30);
    rig_draw();
    assert_int_equal(rig_hash(0, 0, 640, 480), picture);
}

TEST(the_last_hit_is_played_out_before_the_game_is_over) {
    stand_at(CLEAR_X, FLOOR_Y);
    dino.round.lives = 1;
    get_bitten();
    assert_int_equal(dino.round.lives, 0);
    assert_null(dino.round.music);
    rig_hold(BUTTON_RIGHT, 15);
    assert_true(feet() < FLOOR_Y - 40);
    assert_int_equal(x_of(), CLEAR_X);

    const uint16_t mint = 0xcfc; // of its own ghost
    rig_hold(0, DEATH_TIME - 16);
    rig_draw();
    assert_true(rig_count(CLEAR_X - 10, 300, 40, 60, mint) > 100);
    assert_false(dino.round.over);
    rig_hold(0, 1);
    assert_true(dino.round.over);
}

#include "dino_fight.h"
#include "dino_moves.h"
#include "dino_pair.h"
#include "dino_places.h"

TEST_THE_PLAYERS(dino_game, dino)

static void check_invariants(void) {
    assert_score_never_falls(&dino.round);
    assert_between(dino.round.lives, 0, HEARTS);
    assert_between(dino.fire, 0, MOST_FIRE);
    assert_between(dino.to_go, 0, dino.room.stage->goal);
    assert_between(dino.egg.x, 24, 616);
    assert_true(!dino.round.over || !dino.round.lives);
    assert_true(dino.room.clock < DAYLIGHT + SECONDS(60));
    for (const Player *one = player; one < player + dino.round.players; one++) {
        assert_between(whole(one->at.x), LEFT_WALL, RIGHT_WALL - PLAYER_WIDTH);
        assert_between(feet_of(one), CEILING + PLAYER_HEIGHT, VIDEO_HEIGHT + 2 * PLAYER_HEIGHT);
        assert_true(!one->on_ground || feet_of(one) == dino.room.ledges[one->ledge].y);
    }
}

TEST(random_play_never_leaves_the_room_or_lasts_for_ever) {
    rig_soak(&dino_game, &dino, check_invariants);
}

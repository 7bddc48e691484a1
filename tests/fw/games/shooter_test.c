// The rules of Sunward: the ships and their weapons. The headers have the rest.
#include "players.h"
#include "shooter_rig.h"
#include "soak.h"

#include "shooter_foes.h"
#include "shooter_looks.h"

TEST(the_ship_flies_as_fast_on_a_diagonal_and_stops_at_once) {
    empty_sky(SEA);
    rig_hold(BUTTON_RIGHT, SECONDS(1));
    rig_hold(0, 10);
    assert_int_equal(whole(ship->at.x), HOME_X + 210);
    rig_hold(BUTTON_LEFT | BUTTON_UP, SECONDS(1));
    assert_in_range(HOME_Y - whole(ship->at.y), 147, 150);
    assert_int_equal(ship->bank, -FULL_BANK);
}

TEST(the_ship_cannot_leave_the_screen) {
    empty_sky(SEA);
    rig_hold(BUTTON_RIGHT | BUTTON_DOWN, SECONDS(5));
    assert_true(ship->at.x == PIXELS(FIELD_RIGHT) && ship->at.y == PIXELS(FIELD_BOTTOM));
    rig_hold(BUTTON_LEFT | BUTTON_UP, SECONDS(5));
    assert_true(ship->at.x == PIXELS(FIELD_LEFT) && ship->at.y == PIXELS(FIELD_TOP));
}

static int harm_done(Weapon weapon, int power, int x, int y) {
    empty_sky(SEA);
    ship->weapon = weapon;
    ship->power = power;
    const Foe *foe = dummy(x, y, 1000);
    rig_hold(BUTTON_A, SECONDS(3));
    return 1000 - foe->health;
}

TEST(each_power_makes_each_weapon_stronger) {
    for (Weapon weapon = FAN; weapon < WEAPONS; weapon++) {
        for (int power = 1; power < POWERS; power++) {
            assert_true(harm_done(weapon, power, 160, HOME_Y) >
                        harm_done(weapon, power - 1, 160, HOME_Y));
        }
    }
}

TEST(the_fan_widens_with_power) {
    assert_int_equal(harm_done(FAN, 0, 440, HOME_Y - 70), 0);
    assert_true(harm_done(FAN, 1, 440, HOME_Y - 70) > 0);
    assert_int_equal(harm_done(FAN, 1, 440, HOME_Y + 140), 0);
    assert_true(harm_done(FAN, 2, 440, HOME_Y + 140) > 0);
}

TEST(seekers_find_a_foe_that_is_out_of_line) {
    assert_int_equal(harm_done(LANCE, 0, 400, 60), 0);
    assert_true(harm_done(SEEKER, 0, 400, 60) > 30);
}

TEST(only_the_lance_goes_through_armour) {
    for (Weapon weapon = FAN; weapon <= LANCE; weapon++) {
        empty_sky(SEA);
        ship->weapon = weapon;
        const Foe *armour = dummy(250, HOME_Y, ARMOUR), *behind = dummy(400, HOME_Y, 4);
        rig_hold(BUTTON_A, SECONDS(1));
        assert_non_null(armour->kind);
        assert_int_equal(behind->kind == NULL, weapon == LANCE);
    }
}

TEST(one_lance_destroys_a_row_of_small_foes) {
    empty_sky(SEA);
    ship->weapon = LANCE;
    for (int x = 300; x < 600; x += 100) {
        dummy(x, HOME_Y, 4);
    }
    rig_hold(BUTTON_A, 1);
    rig_hold(0, 26);
    assert_int_equal(game.round.score, 300);
}

TEST(nothing_passes_through_anything_at_top_speed) {
    for (int x = 300; x < 330; x++) {
        empty_sky(SEA);
        ship->weapon = LANCE;
        Foe *foe = foe_add(&game, &missile, point(x, HOME_Y));
        rig_hold(BUTTON_A, 1);
        rig_hold(0, 12);
        assert_null(foe->kind);
        add_bullet(point(x, HOME_Y), -7);
        rig_hold(BUTTON_RIGHT, 30);
        assert_int_equal(game.round.lives, START_LIVES - 1);
    }
}

TEST(a_bullet_hits_the_hull_and_not_the_wings) {
    empty_sky(SEA);
    add_bullet(point(200, HOME_Y - 13), -2);
    add_bullet(point(200, HOME_Y + 13), -2);
    rig_hold(0, SECONDS(2));
    assert_int_equal(game.round.lives, START_LIVES);
    assert_int_equal(game.bullet_count, 0);
    add_bullet(point(200, HOME_Y + 9), -2);
    rig_hold(0, SECONDS(1));
    assert_int_equal(game.round.lives, START_LIVES - 1);
}

TEST(a_hit_costs_a_life_and_a_power_and_the_next_ship_has_a_shield) {
    empty_sky(SEA);
    ship->power = 2;
    game.novas = 0;
    shoot_down(ship);
    assert_true(rig_heard(&shooter_shot_down) && game.round.shake && game.fireball.left);
    assert_true(game.round.lives == START_LIVES - 1 && ship->power == 1 && game.novas == 1);
    add_bullet(point(HOME_X, HOME_Y), 0);
    rig_hold(0, DOWN_TIME + SHIELD_TIME - 1);
    assert_int_equal(game.round.lives, START_LIVES - 1);
    rig_hold(0, 1);
    assert_int_equal(game.round.lives, START_LIVES - 2);
}

TEST(the_game_is_over_once_the_last_death_has_been_seen) {
    empty_sky(SEA);
    game.round.lives = 1;
    shoot_down(ship);
    rig_hold(0, FIREBALL_TIME);
    assert_false(game.round.over);
    rig_hold(0, SECONDS(1));
    assert_true(game.round.over);
}

TEST(a_nova_melts_bullets_into_points_and_hurts_every_foe) {
    empty_sky(SEA);
    const Foe *foe = dummy(600, 60, 100);
    for (int i = 0; i < 10; i++) {
        add_bullet(point(HOME_X + 20 + i, HOME_Y), -1);
    }
    rig_hold(BUTTON_B, SECONDS(2));
    assert_int_equal(game.novas, START_NOVAS - 1);
    assert_true(game.bullet_count == 0 && game.round.lives == START_LIVES);
    assert_true(foe->health == 60 && game.round.score == 50);
    game.novas = 0;
    rig_choose(BUTTON_B);
    assert_int_equal(foe->health, 60);
}

TEST(a_carrier_leaves_a_capsule_that_offers_each_weapon_in_turn) {
    foe_hurt(&game, first_of(&carrier, SEA), carrier.health);
    Speck *capsule = &game.pickups[0];
    assert_int_equal(capsule->look, CAPSULE);
    capsule->x = 600 * FINE;
    const Weapon first = capsule_weapon(capsule);
    for (int turn = 1; turn <= WEAPONS; turn++) {
        rig_hold(0, CAPSULE_TURN);
        assert_int_equal(capsule_weapon(capsule), (first + turn) % WEAPONS);
    }
}

TEST(a_capsule_gives_its_weapon_and_a_power_or_else_points) {
    empty_sky(SEA);
    for (int taken = 1; taken <= POWERS; taken++) {
        pickup_drop(&game, ship->at, CAPSULE);
        game.pickups[0].age = taken % WEAPONS * CAPSULE_TURN;
        rig_hold(0, 1);
        assert_true(rig_heard(&shooter_power_up) && ship->weapon == taken % WEAPONS);
        assert_int_equal(ship->power, min(taken, POWERS - 1));
        assert_int_equal(game.round.score, taken == POWERS ? 500 : 0);
    }
}

TEST(a_gem_flies_to_a_ship_that_is_near) {
    empty_sky(SEA);
    pickup_drop(&game, point(300, HOME_Y - 60), GEM);
    pickup_drop(&game, point(300, HOME_Y + 200), GEM);
    rig_hold(0, SECONDS(6));
    assert_true(game.round.score == 20 && game.pickup_count == 0);
}

TEST(each_50000_points_give_a_life) {
    empty_sky(SEA);
    game.round.score = 49999;
    rig_hold(0, 5);
    assert_int_equal(game.round.lives, START_LIVES);
    game.round.score++;
    rig_hold(0, 5);
    assert_int_equal(game.round.lives, START_LIVES + 1);
}

TEST(a_second_player_joins_at_any_time_and_both_fly_at_once) {
    meet_boss(CITY);
    add_bullet(point(20, 20), 0);
    join();
    assert_true(game.round.lives == START_LIVES && game.novas == START_NOVAS && !ship->shield);
    assert_int_equal(game.bullets[0].x, 20 * FINE);
    const Fixed first = ship->at.y, second = wingman->at.y;
    rig_hold_both(BUTTON_UP, BUTTON_DOWN | BUTTON_A, 5);
    assert_true(ship->at.y < first && wingman->at.y > second && game.shot_count == 2);
}

TEST(two_players_share_their_lives_and_the_last_takes_both) {
    empty_sky(SEA);
    join();
    shoot_down(wingman);
    assert_true(game.round.lives == START_LIVES - 1 && wingman->down && !ship->down);
    rig_hold(0, DOWN_TIME);
    game.round.lives = 1;
    shoot_down(ship);
    assert_true(wingman->down);
    rig_hold(0, DOWN_TIME);
    assert_true(game.round.over);
}

TEST(joining_does_not_save_a_game_that_is_lost) {
    empty_sky(SEA);
    game.round.lives = 1;
    shoot_down(ship);
    join();
    rig_hold(0, DOWN_TIME);
    assert_true(game.round.over && game.flying == 1);
}

TEST(a_new_game_is_wholly_new) {
    Shooter *live = rig_switch_on(&shooter_game);
    rig_choose(BUTTON_START);
    live->ships[0].power = live->novas = live->round.lives = 1;
    rig_hold(BUTTON_A | BUTTON_UP, SECONDS(4));
    rig_choose(BUTTON_START);
    rig_choose(BUTTON_SELECT);
    assert_int_equal(rig_phase(), FLOW_PLAY);
    assert_true(!live->ships[0].power && !live->round.score && live->clock <= SECONDS(1));
    assert_true(live->novas == START_NOVAS && live->round.lives == START_LIVES);
}

TEST(the_demo_scores_and_survives) {
    start_on(SEA);
    for (int frame = 0; frame < SECONDS(30); frame++) {
        rig_autoplay();
    }
    assert_true(game.round.score > 2000 && game.round.lives == START_LIVES);
}

static void check_the_game(void) {
    assert_score_never_falls(&game.round);
    assert_in_range(game.round.lives, 0, MOST_LIVES);
    assert_in_range(game.novas, 0, MOST_NOVAS);
    assert_in_range(game.bullet_count, 0, MOST_BULLETS);
    assert_in_range(game.shot_count, 0, MOST_SHOTS);
    assert_in_range(game.fleck_count, 0, MOST_FLECKS);
    assert_in_range(game.pickup_count, 0, MOST_PICKUPS);
}

TEST(random_play_on_two_pads_breaks_nothing) {
    rig_soak(&shooter_game, &game, check_the_game);
}

TEST_THE_PLAYERS(shooter_game, game)

// Dino Dusk for two, and its title.
#include "dino_rig.h"

static Player *const second = &dino.players[1];

TEST(the_second_pad_plays_a_game_that_it_began) {
    const Dino *game = rig_switch_on(&dino_game);
    rig_hold(0, 20);
    rig_hold_both(0, BUTTON_START, 2);
    const Fixed x = game->players[0].at.x;
    rig_hold_both(0, BUTTON_RIGHT, 30);
    assert_true(game->players[0].at.x > x + PIXELS(60));
}

TEST(a_second_dinosaur_joins_beside_the_first_in_its_own_colour_and_both_play) {
    const uint16_t pink = 0xf8b;
    stand_at(300, FLOOR_Y);
    rig_hold_both(0, BUTTON_RIGHT, 10);
    rig_draw();
    assert_int_equal(rig_count(0, 400, 640, 48, pink), 0);
    rig_hold_both(0, BUTTON_START, 1);
    assert_int_equal(second->at.x, PIXELS(300));
    rig_hold_both(BUTTON_LEFT, BUTTON_RIGHT, 30);
    assert_true(x_of() < 230 && whole(second->at.x) > 370);
    rig_draw();
    assert_true(rig_count(370, 400, 100, 48, pink) > 100);
}

TEST(two_share_the_score_the_fire_and_the_hearts) {
    begin(CAVE);
    rig_hold_both(0, BUTTON_START, 1);
    second->at = (Vector){PIXELS(dino.egg.x - 10), PIXELS(dino.egg.y - PLAYER_HEIGHT)};
    rig_hold(0, 1);
    assert_true(dino.round.score == 20 && dino.fire == 1);
    rig_hold_both(0, BUTTON_B, 1);
    assert_true(dino.flames[1].speed && !dino.fire);
    rig_hold(0, 10);
    *foe = (Foe){.at = second->at, .kind = ROAMING_GHOST};
    rig_hold(0, 1);
    assert_int_equal(dino.round.lives, 2);
}

TEST(joining_dodges_no_bite_and_one_bite_of_both_costs_one_heart) {
    stand_at(300, FLOOR_Y);
    put_foe(UPPER_GHOST, 0, 0);
    rig_hold_both(0, BUTTON_START, 1);
    assert_int_equal(dino.round.lives, 2);
    assert_int_equal(dino.round.score, 0);
}

TEST(foes_chase_both_players) {
    begin(HOLLOW);
    rig_hold_both(0, BUTTON_START, 1);
    put_player(20, FLOOR_Y);
    second->at.x = PIXELS(604);
    rig_hold(0, SECONDS(2));
    assert_true(dino.foes[1].speed.x > 0 && dino.foes[2].speed.x < 0);
}

TEST(the_title_shows_the_eggs_and_the_cast) {
    const uint16_t gold = 0xfc3, wraith = 0xf53;
    rig_switch_on(&dino_game);
    rig_draw();
    assert_true(rig_count(16, 260, 208, 28, gold) > 20);
    assert_true(rig_count(416, 220, 208, 68, wraith) > 50);
}

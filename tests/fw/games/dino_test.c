// The rules of Dino Dusk.
#include "games/dino/dino.h"
#include "soak.h"
#include "support/rig.h"

#include <math.h>

enum { FLOOR_Y = 448, LOWEST_LEDGE_Y = 368, LONG_LEDGE_Y = 208, CLEAR_X = 60 };

static Dino dino;
static Player *const player = &dino.player;

static int x_of(void) {
    return whole(player->body.at.x);
}
static int feet(void) {
    return whole(player->body.at.y) + PLAYER_HEIGHT;
}
static int per_second(Fixed speed) {
    return (int)lround(speed * 60.0 / FIXED_ONE);
}

// A game with the dinosaur standing at (x, y), and nothing near it.
static void stand_at(int x, int y) {
    rig_start(&dino_game, &dino, 1);
    player->body.at = (Vector){PIXELS(x), PIXELS(y - PLAYER_HEIGHT)};
    dino.egg.y = -100;
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        dino.ghosts[kind].at = (Vector){PIXELS(300), PIXELS(-2000)};
    }
    rig_hold(0, 1);
}

static int jump_height(int frames_held) {
    stand_at(300, LONG_LEDGE_Y);
    int top = feet();
    for (int frame = 0; frame < 90; frame++) {
        rig_hold(frame < frames_held ? BUTTON_A : 0, 1);
        top = min(top, feet());
    }
    return LONG_LEDGE_Y - top;
}

static void eat_egg(void) {
    dino.egg.x = x_of();
    dino.egg.y = feet() - dino_egg.height;
    rig_hold(0, 1);
}

// The upper ghost holds still while the dinosaur is on the floor.
static void put_ghost_beside_player(int across) {
    dino.ghosts[UPPER_GHOST].at = (Vector){player->body.at.x + PIXELS(across), player->body.at.y};
    rig_hold(0, 1);
}

static int ghost_speed(GhostKind kind, int player_y, int score) {
    const Vector *at = &dino.ghosts[kind].at, from = {PIXELS(600), PIXELS(20)};
    stand_at(260, player_y);
    dino.round.score = (uint16_t)score;
    dino.ghosts[kind].at = from;
    rig_hold(0, SECONDS(1));
    return (int)lround(hypot(at->x - from.x, at->y - from.y) / FIXED_ONE);
}

TEST(the_room_is_walled_and_has_six_platforms_on_four_tiers) {
    const Grid *grid = &dino_room.grid;
    const int on_tier[] = {2, 1, 2, 1};
    assert_int_equal(dino_room.width, 640);
    assert_int_equal(dino_room.height, 480);
    int tier = 0, last_y = 0;
    for (int y = 0; y < 480; y += 16) {
        assert_int_equal(grid_at(grid, 0, y), DINO_WALL);
        assert_int_equal(grid_at(grid, 639, y), DINO_WALL);
        int platforms = 0;
        for (int x = 16; x < 640; x += 16) {
            platforms +=
                grid_at(grid, x, y) == DINO_LEDGE && grid_at(grid, x - 16, y) != DINO_LEDGE;
        }
        if (platforms) {
            assert_int_equal(platforms, on_tier[tier]);
            assert_int_equal(grid_at(grid, 16, y) == DINO_LEDGE, platforms == 2);
            assert_true(tier == 0 || y - last_y == 80);
            last_y = y;
            tier++;
        }
    }
    assert_int_equal(tier, 4);
}

TEST(the_body_shows_standing_walking_rising_and_falling) {
    stand_at(CLEAR_X, FLOOR_Y);
    unsigned poses = 1u << player_pose(player);
    for (int frame = 0; frame < 30; frame++) {
        rig_hold(BUTTON_RIGHT, 1);
        poses |= 1u << player_pose(player);
    }
    assert_int_equal(poses, 0x1f);
    rig_hold(BUTTON_A, 5);
    assert_int_equal(player_pose(player), 5);
    rig_hold(0, 20);
    assert_int_equal(player_pose(player), 6);
}

TEST(it_is_mirrored_with_its_direction) {
    const uint16_t cheek = 0xf9a;
    for (int left = 0; left < 2; left++) {
        stand_at(300, FLOOR_Y);
        rig_hold(left ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        rig_draw();
        assert_int_equal(rig_count(x_of() + 10, feet() - 32, 10, 16, cheek), left ? 4 : 0);
        assert_int_equal(rig_count(x_of(), feet() - 32, 10, 16, cheek), left ? 0 : 4);
    }
}

TEST(characters_animate_only_while_they_move) {
    stand_at(17, FLOOR_Y);
    for (int frame = 0; frame < 30; frame++) {
        rig_hold(BUTTON_LEFT, 1); // into the wall
        assert_int_equal(player_pose(player), 0);
    }
    assert_int_equal(dino.ghosts[UPPER_GHOST].steps, 0);
    assert_true(dino.ghosts[LOWER_GHOST].steps >= 30);
}

TEST(it_speeds_up_in_a_third_of_a_second_and_turns_and_stops_at_once) {
    stand_at(CLEAR_X, FLOOR_Y);
    rig_hold(BUTTON_RIGHT, 1);
    assert_int_equal(per_second(player->body.speed.x), 125);
    rig_hold(BUTTON_RIGHT, 15);
    assert_between(per_second(player->body.speed.x), 170, 195);
    rig_hold(BUTTON_RIGHT, 6);
    assert_int_equal(per_second(player->body.speed.x), 200);
    rig_hold(BUTTON_LEFT, 1);
    assert_int_equal(per_second(player->body.speed.x), -125);
    rig_hold(0, 1);
    assert_int_equal(player->body.speed.x, 0);
}

TEST(in_the_air_it_keeps_its_momentum_and_turns_gradually) {
    stand_at(CLEAR_X, FLOOR_Y);
    rig_hold(BUTTON_RIGHT, 25);
    rig_hold(BUTTON_RIGHT | BUTTON_A, 1);
    rig_hold(0, 8);
    assert_int_equal(per_second(player->body.speed.x), 200);
    rig_hold(BUTTON_LEFT, 5);
    assert_between(per_second(player->body.speed.x), 100, 190);
    rig_hold(BUTTON_LEFT, 15);
    assert_true(player->body.speed.x < 0);
}

TEST(a_tap_jumps_64_pixels_and_a_held_jump_102) {
    assert_between(jump_height(1), 62, 66);
    assert_between(jump_height(6), 62, 66);
    assert_between(jump_height(90), 100, 104);
}

TEST(only_a_held_jump_reaches_the_next_tier) {
    stand_at(300, FLOOR_Y);
    rig_hold(BUTTON_A, 6);
    rig_hold(0, 90);
    assert_int_equal(feet(), FLOOR_Y);
    rig_hold(BUTTON_A, 120); // rises through the platform, and does not jump again
    assert_int_equal(feet(), LOWEST_LEDGE_Y);
    assert_true(player->on_ground);
}

TEST(a_press_just_before_landing_still_jumps) {
    stand_at(CLEAR_X, FLOOR_Y - 2);
    rig_hold(BUTTON_A, 15);
    assert_true(feet() < FLOOR_Y - 40);
}

TEST(it_falls_off_an_edge_at_up_to_400_pixels_a_second_and_lands) {
    stand_at(420, LOWEST_LEDGE_Y);
    int fastest = 0;
    for (int frame = 0; frame < 60; frame++) {
        rig_hold(BUTTON_RIGHT, 1);
        fastest = max(fastest, per_second(player->body.speed.y));
    }
    assert_int_equal(fastest, 400);
    assert_int_equal(feet(), FLOOR_Y);
}

TEST(it_lands_only_feet_first) {
    stand_at(300, LOWEST_LEDGE_Y + 1); // its feet are already below the top of the platform
    rig_hold(0, 60);
    assert_int_equal(feet(), FLOOR_Y);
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
    unsigned rows = 0;
    stand_at(CLEAR_X, FLOOR_Y);
    dino.safe_frames = INT32_MAX;
    for (int i = 0; i < 64 * 400; i++) {
        eat_egg();
        const Egg egg = dino.egg;
        seen[egg.colour]++;
        rows |= 1u << (egg.y + dino_egg.height) / 16;
        assert_true(grid_at(&dino_room.grid, egg.x, egg.y + dino_egg.height));
        assert_true(grid_at(&dino_room.grid, egg.x + 15, egg.y + dino_egg.height));
        assert_false(grid_touches(&dino_room.grid, &(Box){egg.x, egg.y, 16, 20}, ~KIND(0)));
        assert_true(egg.y != dino.last_egg.y || abs(egg.x - dino.last_egg.x) > 32);
    }
    assert_int_equal(__builtin_popcount(rows), 5);
    for (int colour = 0; colour < EGG_COLOURS; colour++) {
        assert_between(seen[colour], odds[colour] * 400 - 250, odds[colour] * 400 + 250);
    }
    assert_int_equal(dino.round.score, 9999);
}

TEST(the_five_colours_pay_20_40_60_200_and_500_and_look_different) {
    const int pay[] = {20, 40, 60, 200, 500};
    uint32_t looks[EGG_COLOURS];
    for (EggColour colour = 0; colour < EGG_COLOURS; colour++) {
        stand_at(CLEAR_X, FLOOR_Y);
        dino.egg = (Egg){300, 100, colour};
        rig_draw();
        looks[colour] = rig_hash(300, 100, 16, 20);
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
    assert_ptr_not_equal(ghost_animation(ROAMING_GHOST)->sheet,
                         ghost_animation(UPPER_GHOST)->sheet);
}

TEST(ghosts_speed_up_with_the_score_until_2700) {
    assert_between(ghost_speed(LOWER_GHOST, FLOOR_Y, 1350), 37, 39);
    assert_between(ghost_speed(LOWER_GHOST, FLOOR_Y, 2700), 53, 55);
    assert_between(ghost_speed(ROAMING_GHOST, FLOOR_Y, 2700), 79, 81);
    assert_between(ghost_speed(ROAMING_GHOST, FLOOR_Y, 9999), 79, 81);
}

TEST(a_ghost_floats_straight_toward_it_facing_it) {
    Ghost *ghost = &dino.ghosts[ROAMING_GHOST];
    for (int way = -1; way <= 1; way += 2) {
        stand_at(300, FLOOR_Y);
        ghost->at = (Vector){PIXELS(298 + way * 240), PIXELS(420 - 180)};
        rig_hold(0, SECONDS(4)); // 100 pixels along a 3-4-5 triangle
        assert_between(whole(ghost->at.x), 298 + way * 160 - 2, 298 + way * 160 + 2);
        assert_between(whole(ghost->at.y), 298, 302);
        assert_int_equal(ghost->facing_left, way > 0);
    }
}

TEST(an_egg_in_the_empty_corner_of_its_box_is_not_touched) {
    stand_at(300, FLOOR_Y);
    dino.egg = (Egg){300 - PICTURE_OVERHANG - 11, feet() - 32 - 17, BLUE_EGG};
    rig_hold(0, 1);
    assert_int_equal(dino.round.score, 0);
    dino.egg.x += 14;
    rig_hold(0, 1);
    assert_int_equal(dino.round.score, 20);
}

TEST(a_ghost_must_overlap_by_a_few_pixels) {
    stand_at(300, FLOOR_Y);
    int grazes = 0;
    for (int across = 30; dino.round.lives == HEARTS; across--) {
        put_ghost_beside_player(across);
        const Mask head = mask_of(&dino_head, 0, 300 - PICTURE_OVERHANG, feet() - 32, false);
        const Mask ghost = mask_of(&dino_ghost, 0, 300 + across, feet() - 32, false);
        grazes += dino.round.lives == HEARTS && masks_overlap(&head, &ghost, 1);
    }
    assert_between(grazes, 1, 5);
}

TEST(a_hit_costs_a_heart_and_makes_it_white_and_safe_for_two_seconds) {
    stand_at(300, FLOOR_Y);
    rig_draw();
    const int red = rig_count(0, 16, 120, 40, 0xf45);
    assert_true(red > 0);
    put_ghost_beside_player(0);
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
    put_ghost_beside_player(0);
    rig_hold(0, SECONDS(4));
    assert_int_equal(dino.round.lives, 0);
    assert_true(dino.round.over);
    rig_draw();
    const uint32_t picture = rig_hash(0, 0, 640, 480);
    rig_hold(BUTTON_RIGHT | BUTTON_A, 30);
    rig_draw();
    assert_int_equal(rig_hash(0, 0, 640, 480), picture);
}

TEST(the_automatic_player_scores_1000_in_most_games) {
    int wins = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        rig_start(&dino_game, &dino, seed);
        while (dino.round.score < 1000 && !dino.round.over && dino.round.frame < SECONDS(240)) {
            rig_autoplay();
        }
        wins += dino.round.score >= 1000;
    }
    assert_between(wins, 6, 8);
}

static void check_invariants(void) {
    assert_score_never_falls(&dino.round);
    const Box box = body_box(&player->body);
    assert_between(box.x, 16, 624 - PLAYER_WIDTH);
    assert_between(box.y, 16, FLOOR_Y - PLAYER_HEIGHT);
    assert_true(!player->on_ground || feet() % 80 == FLOOR_Y % 80);
    assert_between(dino.egg.x, 16, 624 - dino_egg.width);
    assert_int_equal(dino.round.over, dino.round.lives == 0);

    static int frames_in_the_air;
    frames_in_the_air = player->on_ground || dino.round.frame == 1 ? 0 : frames_in_the_air + 1;
    assert_true(frames_in_the_air < SECONDS(3));
}

TEST(random_play_never_enters_a_wall_or_gets_stuck) {
    rig_soak(&dino_game, &dino, check_invariants);
}

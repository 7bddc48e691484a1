// What the automatic players must find in each of our games.
#pragma once

#include "engine/kit/stages.h"
#include "engine/motion.h"
#include "support/rig.h"

enum { LONGEST_GAME = SECONDS(20 * 60) };

static inline void assert_an_expert_sees_the_ending(const Game *game, Round *round) {
    for (uint32_t seed = 1; seed <= (rig_long_run ? 10 : 1); seed++) {
        rig_start(game, round, seed);
        rig_play_expert(LONGEST_GAME);
        assert_int_equal(round->level, game->stages->count);
    }
}

// At least three in four pass the first stage, and at most one in four the last.
static inline void assert_a_human_is_challenged(const Game *game, Round *round) {
    const int games = rig_long_run ? 60 : 8;
    int ended_on[UINT8_MAX + 1] = {0};
    for (int seed = 1; seed <= games; seed++) {
        rig_start(game, round, seed);
        rig_play_human(LONGEST_GAME);
        assert_true(round->over || round->level == game->stages->count);
        ended_on[round->level]++;
    }
    for (int level = 0; level <= game->stages->count; level++) {
        print_message("%s: %d of %d humans cleared %d stages\n", game->id, ended_on[level], games,
                      level);
    }
    assert_in_range(ended_on[0], 0, games / 4);
    assert_in_range(ended_on[game->stages->count], 0, games / 4);
}

// Each direction or none, with A or B or neither; held, tapped, and taking turns with its opposite.
static inline void assert_one_move_loses(const Game *game, Round *round) {
    static const Buttons ways[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    static const Buttons actions[] = {0, BUTTON_A, BUTTON_B};
    for (int move = 0; move < COUNT_OF(ways) * COUNT_OF(actions) * 3; move++) {
        const int way = move % 5, rhythm = move / 15;
        const Buttons action = actions[move / 5 % 3], first = ways[way] | action;
        const Buttons opposite = way ? ways[((way - 1) ^ 1) + 1] : 0;
        const Buttons second = rhythm == 0 ? first : rhythm == 1 ? ways[way] : opposite | action;
        rig_start(game, round, move);
        while (!round->over && round->frame < LONGEST_GAME) {
            rig_hold(first, rhythm == 2 ? 40 : 10);
            rig_hold(second, rhythm == 2 ? 40 : 10);
        }
        assert_true(round->over && !round->won);
        assert_in_range(round->level, 0, game->stages->count / 2);
    }
}

#define TEST_THE_PLAYERS(game, state)                                                              \
    TEST(an_expert_reaches_the_ending_with_the_pad_alone) {                                        \
        assert_an_expert_sees_the_ending(&(game), &(state).round);                                 \
    }                                                                                              \
    TEST(a_human_usually_passes_the_first_stage_and_rarely_the_last) {                             \
        assert_a_human_is_challenged(&(game), &(state).round);                                     \
    }                                                                                              \
    TEST(standing_still_or_repeating_one_move_loses) {                                             \
        assert_one_move_loses(&(game), &(state).round);                                            \
    }

// The states that rewinding goes back through.
#include "unit.h"

#include "play/history.h"

enum { WORDS = 4096 };

static uint64_t state[WORDS];

static void fill(uint64_t value, unsigned words) {
    for (unsigned i = 0; i < words; i++) {
        state[i] = value;
    }
}

TEST(undoing_gives_each_state_back_until_the_first) {
    static History history;
    for (unsigned step = 1; step <= 3; step++) {
        fill(step, 40 / step);
        history_keep(&history, state, sizeof state);
    }
    assert_true(history_undo(&history, state));
    assert_true(state[0] == 2 && state[19] == 2 && state[20] == 1);
    assert_true(history_undo(&history, state));
    assert_true(state[0] == 1 && state[39] == 1 && state[40] == 0);
    assert_false(history_undo(&history, state));
}

TEST(a_full_history_forgets_whole_states_and_only_the_oldest) {
    static History history;
    const unsigned room = HISTORY_CHANGES / (WORDS + 1);
    unsigned step = 0;
    while (step < room + 50) {
        fill(++step, WORDS);
        history_keep(&history, state, sizeof state);
    }
    while (history_undo(&history, state)) {
        step--;
        assert_true(state[0] == step && state[WORDS - 1] == step);
    }
    assert_int_equal(step, 50);
}

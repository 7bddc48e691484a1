// A build with no storage (SAVES=0).
#include "rig.h"

TEST(scores_last_until_the_power_goes_and_no_pin_moves) {
    rig_fit(0);
    for (unsigned game = 1; game <= 8; game++) {
        assert_true(has_table(game_name(game), EMPTY));
        start_save(game_name(game), game);
        assert_int_equal(scores_status(), SCORES_NOT_SAVED);
        rig_frame();
    }
    for (unsigned game = 1; game <= 20; game++)
        assert_true(has_table(game_name(game), game <= 8 ? game : EMPTY));
    assert_int_equal(rig.pin_writes, 0);
    rig_cut_power();
    assert_true(has_table(game_name(1), EMPTY));
}

int main(void) {
    return run_listed_tests("unfitted", NULL, NULL);
}

// The demo's player. It goes from the middle of one row to the next, and takes the step toward its
// goal after which it can still see a way to live.
#include "crossing.h"

enum {
    STRIDE = 3,               // frames that it looks ahead at a time
    PAUSE = 4,                // strides in a wait, or in a step sideways
    LONGEST_STEP = 9,         // strides
    FORESIGHT = 3,            // steps after the first
    CARE = 14,                // pixels
    SLACK = 4,                // pixels from a row's middle that count as being there
    NEAR_DOOR = 32,           // it goes along the last verge until it is so near to an empty burrow
    LAST_VERGE = 5,           // its row
    DODGE = 2 * ROW_HEIGHT,   // from the Road Hog
    WRONG_WAY = 48,           // up or down, is as bad as being so many pixels to the side
    SPARE_TIME = SECONDS(13), // of bonus, without which it leaves the berries
};

typedef struct {
    Field field;
    Hog hog;
} Future;

// Takes a step, and returns whether it lives through that and `more` others.
static bool survives(Future *then, int way_x, int way_y, int care, int more) {
    const int row = row_of(whole(then->hog.at.y) + way_y * (ROW_HEIGHT / 2 + SLACK));
    for (int stride = 0; stride < (way_y ? LONGEST_STEP : PAUSE); stride++) {
        then->field.flow += STRIDE * then->field.pace;
        hog_move(&then->field, &then->hog, way_x, way_y, STRIDE);
        const int y = whole(then->hog.at.y);
        if (hog_fate(&then->field, &then->hog, care) != WALKING) {
            return false;
        }
        if (y == FIELD_TOP) {
            return true;
        }
        if (way_y && way_y * (middle_of(row) - y) <= SLACK) {
            break;
        }
    }
    static const int8_t escapes[] = {0, -1, 1};
    for (int i = 0; i < COUNT_OF(escapes) && more; i++) {
        Future later = *then;
        if (survives(&later, 0, escapes[i], care, more - 1)) {
            return true;
        }
    }
    return !more;
}

// The nearest x at which a row can be entered.
static int way_through(const Field *field, int x, int row) {
    for (int offset = 0; abs(offset) < VIDEO_WIDTH; offset = offset > 0 ? -offset : 8 - offset) {
        const int there = x + offset, y = middle_of(row);
        if (there > FIELD_LEFT && there < FIELD_RIGHT && !field_blocks(field, there - CARE, y) &&
            !field_blocks(field, there + CARE, y)) {
            return there;
        }
    }
    return x;
}

// Which way up or down it wants to go, and to what x.
static int choose_goal(const Crossing *game, int x, int y, int *goal_x) {
    const Field *field = &game->field;
    const int far = y < LAST_VERGE * ROW_HEIGHT ? 4 * NEAR_DOOR : NEAR_DOOR;
    *goal_x = way_through(field, x, HOME_ROW);
    int goal_y = game->filled && abs(*goal_x - x) > far ? middle_of(LAST_VERGE) : 0;
    for (int row = 0; row < MOST_ROWS; row++) {
        if (game->treats[row] &&
            (game->wanted || (row <= row_of(y) && game->bonus_left > SPARE_TIME))) {
            *goal_x = game->treats[row];
            goal_y = middle_of(row);
        }
    }
    if (game->boss.clock >= BOSS_REVS) { // out of his way, toward the verge in the middle
        const int his = whole(game->boss.at.y);
        goal_y = his + (his > VIDEO_HEIGHT / 2 ? -DODGE : DODGE);
    }
    const int way_y = abs(goal_y - y) > 2 * SLACK ? sign(goal_y - y) : 0;
    if (row_at(field, y + way_y * ROW_HEIGHT)->kind == FENCE) {
        *goal_x = way_through(field, x, row_of(y) + way_y);
    }
    return way_y;
}

Buttons crossing_autoplay(const Crossing *game) {
    const Hog *hog = &game->hogs[0];
    if (hog->doing != WALKING) {
        return 0;
    }
    int goal_x;
    const int x = whole(hog->at.x), wanted_y = choose_goal(game, x, whole(hog->at.y), &goal_x);
    static const uint8_t across[] = {BUTTON_LEFT, 0, BUTTON_RIGHT},
                         down[] = {BUTTON_UP, 0, BUTTON_DOWN};
    Buttons best = 0;
    int least = INT16_MAX;
    for (int care = CARE; care >= 0 && least == INT16_MAX; care -= CARE) {
        for (int move = 0; move < 9; move++) {
            const int way_x = (move + 1) % 3 - 1, way_y = move / 3 - 1;
            const int cost = abs(x + way_x * 16 - goal_x) + WRONG_WAY * abs(way_y - wanted_y);
            Future then = {game->field, *hog};
            if (cost < least && survives(&then, way_x, way_y, care, FORESIGHT)) {
                least = cost;
                best = across[way_x + 1] | down[way_y + 1];
            }
        }
    }
    return best;
}

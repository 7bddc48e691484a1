// A hunter's look says whether it can be eaten.
#pragma once

#include "maze_rig.h"

enum { OUTLINE = 0x112, PORTRAIT = 28 };

typedef struct {
    uint32_t lines; // a hash of where its dark lines are, which recolouring does not change
    int pale;       // pixels of pale blue
} Portrait;

static Portrait portrait_of(GhostKind kind, GhostState state, int puff_frames) {
    swim_from(AT(1, 2), UP);
    put_ghost(kind, AT(10, LONG_ROW), RIGHT, state);
    maze.puff_frames = puff_frames;
    rig_draw();
    const Screen *screen = rig_screen();
    const Point at = swimmer_point(&maze.ghosts[kind].body);
    Portrait portrait = {0};
    for (int i = 0; i < PORTRAIT * PORTRAIT; i++) {
        const int x = i % PORTRAIT - PORTRAIT / 2, y = i / PORTRAIT - PORTRAIT / 2;
        const int rgb = (*screen)[TOP + at.y + y][at.x + x];
        const int red = rgb >> 8, green = rgb >> 4 & 15, blue = rgb & 15;
        portrait.lines = portrait.lines * 31 + (rgb == OUTLINE);
        portrait.pale += blue >= 14 && green >= 10 && red < green;
    }
    return portrait;
}

TEST(an_edible_hunter_loses_its_angry_face) {
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        assert_int_not_equal(portrait_of(kind, FLEEING, PUFF_TIME).lines,
                             portrait_of(kind, HUNTING, PUFF_TIME).lines);
    }
}

TEST(a_hunter_is_pale_blue_only_while_it_is_edible) {
    for (GhostKind kind = 0; kind < GHOSTS; kind++) {
        assert_between(portrait_of(kind, HUNTING, PUFF_TIME).pale, 0, 5);
        assert_between(portrait_of(kind, FLEEING, PUFF_TIME).pale, 60, PORTRAIT * PORTRAIT);
    }
}

TEST(a_flashing_hunter_keeps_its_frightened_face_and_can_be_eaten_to_the_last) {
    const Portrait frightened = portrait_of(SHARK, FLEEING, PUFF_TIME);
    int flashes = 0;
    for (int left = 2; left < SECONDS(2); left += 20) {
        const Portrait portrait = portrait_of(SHARK, FLEEING, left);
        assert_int_equal(portrait.lines, frightened.lines);
        flashes += portrait.pale != frightened.pale;
        puffer->square = shark->body.square;
        rig_hold(0, 1);
        assert_true(shark->state == BONES && maze.round.lives == LIVES);
    }
    assert_between(flashes, 2, 4);
}

// The two scenes in the shallows: behind the logo, and behind the ending's words.
#include "draw.h"

// The cast swims by in single file, each ghost over its habit.
void maze_draw_title(unsigned clock) {
    enum { CAST_X = 152, CAST_Y = 222, CAST_PITCH = 76, LABEL_Y = 284 };
    static const char habits[GHOSTS][8] = {"CHASES", "LURKS", "FLANKS", "GUARDS"};
    draw_shallows(clock);
    for (int kind = 0; kind <= GHOSTS; kind++) {
        const int x = CAST_X + kind * CAST_PITCH, y = CAST_Y + sine(3 * clock + 40u * kind, 6);
        if (kind < GHOSTS) {
            draw_at(&maze_ghost, kind * GHOST_FRAMES + pose_at(clock), x, y, 0);
            draw_text(x, LABEL_Y, habits[kind], TEXT_SMALL | TEXT_CENTRED);
        } else {
            draw_at(&maze_puffer, pose_at(clock), x, y, 0);
            draw_at(&maze_things, BEAD, x + 2 * SQUARE, CAST_Y, 0);
        }
    }
}

// The hero sits on the treasure, and a shoal chases the four ghosts round and round it.
void draw_ending(unsigned clock) {
    enum { SWIMMERS = 16, SPACING = 12, HERO_Y = 100 };
    draw_shallows(clock);
    for (int i = 0; i < SWIMMERS; i++) {
        const unsigned angle = clock - (unsigned)i * SPACING;
        const bool is_ghost = i < GHOSTS;
        draw_at(is_ghost ? &maze_ghost : &maze_puffer,
                is_ghost ? i * GHOST_FRAMES + FRIGHTENED : pose_at(angle),
                MIDDLE + sine(angle - TURN / 4, 220), HERO_Y + sine(angle, 80),
                RECOLOUR(is_ghost * MAZE_GHOST_EDIBLE) | (angle & TURN / 2 ? FLIP_X : 0));
    }
    draw_at(&maze_things, CHEST, MIDDLE, HERO_Y + SQUARE, 0);
    draw_at(&maze_puffer, PUFFED, MIDDLE, HERO_Y - SQUARE + sine(4 * clock, 6), 0);
}

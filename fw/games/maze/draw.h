// What the files that draw share. The reef and the score fill the middle 400 lines; the surface
// above and the sand below are only scenery.
#pragma once

#include "maze.h"

enum { REEF_Y = (VIDEO_HEIGHT - REEF_HEIGHT) / 2, MIDDLE = VIDEO_WIDTH / 2, TURN = 256 };
enum { WARNING_TIME = SECONDS(2) }; // before a pearl wears off, or a chest goes

// The frames of puffer.png and things.png, and of bubble.png.
enum { SWIMMING, BELLY_UP = 2, RISING, PUFFED = 5 };
enum { ARCH, SHUT_GATE, OPEN_GATE, PLUME, SPARKS, BEAD, CHEST, EYES, SKELETON, CLUB };
enum { FRIGHTENED = 2, GHOST_FRAMES }; // of each ghost, after its two poses
enum { BIG_BUBBLE, SMALL_BUBBLE, GLINT };

static inline bool blink(int clock) {
    return clock & 8;
}

// Whether what is edible shows, in this frame, that it soon will not be.
static inline bool is_flashing(const Maze *maze) {
    return maze->puff_frames < WARNING_TIME && blink(maze->puff_frames);
}

// The trench is lit before play, and while a pearl lasts.
static inline bool is_dark(const Maze *maze) {
    return maze->stage == TRENCH && maze->moment != READY && !maze->puff_frames;
}

// Which of two poses a swimmer is in.
static inline int pose_at(unsigned strokes) {
    return (int)(strokes / 8 % 2);
}

// scenery.c. All but the last two must come first in a frame.
void draw_reef(const Maze *maze);
void draw_shallows(unsigned clock);
// Centred on a point of the reef, and shaken with it.
void draw_at(const Sheet *sheet, int frame, int x, int y, Style style);
// A picture of which the sheet is the left half or the top left quarter, with (x, y) at the sheet's
// bottom right corner.
void draw_mirrored(const Sheet *sheet, int parts, int x, int y, Style style);

// title.c
void draw_ending(unsigned clock);

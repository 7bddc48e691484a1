// Shields, which wear away pixel by pixel. Each has its own copy of the picture's mask, which the
// rules change, and two of its patterns: the one that is not on show is repainted to match.
#include "invaders.h"

#include <string.h>

#include "hal/video.h"

enum {
    PATTERN_SIDE = 8,
    ROW_BYTES = VIDEO_PATTERN_BYTES / PATTERN_SIDE,
    COLUMN_BYTES = SHIELD_ROWS * ROW_BYTES,
    SHIELD_BYTES = SHIELD_WIDTH / ZOOM / PATTERN_SIDE * COLUMN_BYTES,
    // The copies follow the game's art in video RAM.
    FIRST_PATTERN = (INVADERS_VRAM_BYTES + VIDEO_PATTERN_BYTES - 1) / VIDEO_PATTERN_BYTES,
};
_Static_assert(2 * SHIELDS * SHIELD_BYTES + FIRST_PATTERN * VIDEO_PATTERN_BYTES <= VRAM_BYTES,
               "the shields' patterns fit");

void shields_start(Shield shields[SHIELDS]) {
    for (int i = 0; i < SHIELDS; i++) {
        memcpy(shields[i].rows, invaders_shield.mask, sizeof shields[i].rows);
    }
}

// The shield that a mask is above, below or on, or -1. None is wide enough to reach two.
static int shield_by(const Mask *mask) {
    for (int i = 0; i < SHIELDS; i++) {
        const Box box = {shield_x(i), SHIELD_Y, SHIELD_WIDTH, SHIELD_ROWS * ZOOM};
        if (boxes_overlap(&box, &mask->box)) {
            return i;
        }
    }
    return -1;
}

// The pixels of a shield that a mask covers on screen line y, which must be one of the mask's.
static uint32_t covered(const Shield shields[SHIELDS], int index, const Mask *mask, int y) {
    const unsigned row = (unsigned)(y - SHIELD_Y) / ZOOM;
    const uint32_t bits = mask->rows[(unsigned)(y - mask->box.y) / ZOOM];
    const int across = (mask->box.x - shield_x(index)) / ZOOM;
    return row < SHIELD_ROWS
               ? shields[index].rows[row] & (across < 0 ? bits >> -across : bits << across)
               : 0;
}

bool shields_wear(Shield shields[SHIELDS], const Mask *hole) {
    const int index = shield_by(hole);
    bool worn = false;
    for (int y = hole->box.y; index >= 0 && y < hole->box.y + hole->box.height; y += ZOOM) {
        const uint32_t lost = covered(shields, index, hole, y);
        if (lost) {
            const unsigned row = (unsigned)(y - SHIELD_Y) / ZOOM;
            shields[index].rows[row] ^= lost;
            shields[index].worn = worn = true;
        }
    }
    return worn;
}

// The crater is centred on the line that the shot reached first: the one nearest its tail.
bool shields_stop(Shield shields[SHIELDS], const Mask *shot, bool rising) {
    const int index = shield_by(shot);
    for (int line = 0; index >= 0 && line < SHOT_HEIGHT; line++) {
        const int y = shot->box.y + (rising ? SHOT_HEIGHT - 1 - line : line);
        if (covered(shields, index, shot, y)) {
            const int x = shot->box.x + (SHOT_WIDTH - invaders_crater.width) / 2;
            const Mask crater =
                mask_of(&invaders_crater, 0, x, y - invaders_crater.height / 2, false);
            return shields_wear(shields, &crater);
        }
    }
    return false;
}

typedef uint32_t __attribute__((may_alias)) EightPixels;

// Copies the picture's patterns from `from` to `to`, but clear where the shield is not solid.
static void repaint(EightPixels *to, const EightPixels *from, const Shield *shield) {
    for (unsigned i = 0; i < SHIELD_BYTES / sizeof *to; i++) {
        // Spreads eight bits out to one in each pixel, and then fills the pixels.
        uint32_t solid = shield->rows[i % SHIELD_ROWS] >> i / SHIELD_ROWS * PATTERN_SIDE & 0xff;
        solid = (solid | solid << 12) & 0x000f000f;
        solid = (solid | solid << 6) & 0x03030303;
        solid = (solid | solid << 3) & 0x11111111;
        to[i] = from[i] & solid * 0xf;
    }
}

void shields_draw(const Shield shields[SHIELDS], bool afresh) {
    static bool second_shows[SHIELDS];
    const uint32_t look = invaders_shield.pieces->look;
    const unsigned original = FROM_FIELD(SPRITE_LOOK_PATTERN, look) * VIDEO_PATTERN_BYTES;
    for (int i = 0; i < SHIELDS; i++) {
        const bool stale = afresh || shields[i].worn;
        second_shows[i] ^= stale;
        const unsigned copy =
            FIRST_PATTERN * VIDEO_PATTERN_BYTES + (2 * i + second_shows[i]) * SHIELD_BYTES;
        if (stale) {
            repaint((EightPixels *)(vram() + copy), (EightPixels *)(vram() + original),
                    &shields[i]);
        }
        video_sprite(shield_x(i), SHIELD_Y,
                     (look & ~SPRITE_LOOK_PATTERN) | copy / VIDEO_PATTERN_BYTES);
    }
}

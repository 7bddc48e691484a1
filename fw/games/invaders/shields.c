// Shields, which wear away pixel by pixel. Each has its own copy of the picture's mask, which the
// rules change, and two of its patterns: the one that is not on show is repainted to match.
#include "invaders.h"

#include "hal/video.h"

enum {
    CRATER_SIZE = 18,
    PATTERN_SIDE = 8,
    ROW_BYTES = VIDEO_PATTERN_BYTES / PATTERN_SIDE,
    COLUMN_BYTES = SHIELD_ROWS * ROW_BYTES,
    SHIELD_BYTES = SHIELD_WIDTH / ZOOM / PATTERN_SIDE * COLUMN_BYTES,
    // The copies follow the game's art in video RAM.
    FIRST_PATTERN = (INVADERS_VRAM_BYTES + VIDEO_PATTERN_BYTES - 1) / VIDEO_PATTERN_BYTES,
};
_Static_assert(2 * SHIELDS * SHIELD_BYTES + FIRST_PATTERN * VIDEO_PATTERN_BYTES <= VRAM_BYTES,
               "the shields' patterns fit");

void shields_build(Shields *shields, int index, bool stands) {
    for (int row = 0; row < SHIELD_ROWS; row++) {
        shields->rows[index][row] = stands ? invaders_shield.mask[row] : 0;
    }
    shields->changed |= 1u << index;
}

bool shields_wear(Shields *shields, const Mask *hole) {
    // Only the nearest can be reached, as nothing is wider than a bug.
    const unsigned along = (unsigned)(hole->box.x - SHIELD_X - shields->drift + BUG_WIDTH);
    const int across = (int)(along % SHIELD_PITCH / ZOOM) - BUG_WIDTH / ZOOM;
    if (along >= SHIELDS * SHIELD_PITCH || across >= SHIELD_WIDTH / ZOOM ||
        hole->box.y >= SHIELD_Y + SHIELD_ROWS * ZOOM) {
        return false;
    }
    const unsigned index = along / SHIELD_PITCH;
    bool worn = false;
    for (int line = 0; line < hole->box.height; line += ZOOM) {
        const unsigned row = (unsigned)(hole->box.y + line - SHIELD_Y) / ZOOM;
        const uint32_t bits = hole->rows[(unsigned)line / ZOOM];
        const uint32_t covered = across < 0 ? bits >> -across : bits << across;
        if (row < SHIELD_ROWS && shields->rows[index][row] & covered) {
            shields->rows[index][row] &= ~covered;
            shields->changed |= 1u << index;
            worn = true;
        }
    }
    return worn;
}

// The crater is centred on where the shot's tip was half a frame ago.
bool shields_stop(Shields *shields, const Mask *shot, int speed) {
    if (!shields_wear(shields, shot)) {
        return false;
    }
    const int tip = shot->box.y + (speed > 0) * SHOT_HEIGHT - (speed >> 1);
    const Mask crater = mask_of(&invaders_crater, 0, shot->box.x + (SHOT_WIDTH - CRATER_SIZE) / 2,
                                tip - CRATER_SIZE / 2, false);
    shields_wear(shields, &crater);
    return true;
}

typedef uint32_t __attribute__((may_alias)) EightPixels;

// Copies the picture's patterns from `from` to `to`, but clear where the shield is not solid.
static void repaint(EightPixels *to, const EightPixels *from, const uint32_t rows[SHIELD_ROWS]) {
    for (int left = 0; left < SHIELD_WIDTH / ZOOM; left += PATTERN_SIDE) {
        const uint32_t *row = rows;
        do {
            // Spreads eight bits out to one in each pixel, and then fills the pixels.
            uint32_t solid = *row >> left & 0xff;
            solid = (solid | solid << 12) & 0x000f000f;
            solid = (solid | solid << 6) & 0x03030303;
            solid = (solid | solid << 3) & 0x11111111;
            *to++ = *from++ & solid * 0xf;
        } while (++row < rows + SHIELD_ROWS);
    }
}

// Repainting is slow, so unless the frame is hidden, only one is done and the others wait.
void shields_draw(const Shields *shields, bool afresh) {
    static unsigned waiting, seconds_show; // a bit for each shield
    waiting |= shields->changed;
    const unsigned stale = afresh ? ~0u : waiting & -waiting;
    waiting &= ~stale;
    seconds_show ^= stale;
    const uint32_t look = invaders_shield.pieces->look;
    const unsigned original = FROM_FIELD(SPRITE_LOOK_PATTERN, look) * VIDEO_PATTERN_BYTES;
    for (int i = 0; i < SHIELDS; i++) {
        const unsigned copy =
            FIRST_PATTERN * VIDEO_PATTERN_BYTES + (2 * i + (seconds_show >> i & 1)) * SHIELD_BYTES;
        if (stale >> i & 1) {
            repaint((EightPixels *)(vram() + copy), (EightPixels *)(vram() + original),
                    shields->rows[i]);
        }
        video_sprite(SHIELD_X + i * SHIELD_PITCH + shields->drift, SHIELD_Y,
                     (look & ~SPRITE_LOOK_PATTERN) | copy / VIDEO_PATTERN_BYTES);
    }
}

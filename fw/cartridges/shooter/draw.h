// The parts of the picture.
#pragma once

#include "shooter.h"

enum { TURNED_SPRITES = 3 }; // entries of the list, for each box of a turned sprite

static inline void draw_centred(const Sheet *sheet, int frame, int x, int y, Style style) {
    draw_sprite(sheet, frame, x - sheet->width / 2, y - sheet->height / 2, style);
}

// scenery.c
void scenery_draw(const View *view, int travel, unsigned clock, int shake, int most_motes);
void scenery_draw_morning(unsigned clock);

// draw_actors.c
void draw_ship(const Shooter *game, int player);
void draw_formation(int ships, int x, int y, unsigned clock);
void draw_foes(const Shooter *game);
int actor_sprites(const Shooter *game); // at most

// hud.c
void hud_draw(const Shooter *game);
int hud_sprites(const Shooter *game); // at most, with a stage's heading

// A program for a project's src/, which makes the mistake that the first line of its input names.
// With TILESET, art.txt makes tiles.png a tileset of the wrong size.
#include <rvcade.h>
#include <stdio.h>
#include <string.h>

static char chosen[16];

static bool is(const char *mistake) {
    return strcmp(chosen, mistake) == 0;
}

int main(void) {
    if (scanf("%15s", chosen) != 1) {
        return 1;
    }
    console_start(is("assets") ? NULL : &my_assets);
    for (int frame = 0;; frame++) {
        frame_begin();
        draw_sprite(&my_coin, is("frame") ? -1 : 2, 0, 0, 0);
        draw_sprite(&my_robot, 0, -VIDEO_WIDTH, 0, RECOLOUR(is("recolour") ? 2 : 1));
        for (int i = 1; i < SPRITE_COUNT + (is("sprites") && frame > 0); i++) {
            draw_sprite(&my_coin, 0, i, i % VIDEO_HEIGHT, 0);
        }
        draw_sprite(&my_coin, 0, VIDEO_WIDTH, 0, 0); // off the screen, so no loss
        if (is("mask")) {
            mask_of(&my_coin, 0, 0, 0, false);
        } else if (is("grid")) {
            grid_at(&my_meadow.grid, 0, 0);
        } else if (is("tile")) {
            draw_tile(BACK_LAYER, 0, 0, 0);
        } else if (is("null")) {
            return map_object(&my_meadow, MY_GOAL, 0)->x;
        }
#ifdef TILESET
        draw_map(&my_level, 0, 0);
        draw_tile(FRONT_LAYER, 0, 0, is("tileset") ? my_tiles.tiles[1] : my_level.empty);
#endif
        frame_present();
    }
}

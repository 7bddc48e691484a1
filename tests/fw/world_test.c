// Sets, streamed maps and streamed frames, judged by the formulas that their art was made from.
#include "../assets/world.h"
#include "engine/scene_parts.h"
#include "rvcade.h"
#include "stops.h"
#include "support/rig.h"

#include <string.h>

enum { SIDE = WORLD_CELLS * WORLD_TILE, LINES_APART = 7 };

static struct {
    int x, y;
} scrolls[LAYERS];
static Screen before; // as show() last left it
static int map_cells;
static uint32_t ticks; // since the map was loaded
static struct {
    int column, row;
} coin; // the cell of the front layer that is changed

static void switch_on(void) {
    machine_reset();
    console_start(&world_assets);
    frame_begin();
    coin.row = -1000;
}

static void look_at_land(int x, int y) {
    ticks = draw_map(&world_land, x, y) ? 0 : ticks + 1;
    map_cells = WORLD_CELLS;
    for (int layer = 0; layer < LAYERS; layer++) {
        scrolls[layer].x = x;
        scrolls[layer].y = y;
    }
}

// Returns whether the last picture stayed up until this one, in which case it must be untouched.
static bool show(void) {
    art_before_present();
    const bool stayed = rig_count(0, 0, VIDEO_WIDTH, 32, 0x000) < VIDEO_WIDTH * 32;
    assert_true(!stayed || memcmp(before, rig_screen(), sizeof before) == 0);
    video_present();
    memcpy(before, rig_screen(), sizeof before);
    frame_begin();
    return stayed;
}

static uint16_t layer_pixel(int layer, int x, int y) {
    x += scrolls[layer].x;
    y += scrolls[layer].y;
    if (x < 0 || y < 0 || x >= map_cells * WORLD_TILE || y >= map_cells * WORLD_TILE) {
        return WORLD_CLEAR;
    }
    if (layer && x / WORLD_TILE == coin.column && y / WORLD_TILE == coin.row) {
        return world_pixel(ART_COIN, 1, x % WORLD_TILE, y % WORLD_TILE);
    }
    return world_cell_pixel(world_cell(layer, x / WORLD_TILE, y / WORLD_TILE), x % WORLD_TILE,
                            y % WORLD_TILE, ticks);
}

// Some lines of every tile, from `top` down, and others in each frame.
static void assert_map_shown(int top) {
    const Screen *screen = rig_screen();
    for (int y = VIDEO_HEIGHT - 1 - (int)(ticks % LINES_APART); y >= top; y -= LINES_APART) {
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            uint16_t pixel = layer_pixel(FRONT_LAYER, x, y);
            pixel = pixel == WORLD_CLEAR ? layer_pixel(BACK_LAYER, x, y) : pixel;
            if ((*screen)[y][x] != (pixel & 0xfff)) {
                fail_msg("(%d, %d) is wrong at scroll (%d, %d)", x, y, scrolls[0].x, scrolls[0].y);
            }
        }
    }
}

static void assert_sprite_shown(int art, int frame, int side, int left, int top) {
    const Screen *screen = rig_screen();
    for (int i = 0; i < side * side; i++) {
        const uint16_t pixel = world_pixel(art, frame, i % side, i / side);
        assert_true(pixel == WORLD_CLEAR || (*screen)[top + i / side][left + i % side] == pixel);
    }
}

TEST(a_map_of_1024_cells_a_side_scrolls_every_way_with_its_tiles_animated_and_nothing_torn) {
    static const int MOVES[][2] = {{8, 8}, {-8, 3}, {32, 32}, {-5, -8}, {-32, 0}, {0, 0}};
    switch_on();
    int x = 7000, y = 9000;
    for (int frame = 0; frame < 6 * WATER_PERIOD; frame++) {
        look_at_land(x += MOVES[frame / WATER_PERIOD][0], y += MOVES[frame / WATER_PERIOD][1]);
        assert_int_equal(show(), frame > 0);
        assert_map_shown(0);
    }
}

TEST(it_is_right_all_the_way_from_corner_to_corner) {
    switch_on();
    for (int at = 0; at < SIDE - VIDEO_HEIGHT; at += 8) {
        look_at_land(at, at);
        frame_present();
        if (at % 1000 == 0) {
            assert_map_shown(0);
        }
        frame_begin();
    }
}

TEST(a_jump_to_other_tiles_is_black_for_a_frame_and_never_wrong) {
    switch_on();
    int black = 0;
    for (uint32_t i = 0; i < 12; i++) {
        look_at_land((int)(world_hash(i, 0, 0) % SIDE), (int)(world_hash(i, 1, 0) % 15000));
        black += !show();
        assert_map_shown(0);
    }
    assert_true(black > 1);
}

TEST(its_layers_scroll_apart_and_it_stops_at_its_bottom_and_has_nothing_round_it) {
    switch_on();
    for (int frame = 0; frame < 3; frame++) {
        look_at_land(SIDE - 100 + frame, SIDE);
        scrolls[FRONT_LAYER].y = SIDE - VIDEO_HEIGHT;
        scroll_layer(BACK_LAYER, scrolls[BACK_LAYER].x = -50, scrolls[BACK_LAYER].y = -21);
        show();
        assert_map_shown(0);
    }
}

TEST(a_wave_of_16_pixels_finds_cells_on_both_sides) {
    static int16_t lines[VIDEO_HEIGHT];
    switch_on();
    for (int way = -16; way <= 16; way += 32) {
        look_at_land(way < 0 ? 800 : 815, 800);
        for (int y = 0; y < VIDEO_HEIGHT; y++) {
            lines[y] = (int16_t)way;
        }
        draw_wave(BACK_LAYER, lines);
        scrolls[BACK_LAYER].x += way;
        show();
        assert_map_shown(0);
    }
}

TEST(a_changed_cell_stays_changed_wherever_the_camera_goes_until_the_map_is_loaded_again) {
    switch_on();
    look_at_land(0, 0);
    draw_tile(FRONT_LAYER, 1010, 1005, world_coin.tiles[0]);
    draw_tile(FRONT_LAYER, coin.column = 1010, coin.row = 1005, world_coin.tiles[1]);
    for (int visit = 0; visit < 5; visit++) {
        if (visit == 4) {
            forget_map();
            coin.row = -1000;
        }
        look_at_land(visit % 2 ? 0 : 15700, visit % 2 ? 0 : 15800);
        show();
        assert_map_shown(0);
    }
    look_at_land(15700, 15800);
    draw_tile(FRONT_LAYER, coin.column = 1000, coin.row = 1000, world_coin.tiles[1]);
    assert_true(show());
    assert_map_shown(0);
    for (int i = 1; i < 1024; i++) {
        draw_tile(BACK_LAYER, i, 3, world_land.empty);
        draw_tile(BACK_LAYER, i, 3, world_coin.tiles[0]);
    }
    assert_stops(draw_tile(BACK_LAYER, 500, 500, world_coin.tiles[0]), "keeps 1024 changed cells");
}

TEST(its_grid_has_every_cell) {
    assert_true(grid_is_cart_data(&world_land.grid));
    for (int i = 0; i < WORLD_CELLS * WORLD_CELLS; i += 3) {
        const int column = i % WORLD_CELLS, row = i / WORLD_CELLS;
        assert_int_equal(grid_at(&world_land.grid, column * WORLD_TILE, row * WORLD_TILE + 15),
                         world_is_solid(column, row));
    }
}

TEST(a_long_animation_streams_its_frames_beside_a_map_and_none_is_torn) {
    switch_on();
    for (int frame = 0; frame < FLAME_FRAMES; frame += 3) {
        look_at_land(frame, 0);
        for (int i = 0; i < 8; i++) { // four different frames
            draw_sprite(&world_flame, (frame + i % 4 * 3) % FLAME_FRAMES, i * FLAME_SIDE, 0, 0);
            draw_sprite(&world_flame, 50 + i, -FLAME_SIDE, 0, 0);
        }
        assert_int_equal(show(), frame > 0);
        for (int i = 0; i < 8; i += 3) {
            assert_sprite_shown(ART_FLAME, (frame + i % 4 * 3) % FLAME_FRAMES, FLAME_SIDE,
                                i * FLAME_SIDE, 0);
        }
        assert_map_shown(FLAME_SIDE);
    }
    const int room = (int)world_assets.set->frame_room_bytes / (FLAME_SIDE * FLAME_SIDE / 2);
    for (int i = 0; i < room; i++) {
        draw_sprite(&world_flame, i, 0, 0, 0);
    }
    assert_stops(draw_sprite(&world_flame, 63, 0, 0, 0), "give their number in art.txt");
}

TEST(a_streamed_frame_is_fetched_again_after_other_art_has_been_there) {
    switch_on();
    for (int round = 0; round < 2; round++) {
        draw_sprite(&world_flame, 9, 0, 0, 0);
        show();
        assert_sprite_shown(ART_FLAME, 9, FLAME_SIDE, 0, 0);
        memset(vram() + ENGINE_VRAM_BYTES, 0, vram_bytes() - ENGINE_VRAM_BYTES);
        console_start(&world_assets);
    }
}

TEST(sets_take_turns_while_the_rest_stays_and_a_map_brings_its_own) {
    switch_on();
    for (int round = 0; round < 2; round++) {
        load_assets(&world_forest_assets);
        look_at_land(3000, 3000); // which is in no set
        draw_sprite(&world_troll, 0, 200, 0, 0);
        draw_sprite(&world_hero, 0, 400, 0, 0);
        show();
        assert_sprite_shown(ART_FOREST_GIANT, 0, GIANT_SIDE, 200, 0);
        assert_sprite_shown(ART_COIN, 0, FLAME_SIDE, 400, 0);
        assert_map_shown(GIANT_SIDE);

        draw_sprite(&world_hero, 0, 400, 0, 0);
        assert_true(draw_map(&world_den, 0, 0));
        draw_sprite(&world_ogre, 0, 200, 0, 0);
        draw_tile(FRONT_LAYER, coin.column = 3, coin.row = 10, world_coin.tiles[1]);
        show();
        assert_sprite_shown(ART_CAVE_GIANT, 0, GIANT_SIDE, 200, 0);
        assert_sprite_shown(ART_COIN, 0, FLAME_SIDE, 400, 0);
        memset(scrolls, 0, sizeof scrolls);
        map_cells = CAVE_CELLS;
        ticks = 0;
        assert_map_shown(GIANT_SIDE);
    }
    assert_stops(draw_sprite(&world_troll, 0, 0, 0, 0), "set is not loaded");
}

TEST(more_sheets_than_there_are_palettes_take_turns_in_those_that_a_set_leaves) {
    static const Sheet *const ALL[GEMS] = {&world_gem0,  &world_gem1,  &world_gem2,  &world_gem3,
                                           &world_gem4,  &world_gem5,  &world_gem6,  &world_gem7,
                                           &world_gem8,  &world_gem9,  &world_gem10, &world_gem11,
                                           &world_gem12, &world_gem13, &world_gem14, &world_gem15};
    switch_on();
    for (int frame = 0; frame < 2 * GEMS; frame++) {
        if (frame == GEMS) {
            load_assets(&world_forest_assets);
        }
        const int count = frame < GEMS ? GAME_PALETTES - 1 : GAME_PALETTES - 9;
        look_at_land(0, 0);
        for (int i = 0; i < count; i++) {
            draw_sprite(ALL[(3 * frame + i) % GEMS], 0, i * WORLD_TILE, 0, 0);
        }
        assert_int_equal(show(), frame % GEMS > 0);
        for (int i = 0; i < count; i += 2) {
            assert_sprite_shown(ART_GEM + (3 * frame + i) % GEMS, 0, WORLD_TILE, i * WORLD_TILE, 0);
        }
    }
    draw_sprite(&world_troll, 0, 200, 0, 0);
    for (int i = 0; i < 3; i++) {
        draw_sprite(ALL[i], 0, 0, 0, 0);
    }
    assert_stops(draw_sprite(ALL[3], 0, 0, 0, 0), "streamed sheets have 3 here");
    show();
    assert_sprite_shown(ART_FOREST_GIANT, 0, GIANT_SIDE, 200, 0);
}

// Folders like those of whole games, which are refused with a cure. Each test takes the cure.
#include "check.h"

// Noise in which each tile has 15 colours, of so many palettes.
static Image patchwork(int width, int height, int first, int palettes) {
    Image image = image_blank("", width, height), tiles[64];
    for (int i = 0; i < palettes; i++)
        tiles[i] = noise(8, 8, first + 15 * i, 15, false);
    for (int i = 0; i < width / 8 * (height / 8); i++)
        paste(image, i % (width / 8) * 8, i / (width / 8) * 8, tiles[i % palettes]);
    return image;
}

TEST(backgrounds_that_fill_the_palettes_are_all_named_at_once_and_fit_as_maps) {
    Image last;
    for (int i = 0; i < 3; i++)
        save_png(format("%d.png", i), last = patchwork(264, 256, 100 * i, 4 + i));
    assert_refused("2.png: the palettes are full");
    assert_refused("or else `map`, and so for each of: 0.png 1.png 2.png");
    save_text("art.txt", "0.png map 1.png map 2.png map");
    Art art = compile();
    assert_same_picture(map_picture(&art, 2), last);
}

TEST(a_map_of_too_many_palettes_is_told_to_reduce_and_a_plain_picture_is_not_blamed) {
    save_png("sky.png", patchwork(64, 16, 0, 16));
    save_png("hero.png", noise(8, 8, 0, 3, true));
    Image snow = image_blank("", 264, 256);
    paste(snow, 0, 0, noise(8, 8, 0, 1, false));
    save_png("snow.png", snow);
    save_text("art.txt", "sky.png map");
    assert_refused("sky.png: no palette has room");
    assert_refused("give this file `reduce`, or try `reduce 30`");
    save_text("art.txt", "sky.png map reduce");
    assert_null(refusal(NULL));
}

TEST(a_map_that_leaves_no_palette_for_sprites_is_noted) {
    save_png("a.png", patchwork(96, 8, 0, GAME_PALETTES));
    save_png("b.png", patchwork(8, 8, 400, 1));
    save_png("hero.png", noise(8, 8, 600, 15, false));
    save_text("art.txt", "a.png map b.png map");
    assert_string_equal(notes(), "./a.png: it leaves 0 palettes for sprites, and hero.png needs 1; "
                                 "if they are shown together, give the map `reduce` in art.txt\n");
    save_text("art.txt", "a.png map reduce b.png map");
    assert_string_equal(notes(), "");
}

TEST(a_bitmap_gets_a_palette_beside_sheets_that_would_fill_them_all) {
    for (int i = 0; i < GAME_PALETTES; i++)
        save_png(format("%02d.png", i), noise(8, 8, 15 * i, 15, false));
    Image title = patchwork(320, 240, 300, 1);
    save_png("title.png", title);
    Art art = compile();
    assert_same_picture(draw_art_bitmap(art.bitmaps.items), title);
}

TEST(a_bitmap_that_a_map_leaves_no_palette_has_them_in_a_set_of_its_own) {
    Image title = patchwork(320, 240, 300, 2);
    save_png("title.png", title);
    save_png("a.png", patchwork(96, 8, 0, GAME_PALETTES));
    save_png("b.png", patchwork(80, 8, 400, 10));
    save_text("art.txt", "a.png map b.png map");
    assert_refused("title.png: the rest of the art leaves no palette for it; in art.txt give it a "
                   "`set` of its own");
    save_text("art.txt", "a.png map b.png map title.png set title");
    Art art = compile();
    assert_same_picture(draw_art_bitmap(art.bitmaps.items), title);
    save_text("art.txt", "a.png ignore b.png map hero.png stream");
    save_png("hero.png", noise(8, 8, 600, 15, false));
    assert_holds(notes(), "title.png: its 30 colours are rounded to the 15");
}

TEST(a_bitmap_and_a_map_that_do_not_fit_together_are_told_to_take_turns) {
    save_png("title.png", noise(320, 240, 0, 15, false));
    save_png("land.png", noise(256, 248, 0, 15, false));
    save_png("hero.png", noise(128, 256, 0, 15, false));
    save_text("art.txt", "hero.png whole frame 64x64\nland.png map zoom 2 set land");
    assert_refused("title.png would save most in art.txt, up to 39968, with `set NAME`");
    save_text("art.txt", "hero.png whole frame 64x64\nland.png map zoom 2\ntitle.png set title");
    assert_refused("land.png would save most");
    save_text("art.txt",
              "hero.png whole frame 64x64\nland.png map zoom 2 set land\ntitle.png set title");
    assert_null(refusal(NULL));
}

TEST(many_streamed_sheets_give_up_room_to_a_map_that_needs_two_banks) {
    Image land = image_blank("", 2112, 512);
    paste(land, 0, 0, noise(256, 248, 0, 15, false));
    save_png("land.png", land);
    for (int i = 0; i < 10; i++)
        save_png(format("%d.png", i), noise(64, 64, 0, 15, false));
    save_text("art.txt", "*.png stream\nland.png map");
    assert_int_equal(compile().rooms.frame_room_bytes, 8192);
}

static void save_map_of_cells(int side) {
    uint32_t cells[30 * 20];
    for (int i = 0; i < COUNT(cells); i++)
        cells[i] = 1 + below(16);
    save_png("tiles.png", noise(4 * side, 4 * side, 0, 15, false));
    save_map("m.tmx", 30, 20, side, "", csv_layer("", cells, COUNT(cells)));
}

TEST(cells_that_straddle_the_consoles_tiles_are_told_a_size_that_works) {
    save_map_of_cells(25);
    assert_refused("scale the tileset's picture to cells of 24 x 24");
    save_map_of_cells(24);
    assert_null(refusal(NULL));
}

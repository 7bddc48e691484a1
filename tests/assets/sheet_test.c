// Sheets, art.txt, and what a folder's files become.
#include "check.h"

static Image doubled(Image image) {
    Image big = image_blank("", 2 * image.width, 2 * image.height);
    for (int i = 0; i < big.width * big.height; i++)
        big.pixels[i] = *image_at(&image, i % big.width / 2, i / big.width / 2);
    return big;
}

static Image with_colour(Image image, Pixel from, Pixel to) {
    image = cropped(image, image_box(&image));
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = image.pixels[i] == from ? to : image.pixels[i];
    return image;
}

TEST(clear_margins_take_no_memory_and_an_empty_frame_no_sprite) {
    Image image = image_blank("", 200, 100);
    paste(image, 37, 61, noise(8, 8, 0, 4, false));
    save_png("a.png", image);
    save_text("art.txt", "a.png frame 100x100");
    Art art = compile();
    assert_int_equal(pattern_bytes(&art), VIDEO_PATTERN_BYTES);
    assert_int_equal(art.sheets.items[0].sheet.pieces_per_frame, 1);
    assert_int_equal(art.sheets.items[0].sheet.pieces[1].look, PIECE_EMPTY);
    assert_same_picture(sheet_picture(&art, 0, 0), image);
}

TEST(mirrored_frames_of_an_odd_size_share_patterns_at_either_zoom) {
    Image figure = noise(13, 11, 0, 9, false);
    Image image = image_blank("", 80, 20);
    for (int flips = 0; flips < 4; flips++)
        paste(image, 21 * flips, flips, flipped(figure, flips));
    save_png("a.png", image);
    save_png("b.png", image);
    save_text("art.txt", "a.png frame 20x20\nb.png frame 20x20 zoom 2");
    Art art = compile();
    assert_int_equal(pattern_bytes(&art), 4 * VIDEO_PATTERN_BYTES);
    assert_same_picture(sheet_picture(&art, 0, 0), image);
    assert_same_picture(sheet_picture(&art, 1, 0), doubled(image));
}

TEST(a_picture_wider_than_the_screen_is_cut_into_the_largest_sprites) {
    Image image = noise(700, 20, 0, 15, false);
    save_png("a.png", image);
    Art art = compile();
    assert_int_equal(art.sheets.items[0].sheet.pieces_per_frame, 11);
    assert_same_picture(sheet_picture(&art, 0, 0), image);
}

TEST(a_frame_of_many_colours_is_cut_where_they_change) {
    Image image = noise(32, 32, 0, 15, false);
    paste(image, 0, 16, noise(32, 16, 15, 15, false));
    save_png("a.png", image);
    Art art = compile();
    assert_int_equal(art.sheets.items[0].sheet.pieces_per_frame, 2);
    assert_same_picture(sheet_picture(&art, 0, 0), image);
}

TEST(a_mask_has_a_bit_for_each_solid_pixel_before_zoom) {
    Image image = noise(70, 3, 0, 2, true);
    save_png("a.png", image);
    save_text("art.txt", "a.png frame 35x3 zoom 2 mask");
    const uint32_t *mask = compile().sheets.items[0].sheet.mask;
    for (int row = 0; row < 6; row++)
        for (int x = 0; x < 64; x++)
            assert_int_equal(mask[2 * row + x / 32] >> x % 32 & 1,
                             x < 35 && *image_at(&image, row / 3 * 35 + x, row % 3) != PIXEL_CLEAR);
}

TEST(recolourings_share_patterns_and_leave_room_for_other_pictures) {
    Image images[] = {noise(8, 8, 0, 5, true), noise(8, 8, 5, 5, true), noise(8, 8, 10, 5, true)};
    for (int i = 0; i < 3; i++)
        save_png(format("%d.png", i), images[i]);
    save_text("art.txt",
              "0.png recolour red %03x=ff0000\nrecolour blue %03x=00f\n1.png\n"
              "recolour green %03x=0f0",
              colour_number(1), colour_number(2), colour_number(6));
    Art art = compile();
    assert_int_equal(art.assets.palettes, 3);
    assert_int_equal(pattern_bytes(&art), 3 * VIDEO_PATTERN_BYTES);
    for (int i = 0; i < 3; i++)
        assert_same_picture(sheet_picture(&art, i, 0), images[i]);
    assert_same_picture(sheet_picture(&art, 0, 1), with_colour(images[0], colour_number(1), 0xf00));
    assert_same_picture(sheet_picture(&art, 0, 2), with_colour(images[0], colour_number(2), 0x00f));
    assert_same_picture(sheet_picture(&art, 1, 1), with_colour(images[1], colour_number(6), 0x0f0));
    assert_holds(source_of(art), "GAME_0_BLUE = 2");
}

TEST(the_engine_has_the_first_patterns_and_the_last_palettes_and_one_can_be_all_white) {
    save_png("font.png", noise(8, 8, 0, 2, true));
    save_png("other.png", noise(8, 8, 2, 14, false));
    save_text("art.txt", "font.png recolour white *=fff");
    Art art = art_of_folder(".", FOR_ENGINE);
    assert_int_equal(art.assets.vram_start, 0);
    assert_int_equal(art.sheets.items[0].sheet.recolours[1], GAME_PALETTES + 1);
    for (int slot = 1; slot < PALETTE_COLOURS; slot++)
        assert_int_equal(art.assets.colours[PALETTE_COLOURS + slot], 0xfff);
    assert_int_equal(compile().assets.vram_start, ENGINE_VRAM_BYTES);
}

TEST(an_animation_lists_runs_of_frames_and_rounds_its_time_to_ticks) {
    save_png("a.png", noise(40, 8, 0, 2, true));
    save_text("art.txt", "a.png frame 8x8\nanimation walk 110ms 1-3 0 4-3");
    Art art = compile();
    const AnimationSetting *walk = art.sheets.items[0].settings->animations.items;
    assert_int_equal(walk->ticks, 7);
    assert_int_equal(walk->frames.size, 6);
    assert_memory_equal(walk->frames.data, ((uint8_t[]){1, 2, 3, 0, 4, 3}), 6);
}

TEST(settings_read_the_same_however_they_are_typed) {
    save_png("my hero.png", noise(16, 8, 0, 2, true));
    save_text("art.txt", "\"my hero.png\" frame 8x8 mask\nanimation walk 100ms 0-1\n");
    char *expected = source_of(compile());
    save_text("art.txt", "\xef\xbb\xbf# hero\r\n\r\n\"My Hero.PNG\"\r\n\tFRAME\t8X8 # size\r\n"
                         "\xc2\xa0Mask\r\n  Animation Walk 100 MS 0 1");
    assert_string_equal(source_of(compile()), expected);
}

TEST(each_mistake_in_the_settings_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"mask", "art.txt:1: name a picture or a map, such as hero.png, before 'mask'"},
        {"\nb.png mask", "art.txt:2: there is no b.png"},
        {"a.png\n\nframes 8x8", "art.txt:3: 'frames' is not a setting of a.png"},
        {"a.png repeat x", "'repeat' is not a setting of a.png"},
        {"a.png frame 8 8", "as one word, such as 16x24"},
        {"a.png frame", "a frame's width is missing"},
        {"a.png frame 0x8", "a frame's width must be a whole number from 1"},
        {"a.png frame 5x8", "16 x 8 pixels, which is not a whole number of 5x8 frames"},
        {"a.png zoom 3", "zoom must be a whole number from 1 to 2"},
        {"a.png tileset 12", "which is 8 or 16"},
        {"a.png tileset 16", "it holds 0 tiles of 16 pixels"},
        {"a.png animation walk 0-1", "a time in ms"},
        {"a.png animation walk 1ms 0", "from 9 to 4250"},
        {"a.png animation walk 50ms", "lists from 1 to 255 frames"},
        {"a.png animation walk 50ms 0-255", "lists from 1 to 255 frames"},
        {"a.png animation walk 50ms 0,1", "with spaces between"},
        {"a.png\nanimation walk 50ms 1", "art.txt:2: a.png has no frame 1"},
        {"a.png animation w 50ms 0\nanimation W 50ms 0",
         "game_a_w is already taken by ./art.txt:1"},
        {"a.png recolour red # 135=f00", "give a name and colours"},
        {"a.png recolour red 135=red", "'135=red' is not a change of colour"},
        {"a.png recolour red 135=f00 113355=0f0", "135 is changed twice"},
        {"a.png recolour red 999=f00", "no colour that rounds to 999"},
        {"\"a.png", "quotation mark is not closed"},
    };
    save_png("a.png", noise(16, 8, 0, 2, false));
    for (int i = 0; i < COUNT(CASES); i++) {
        save_text("art.txt", "%s", CASES[i][0]);
        assert_refused(CASES[i][1]);
    }
}

TEST(the_icon_is_one_sprite_outside_the_folders_memory) {
    Image image = noise(ICON_SIZE, ICON_SIZE, 0, 15, true);
    save_png("icon.png", image);
    Art art = compile();
    assert_int_equal(art.assets.vram_end, ENGINE_VRAM_BYTES);
    Assets assets = {art.icon.patterns, art.icon.colours, .palettes = 1};
    Piece piece = {5 << SPRITE_LOOK_WIDTH_LSB | 5 << SPRITE_LOOK_HEIGHT_LSB, 0, 0};
    Sheet sheet = {.pieces = &piece, .width = 48, .height = 48, .frames = 1, .pieces_per_frame = 1};
    assert_same_picture(draw_sheet(&assets, &sheet, 1, 0), image);
    save_png("icon.png", noise(32, 32, 0, 1, false));
    assert_refused("the icon is 32 x 32 pixels; make it 48 x 48");
    save_text("art.txt", "icon.png zoom 2");
    assert_refused("art.txt:1: the icon has no settings");
}

TEST(editors_sources_backups_and_hidden_files_are_ignored) {
    save_png("Hero.PNG", noise(8, 8, 0, 2, false));
    char *expected = source_of(compile());
    assert_holds(expected, "extern const Sheet game_hero;");
    const char *others[] = {"hero.aseprite", "hero.png~", "._hero.png", "a.tmx.bak", "Thumbs.db"};
    for (int i = 0; i < COUNT(others); i++)
        save_text(others[i], "junk");
    assert_string_equal(source_of(compile()), expected);
}

TEST(two_files_that_would_have_one_symbol_are_refused) {
    save_png("big-door.png", noise(8, 8, 0, 2, false));
    save_png("big_door.png", noise(8, 8, 0, 2, false));
    assert_refused("big_door.png: the name game_big_door is already taken by ./big-door.png");
}

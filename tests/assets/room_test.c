// What the compiler does with more art than one bank holds: banks, sets, streaming, and the list of
// what each file takes.
#include "check.h"

#include "assets/report.h"

static Image save_noise(const char *name, int width, int height, int first) {
    Image image = noise(width, height, first, 15, false);
    save_png(name, image);
    return image;
}

static void save_picture_map(const char *name, Image image, int size) {
    save_png(format("%s.png", name), image);
    save_text(format("%s.tmx", name),
              "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'><imagelayer>"
              "<image source='%s.png'/></imagelayer></map>",
              image.width / size, image.height / size, size, size, name);
}

TEST(video_ram_fills_bank_by_bank_to_the_last_byte) {
    Image first = save_noise("a.png", 64, 8 * 118, 0);
    Art art = compile();
    assert_int_equal(art.assets.vram_end, BANK_BYTES);
    assert_null(art.assets.set);
    Image second = save_noise("b.png", 512, 256, 0);
    art = compile();
    assert_int_equal(art.assets.vram_end, 3 * BANK_BYTES);
    assert_same_picture(sheet_picture(&art, 0, 0), first);
    assert_same_picture(sheet_picture(&art, 1, 0), second);
}

TEST(art_that_does_not_fit_is_refused_with_a_setting_that_makes_it_fit) {
    save_noise("a.png", 400, 256, 0);
    Image second = save_noise("b.png", 512, 256, 0);
    assert_refused("the art needs 119296 bytes of video RAM with the engine's, and can have 98304; "
                   "b.png would save most in art.txt, up to 65536, with `frame WxH`");
    save_text("art.txt", "b.png frame 64x64");
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 1, 0), second);
    save_text("art.txt", "a.png set day\nb.png set night");
    art = compile();
    assert_int_equal(art.assets.vram_end, ENGINE_VRAM_BYTES + 65536);
    assert_same_picture(sheet_picture(&art, 1, 0), second);
}

TEST(the_list_has_each_file_by_size_and_what_its_setting_saves) {
    save_noise("walk.png", 128, 32, 0);
    save_noise("rock.png", 8, 8, 0);
    save_text("art.txt", "walk.png frame 16x32 rock.png set cave");
    Art art = compile();
    assert_holds(report_of(&art).text, "    2048  walk.png: in no set; up to 1536 fewer with "
                                       "`stream 1`\n      32  rock.png: in the set cave\n");
    save_text("art.txt", "walk.png frame 16x32 stream 1 rock.png set cave");
    assert_int_equal(compile().assets.vram_end, art.assets.vram_end - 1536);
}

TEST(many_pictures_dropped_in_are_streamed_with_their_colours_and_no_setting) {
    Image images[40];
    for (int i = 0; i < COUNT(images); i++)
        images[i] = save_noise(format("%02d.png", i), 80, 72, 9 * i);
    Art art = compile();
    assert_true(art.assets.vram_end <= VRAM_MOST_BYTES);
    for (int i = 0; i < COUNT(images); i += 13)
        assert_same_picture(sheet_picture(&art, i, 0), images[i]);
}

TEST(there_may_be_any_number_of_sets_each_with_its_own_palettes_and_recolourings) {
    Image images[300], hero = save_noise("hero.png", 8, 8, 0);
    Bytes settings = {0};
    for (int i = 0; i < COUNT(images); i++) {
        images[i] = save_noise(format("%03d.png", i), 8, 8, 7 * i);
        bytes_print(&settings, "%03d.png set s%d recolour white *=fff\n", i, i);
    }
    save_text("art.txt", "%s", (char *)settings.data);
    Art art = compile();
    assert_int_equal(art.assets.vram_end, ENGINE_VRAM_BYTES + 2 * VIDEO_PATTERN_BYTES);
    assert_same_picture(sheet_picture(&art, 300, 0), images[299]);
    assert_int_equal(sheet_picture(&art, 300, 1).pixels[0], 0xfff);
    assert_same_picture(draw_art_sheet(&art.sets.items[300]->assets, art.sheets.items, 0), hero);
    assert_holds(source_of(art), "extern const Assets game_s299_assets;");
}

TEST(maps_whose_tiles_or_colours_do_not_fit_together_take_turns_with_no_setting) {
    Image images[14];
    for (int colours = 0; colours < 2; colours++) {
        for (int i = 0; i < COUNT(images); i++)
            save_picture_map(format("%02d", i),
                             images[i] = noise(128, 112, 15 * i * colours, 15, false), 16);
        Art art = compile();
        assert_true(art.assets.vram_end <= BANK_BYTES);
        for (int i = 0; i < COUNT(images); i += 13)
            assert_same_picture(map_picture(&art, i), images[i]);
    }
}

TEST(a_screen_of_too_many_tiles_is_refused_by_its_place_with_a_zoom_that_works) {
    Image image = image_blank("", 2048, 96);
    paste(image, 1024, 0, noise(1024, 96, 0, 15, false));
    save_picture_map("m", image, 16);
    assert_refused("the screen at (1024, 0) shows 265 different tiles in the back layer, which can "
                   "show 256; give it `zoom 2`");
    save_text("art.txt", "m.tmx zoom 2");
    Art art = compile();
    Image got = map_picture(&art, 0);
    for (int i = 0; i < got.width * got.height; i++)
        assert_int_equal(got.pixels[i], *image_at(&image, i % got.width / 2, i / got.width / 2));
    save_text("art.txt", "m.tmx whole");
    assert_refused("m.tmx: its tiles must all be in one bank");
}

TEST(a_picture_becomes_a_map_and_may_repeat_at_any_number_of_tiles) {
    Image once = save_noise("sky.png", 152, 24, 0), expected = image_blank("", 640, 480);
    for (int i = 0; i < 6 * 21; i++)
        paste(expected, i % 6 * 152 - 100, i / 6 * 24 - 3, once);
    save_text("art.txt", "sky.png map repeat xy");
    Art art = compile();
    assert_int_equal(art.sheets.count, 0);
    assert_same_picture(
        draw_map(&art.assets, &art.maps.items[0].map, (Box){100 - 152, 3 + 24, 640, 480}, 0),
        expected);
}

TEST(animated_tiles_on_top_of_each_other_keep_their_own_times_and_flips) {
    Image tiles = noise(40, 8, 0, 9, true);
    save_png("tiles.png", tiles);
    save_map("m.tmx", 1, 1, 8, "",
             "<tileset firstgid='10' tilewidth='8' tileheight='8'><image source='tiles.png'/>"
             "<tile id='0'><animation><frame tileid='1' duration='50'/>"
             "<frame tileid='2' duration='17'/></animation></tile>"
             "<tile id='3'><animation><frame tileid='3' duration='33'/>"
             "<frame tileid='4' duration='67'/></animation></tile></tileset>" ONE_CELL("", "10")
                 ONE_CELL("", "536870925"));
    Art art = compile();
    for (int tick = 0; tick < 14; tick++) {
        Image expected = cropped(tiles, (Box){tick % 4 < 3 ? 8 : 16, 0, 8, 8});
        paste(expected, 0, 0,
              flipped(cropped(tiles, (Box){tick % 6 < 2 ? 24 : 32, 0, 8, 8}), MIRROR_DIAGONAL));
        assert_same_picture(
            draw_map(&art.assets, &art.maps.items[0].map, image_box(&expected), tick), expected);
    }
}

TEST(full_palettes_are_blamed_on_the_picture_that_cannot_bring_its_own) {
    Image strip = image_blank("", 32, 2080);
    for (int i = 0; i < GAME_PALETTES; i++)
        paste(strip, 0, 32 * i, noise(32, 32, 15 * i, 15, false));
    save_png("strip.png", strip);
    save_noise("a.png", 8, 8, 500);
    save_picture_map("m", noise(8, 8, 600, 15, false), 8);
    assert_refused("strip.png: the palettes are full, and this picture is too large to stream");
    save_text("art.txt", "strip.png frame 32x32");
    assert_refused("strip.png: it needs 12 palettes, and what cannot be streamed leaves 11");
    save_text("art.txt", "strip.png frame 32x32 reduce");
    assert_null(refusal(NULL));
}

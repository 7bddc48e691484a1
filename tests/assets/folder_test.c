// Which of a folder's files are taken, and by what names.
#include "check.h"

#include <sys/stat.h>

#include "assets/folder.h"

static void save_two_idles(void) {
    assert_false(mkdir("hero", 0700) || mkdir("bat", 0700));
    save_png("hero/idle.png", noise(32, 8, 0, 3, true));
    save_png("bat/idle.png", noise(16, 8, 3, 3, true));
}

TEST(files_of_one_name_in_two_folders_keep_their_own_settings) {
    save_two_idles();
    save_text("art.txt",
              "hero/idle.png frame 8x8\n sheet hero 0-3\nbat\\Idle.png frame 16x8\n sheet bat 0");
    Art art = compile();
    assert_int_equal(art.sheets.items[0].sheet.frames, 4);
    assert_int_equal(art.sheets.items[1].sheet.width, 16);
    assert_holds(source_of(art), "Sheet game_hero;");
    assert_holds(source_of(art), "Sheet game_bat;");
}

TEST(a_pattern_takes_a_whole_folder_and_shared_names_gain_the_folders) {
    save_two_idles();
    save_png("bat/fly.png", noise(8, 8, 3, 3, true));
    save_text("art.txt", "hero/* frame 8x8 bat/*.png zoom 2");
    Art art = compile();
    assert_int_equal(art.sheets.items[0].sheet.frames, 4);
    assert_int_equal(art.sheets.items[1].sheet.zoom, 2);
    assert_holds(source_of(art), "Sheet game_hero_idle;\nextern const Sheet game_fly;\n"
                                 "extern const Sheet game_bat_idle;");
    save_text("art.txt", "cat/*.png zoom 2");
    assert_refused("art.txt:1: there is no ./cat/*.png");
}

TEST(a_pattern_may_stand_for_folders_and_has_no_special_sign_but_the_star) {
    save_two_idles();
    save_png("bat/[x] a.png", noise(8, 8, 3, 3, true));
    save_png("top.png", noise(8, 8, 3, 3, true));
    save_text("art.txt", "*/* frame 8x8\n\"BAT/[x]*\" mask");
    Art art = compile();
    assert_int_equal(art.sheets.count, 4);
    assert_int_equal(art.sheets.items[0].settings->frame_width, 0);
    assert_non_null(art.sheets.items[1].sheet.mask);
    assert_null(art.sheets.items[2].sheet.mask);
    assert_int_equal(art.sheets.items[3].sheet.frames, 4);
}

TEST(a_pattern_does_not_make_a_sheet_of_a_maps_tileset) {
    save_png("tiles.png", noise(8, 8, 0, 3, true));
    save_map("m.tmx", 1, 1, 8, "", csv_layer("", (uint32_t[]){1}, 1));
    save_text("art.txt", "* zoom 2");
    assert_int_equal(compile().sheets.count, 0);
    assert_int_equal(compile().maps.items[0].map.width, 16);
}

TEST(art_txt_is_found_in_any_letter_case) {
    save_png("hero.png", noise(32, 16, 0, 3, true));
    save_text("Art.TXT", "hero.png frame 16x16");
    assert_int_equal(compile().sheets.items[0].sheet.frames, 2);
}

TEST(a_change_of_colour_may_be_written_with_hashes_and_a_comment_is_still_one) {
    save_png("a.png", (Image){"", 3, 1, .pixels = (Pixel[]){0x36f, 0x000, 0xbad}});
    save_text("art.txt", "a.png recolour red 3366ff=#ff3333 #000000=#880000 #bad idea");
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 1),
                        (Image){"", 3, 1, .pixels = (Pixel[]){0xf33, 0x800, 0xbad}});
}

TEST(each_file_and_folder_that_is_not_used_is_noted) {
    save_two_idles();
    save_png("cat.png", noise(8, 8, 0, 3, true));
    save_png("shot.png", noise(8, 8, 0, 60, true));
    save_text("cat.bmp", "its source");
    save_text("cat.xcf", "its source");
    save_text("levels.json", "[1, 2");
    save_text("LICENSE", "MIT");
    save_text(".hidden", "%s", "");
    save_text("art.txt", "hero/idle.png\nshot.png ignore");
    assert_string_equal(notes(), "./levels.json is not art, so it is a RomFile; " ART_KINDS "\n"
                                 "./LICENSE is not used; `data` in art.txt makes it a RomFile\n"
                                 "./bat is not used; name what you want from it in art.txt\n"
                                 "./cat.bmp is not used; the file of the same name beside it is\n"
                                 "./cat.xcf is not used; `data` in art.txt makes it a RomFile\n");
    assert_int_equal(compile().sheets.count, 2);
}

TEST(what_is_left_of_a_subfolder_is_noted_in_one_line) {
    save_two_idles();
    save_text("hero/a.txt", "a");
    save_text("hero/b.txt", "b");
    save_text("bat/c.txt", "c");
    save_text("art.txt", "*/idle.png");
    assert_string_equal(notes(), "./bat/c.txt is not used; name what you want in art.txt\n"
                                 "./hero/a.txt and 1 more beside it are not used; name what you "
                                 "want in art.txt\n");
}

TEST(a_shared_name_gains_as_many_folders_as_tell_it_apart_and_is_then_no_icon) {
    save_two_idles();
    assert_false(mkdir("hero/hud", 0700) || mkdir("bat/hud", 0700));
    save_png("hero/hud/icon.png", noise(8, 8, 0, 3, true));
    save_png("bat/hud/icon.png", noise(8, 8, 0, 3, true));
    save_text("art.txt", "*/*/*.png");
    assert_holds(source_of(compile()),
                 "Sheet game_bat_hud_icon;\nextern const Sheet game_hero_hud_icon;");
}

TEST(any_other_file_is_kept_as_it_is_and_art_txt_adds_or_leaves_out_more) {
    save_two_idles();
    save_png("raw.png", noise(8, 8, 0, 60, true));
    save_text("Story 1.txt", "\"*/%%s\\");
    save_text("empty.bin", "%s", "");
    save_text("secret.txt", "no");
    save_text("bat/cave.lvl", "b");
    save_text("bat/other.lvl", "c");
    save_text("hero/cave.lvl", "h");
    save_text("art.txt",
              "raw.png data\nhero/* data\n\"bat/cave.lvl\" data # one\nsecret.txt ignore");
    Art art = compile();
    assert_int_equal(art.sheets.count, 0);
    assert_int_equal(art.files.count, 6);
    assert_string_equal((char *)art.files.items[0].bytes.data, "\"*/%s\\");
    assert_holds(source_of(art), "RomFile game_story_1_txt;\nextern const RomFile game_empty_bin;\n"
                                 "extern const RomFile game_raw_png;\n"
                                 "extern const RomFile game_hero_cave_lvl;\n"
                                 "extern const RomFile game_hero_idle_png;\n"
                                 "extern const RomFile game_bat_cave_lvl;\n");
    save_text("art.txt", "gone.txt data");
    assert_refused("there is no gone.txt");
}

#define CEL(x, w, at, ms)                                                                          \
    "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": " #w ", \"h\": 8}, \"rotated\": false,"          \
    "\"spriteSourceSize\": {\"x\": " #at ", \"y\": 0, \"w\": " #w ", \"h\": 8},"                   \
    "\"sourceSize\": {\"w\": 8, \"h\": 8}, \"duration\": " #ms "}"
#define TAG(name, way)                                                                             \
    "{\"name\": \"" name "\", \"from\": 0, \"to\": 2, \"direction\": \"" way "\"}"
#define META                                                                                       \
    "\"meta\": {\"frameTags\": [" TAG("Walk Left", "forward") "," TAG("back", "reverse") "," TAG(  \
        "bob", "pingpong") "]}"

TEST(aseprites_json_gives_the_frames_untrimmed_and_the_tags_as_animations) {
    static const char *const FORMS[] = {
        "{\"frames\": [" CEL(0, 8, 0, 100) "," CEL(8, 3, 4, 200) "," CEL(11, 8, 0, 100) "]," META
                                                                                        "}",
        "\xef\xbb\xbf{\"frames\": {\"z 9\": " CEL(0, 8, 0, 100) ",\r\n\"z 10\": " CEL(
            8, 3, 4, 200) ", \"a\": " CEL(11, 8, 0, 100) "}," META "}"};
    Image packed = noise(19, 8, 0, 6, true);
    Image expected = image_blank("", 8, 24);
    paste(expected, 0, 0, cropped(packed, (Box){0, 0, 8, 8}));
    paste(expected, 4, 8, cropped(packed, (Box){8, 0, 3, 8}));
    paste(expected, 0, 16, cropped(packed, (Box){11, 0, 8, 8}));
    save_png("hero.png", packed);
    for (int i = 0; i < COUNT(FORMS); i++) {
        save_text("hero.json", "%s", FORMS[i]);
        Art art = compile();
        assert_same_picture(sheet_picture(&art, 0, 0), expected);
        const AnimationSetting *tags = art.sheets.items[0].settings->animations.items;
        assert_int_equal(tags[0].ticks, 6);
        assert_memory_equal(tags[0].frames.data, "\0\1\1\2", 5);
        assert_memory_equal(tags[1].frames.data, "\2\1\1\0", 5);
        assert_memory_equal(tags[2].frames.data, "\0\1\1\2\1\1", 7);
        assert_holds(source_of(art), "Animation game_hero_walk_left;");
        assert_string_equal(notes(), "");
    }
    save_text("art.txt", "hero.png sheet last 2\nanimation still 100ms 0");
    assert_int_equal(compile().sheets.items[0].settings->animations.count, 1);
    save_text("art.txt", "hero.png frame 19x4");
    assert_int_equal(compile().sheets.items[0].sheet.frames, 2);
    remove("art.txt");
    save_png("hero.png", noise(16, 8, 0, 6, true));
    assert_refused("its .json has a frame outside the picture");
}

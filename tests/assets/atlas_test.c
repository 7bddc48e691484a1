// Art as it comes in somebody else's pack: in folders, on one sheet with gaps, and with no walls.
#include <sys/stat.h>

#include "check.h"

enum { SIDE = 8, GAP = 1, EDGE = 2, ACROSS = 3, DOWN = 2 };

static Image figures[ACROSS * DOWN];

// Each figure has 15 colours of its own, and the gaps have more.
static void save_atlas(const char *name) {
    Image atlas = noise(EDGE + ACROSS * (SIDE + GAP), EDGE + DOWN * (SIDE + GAP), 200, 9, false);
    for (int i = 0; i < COUNT(figures); i++) {
        figures[i] = noise(SIDE, SIDE, 15 * i, 15, false);
        paste(atlas, EDGE + i % ACROSS * (SIDE + GAP), EDGE + i / ACROSS * (SIDE + GAP),
              figures[i]);
    }
    save_png(name, atlas);
}

static void save_pack(void) {
    assert_int_equal(mkdir("Tiled", S_IRWXU) | mkdir("Images", S_IRWXU), 0);
    save_atlas("Images/atlas.png");
    save_text("Tiled/Room.tmx",
              "<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
              "tilewidth='8' tileheight='8' margin='2' spacing='1'>"
              "<image source='../Images/atlas.png'/></tileset>%s%s</map>",
              csv_layer("", (uint32_t[]){1, 2, 0x80000003, 1}, 4),
              csv_layer("", (uint32_t[]){0, 4, 0, 5}, 4));
}

static void assert_frame(const Art *art, int sheet, int column, int row, int figure) {
    Box box = {column * SIDE, row * SIDE, SIDE, SIDE};
    assert_same_picture(cropped(sheet_picture(art, sheet, 0), box), figures[figure]);
}

TEST(a_file_in_another_folder_counts_once_it_is_named) {
    save_pack();
    assert_int_equal(compile().maps.count, 0);
    save_text("art.txt", "Tiled/Room.tmx");
    assert_holds(source_of(compile()), "extern const Map game_room;");
    save_png("a.png", noise(8, 8, 0, 2, false));
    save_text("art.txt", "./a.png mask");
    assert_int_equal(compile().sheets.count, 1);
}

TEST(frames_may_have_gaps) {
    save_atlas("a.png");
    save_text("art.txt", "a.png frame 8x8 margin 2 spacing 1");
    Art art = compile();
    assert_int_equal(art.sheets.items[0].sheet.frames, COUNT(figures));
    for (int i = 0; i < COUNT(figures); i++)
        assert_frame(&art, 0, i % ACROSS, i / ACROSS, i);
}

TEST(a_sheet_takes_only_the_frames_that_it_lists_and_has_its_own_settings) {
    save_atlas("a.png");
    save_text("art.txt", "a.png frame 8x8 margin 2 spacing 1\n"
                         "sheet hero 5-4\n animation walk 50ms 0 1\n"
                         "sheet bat 1\n mask recolour white *=fff");
    Art art = compile();
    assert_int_equal(art.sheets.count, 2);
    assert_int_equal(pattern_bytes(&art), 3 * VIDEO_PATTERN_BYTES);
    assert_frame(&art, 0, 0, 0, 5);
    assert_frame(&art, 0, 1, 0, 4);
    assert_frame(&art, 1, 0, 0, 1);
    assert_null(art.sheets.items[0].sheet.mask);
    assert_non_null(art.sheets.items[1].sheet.mask);
    assert_holds(source_of(art), "extern const Animation game_hero_walk;");
    assert_holds(source_of(art), "GAME_BAT_WHITE");
}

TEST(a_sheet_of_a_maps_tileset_has_the_gaps_that_tiled_knows) {
    save_pack();
    const char *names[] = {"atlas.png", "Images/atlas.png"};
    for (int i = 0; i < COUNT(names); i++) {
        save_text("art.txt", "Tiled/Room.tmx\n%s frame 8x8 sheet hero 5", names[i]);
        Art art = compile();
        assert_int_equal(art.sheets.count, 1);
        assert_frame(&art, 0, 0, 0, 5);
    }
}

TEST(listed_tiles_make_a_grid_however_they_are_flipped_and_the_top_one_counts) {
    save_pack();
    save_text("art.txt", "Tiled/Room.tmx collision solid 1-2\ncollision door 3");
    Art art = compile();
    const Grid *grid = &art.maps.items[0].map.grid;
    assert_holds(source_of(art), "GAME_DOOR = 2");
    assert_int_equal(grid->bits, 2);
    assert_int_equal(grid->cells[0], 0 | 2 << 2 | 1 << 4 | 0 << 6);
}

TEST(each_mistake_with_a_pack_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"Room.tmx", "art.txt:1: there is no Room.tmx in this folder; correct the name, put its"},
        {"\nMaps/Room.tmx", "art.txt:2: there is no ./Maps/Room.tmx"},
        {"Tiled/Room.tmx\nImages/Room.tmx", "art.txt:2: there is no ./Images/Room.tmx"},
        {"Tiled/Room.tmx collision 1 2", "name the kind of cell first"},
        {"Tiled/Room.tmx collision", "lists from 1 to 65535 tiles"},
        {"Tiled/Room.tmx sheet a 1", "'sheet' is not a setting of Room.tmx"},
        {"Images/atlas.png frame 8x8", "give their `spacing` and `margin`"},
        {"Images/atlas.png frame 8x8 margin 90", "not a whole number of 8x8 frames"},
        {"Images/atlas.png sheet a 1", "give the size of atlas.png's frames first"},
        {"Images/atlas.png frame 8x8 sheet 1 2", "name the sheet first"},
        {"Images/atlas.png frame 8x8 spacing 1\nsheet a 6", ":2: atlas.png has no frame 6"},
        {"Images/atlas.png frame 8x8 animation a 50ms 0\nsheet a 1", "below the sheet"},
        {"Tiled/Room.tmx atlas.png frame 8x8 sheet a 4\nanimation b 50ms 4", "a has no frame 4"},
    };
    save_pack();
    for (int i = 0; i < COUNT(CASES); i++) {
        save_text("art.txt", "%s", CASES[i][0]);
        assert_refused(CASES[i][1]);
    }
}

TEST(the_frames_of_an_atlas_are_known_by_their_names) {
    Image atlas = noise(24, 8, 0, 5, false);
    save_png("things.png", atlas);
    save_json("things.json",
              "{'frames': {'key.png': {'frame': {'x': 16, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': "
              "{'w': 8, 'h': 8}, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}},"
              "'big/Chest.0': {'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 8}, 'sourceSize': "
              "{'w': 16, 'h': 8}, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 16, 'h': 8}}}}");
    Art art = compile();
    assert_holds(source_of(art), "{ GAME_THINGS_BIG_CHEST_0 = 0 };\nenum { GAME_THINGS_KEY = 1 }");
    Image expected = image_blank("", 16, 16);
    paste(expected, 0, 0, atlas);
    paste(expected, -16, 8, atlas);
    assert_same_picture(sheet_picture(&art, 0, 0), expected);
    assert_holds(notes(), "things.json: its frames differ in size");
}

TEST(a_sheets_json_that_is_empty_or_in_utf_16_is_refused_and_not_passed_over) {
    save_png("bat.png", noise(8, 8, 0, 5, false));
    save_text("bat.json", "%s", "");
    assert_refused("bat.json: it is empty");
    Bytes wide = {0};
    for (const char *at = "{\"frames\": [{\"spriteSourceSize\": {}}]}"; *at; at++)
        bytes_add_number(&wide, *at, 2);
    file_write("bat.json", wide.data, wide.size);
    assert_refused("this is not sound JSON in UTF-8");
}

// Maps as Tiled saves them, and the settings that the console cannot show.
#include "check.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(all_eight_flips_look_as_in_tiled_and_mirrors_share_patterns) {
    // Where a mark at (1, 0) ends up, for the flags 0x00 to 0xe0 in steps of 0x20.
    static const int MARKS[8][2] = {{1, 0}, {0, 1}, {1, 7}, {0, 6}, {6, 0}, {7, 1}, {6, 7}, {7, 6}};
    Image tile = image_blank("", 8, 8);
    *image_at(&tile, 1, 0) = 0xf00;
    save_png("tiles.png", tile);
    Image expected = image_blank("", 64, 8);
    uint32_t cells[8];
    for (int i = 0; i < 8; i++) {
        cells[i] = (uint32_t)i << 29 | (i % 2) << 28 | 1; // with the flag for hexagons, at times
        *image_at(&expected, 8 * i + MARKS[i][0], MARKS[i][1]) = 0xf00;
    }
    save_map("m.tmx", 8, 1, 8, "", csv_layer("", cells, 8));
    assert_map_is(expected);
    Art art = compile();
    assert_int_equal(pattern_bytes(&art), 3 * VIDEO_PATTERN_BYTES); // blank, plain and diagonal
}

TEST(zero_is_empty_and_tilesets_with_gaps_between_them_resolve) {
    Image first = noise(16, 8, 0, 4, false);
    Image second = noise(16, 8, 4, 4, false);
    save_png("tiles.png", first);
    save_png("more.png", second);
    const char *more =
        "<tileset firstgid='50' tilewidth='8' tileheight='8'><image source='more.png'/></tileset>";
    save_map("m.tmx", 5, 1, 8, "", format("%s" ONE_CELL("", "50,51,0,1,2"), more));
    Image expected = image_blank("", 40, 8);
    paste(expected, 0, 0, second);
    paste(expected, 24, 0, first);
    assert_map_is(expected);
    assert_int_equal(compile().sheets.count, 0);
    save_map("m.tmx", 2, 1, 8, "", format("%s" ONE_CELL("", "1,3"), more));
    assert_refused("cell (1, 0) holds tile 3, which is in no tileset");
}

TEST(map_tileset_and_image_work_from_three_folders_and_any_working_directory) {
    Image tile = noise(8, 8, 0, 4, true);
    assert_false(mkdir("maps", 0700) || mkdir("sets", 0700) || mkdir("sets/my art", 0700));
    save_png("sets/my art/t.png", tile);
    save_text("sets/t.tsx",
              "<tileset tilewidth='8' tileheight='8'><image source='my art/t.png'/></tileset>");
    save_text("maps/m.tmx",
              "<map width='1' height='1' tilewidth='8' tileheight='8'>"
              "<tileset firstgid='1' source='../sets/t.tsx'/>" ONE_CELL("", "1") "</map>");
    Art art = art_of_folder("maps", FOR_PROGRAM);
    assert_same_picture(map_picture(&art, 0), tile);
    assert_false(chdir("maps"));
    assert_string_equal(source_of(art_of_file("m.tmx")), source_of(art));
    assert_false(remove("../sets/my art/t.png"));
    assert_refused("t.tsx:1: there is no file ./../sets/my art/t.png");
}

TEST(margin_counts_once_spare_pixels_are_ignored_and_the_colour_key_applies) {
    // No margin at the right, spare rows below, and no count of columns.
    Image sheet = noise(3 + 8 + 2 + 8, 3 + 8 + 2 + 8 + 7, 0, 6, false);
    save_png("tiles.png", image_blank("", 8, 8));
    save_png("spaced.png", sheet);
    const char *set = "<tileset firstgid='2' tilewidth='8' tileheight='8' margin='3' spacing='2'>"
                      "<image source='spaced.png' trans='113355'/></tileset>";
    save_map("m.tmx", 1, 1, 8, "", format("%s" ONE_CELL("", "5"), set));
    Image expected = cropped(sheet, (Box){13, 13, 8, 8});
    for (int i = 0; i < 64; i++)
        expected.pixels[i] = expected.pixels[i] == 0x135 ? PIXEL_CLEAR : expected.pixels[i];
    assert_map_is(expected);
    save_map("m.tmx", 1, 1, 8, "", format("%s" ONE_CELL("", "6"), set));
    assert_refused("holds tile 6, which is in no tileset");
}

TEST(csv_xml_base64_zlib_gzip_and_zstandard_agree) {
    static const char *const DATA[] = {
        "<data encoding='csv'>\r\n1,0,\r\n3758096386,2\r\n</data>",
        "<data><tile gid='1'/><tile/><tile gid='3758096386'/><tile gid='2'/></data>",
        "<data encoding='base64'>\n   AQAAAAAAAAACAADgAgAAAA==\n  </data>",
        "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGB0DMAAAEmADm</data>",
        "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAACAADgAgAAAA==</data>",
        // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one string, too long for a line
        "<data encoding='base64' compression='gzip'>"
        "H4sIAAAAAAACA2NkgAAmBoYHQMwAAO3SK4IQAAAA</data>",
    };
    save_png("tiles.png", noise(16, 8, 0, 9, true));
    char *expected = NULL;
    for (int i = 0; i < COUNT(DATA); i++) {
        save_map("m.tmx", 2, 2, 8, "", format("<layer>%s</layer>", DATA[i]));
        expected = i ? expected : source_of(compile());
        assert_string_equal(source_of(compile()), expected);
        save_map("m.tmx", 2, 3, 8, "", format("<layer>%s</layer>", DATA[i]));
        assert_refused("the layer has 4 cells and the map 6");
        save_map("m.tmx", 2, 1, 8, "", format("<layer>%s</layer>", DATA[i]));
        assert_refused("save the map again from Tiled");
    }
}

TEST(layers_flatten_in_order_with_their_groups_offsets_and_hidden_ones_are_left_out) {
    Image tiles = noise(16, 8, 0, 9, true);
    save_png("tiles.png", tiles);
    save_map("m.tmx", 2, 1, 8, "",
             ONE_CELL("", "1,2") "<group offsetx='2'>" ONE_CELL(
                 "offsetx='1' offsety='-2'",
                 "2,0") "</group><group visible='0' opacity='0.5'>" ONE_CELL("", "1,1") "</group>");
    Image expected = cropped(tiles, image_box(&tiles));
    paste(expected, 3, -2, cropped(tiles, (Box){8, 0, 8, 8}));
    assert_map_is(expected);
}

TEST(a_tall_tile_from_a_collection_stands_on_its_cell_over_a_repeating_image_layer) {
    Image sky = noise(5, 16, 0, 4, false);
    Image tree = noise(9, 14, 4, 4, true);
    save_png("tiles.png", image_blank("", 8, 8));
    save_png("sky.png", sky);
    save_png("tree.png", tree);
    save_map("m.tmx", 2, 2, 8, "",
             "<tileset firstgid='2'><tileoffset x='1' y='0'/>"
             "<tile id='7' x='1' y='2' width='8' height='12'><image source='tree.png'/></tile>"
             "</tileset><imagelayer offsetx='7' repeatx='1'><image "
             "source='sky.png'/></imagelayer>" ONE_CELL("", "0,0,9,0"));
    Image expected = image_blank("", 16, 16);
    for (int x = -3; x < 16; x += 5)
        paste(expected, x, 0, sky);
    paste(expected, 1, 4, cropped(tree, (Box){1, 2, 8, 12}));
    assert_map_is(expected);
}

TEST(what_the_console_cannot_show_is_refused_with_the_tiled_setting_to_change) {
    static const char *const CASES[][3] = {
        {"orientation='isometric'", "", "only orthogonal ones are read; give it `ignore`"},
        {"", "<layer><data encoding='base64' compression='lzma'/></layer>", "Tile Layer Format"},
        {"", ONE_CELL("mode='multiply'", "1"), "set Blend Mode to Normal"},
        {"", ONE_CELL("", "1") ONE_CELL("parallaxx='0.5'", "1"), "one Parallax Factor"},
        {"", "<objectgroup><object x='40000'/></objectgroup>", "reaches 40000 pixels"},
        {"",
         "<tileset firstgid='2' tilewidth='4' tileheight='4' tilerendersize='grid'>"
         "<image source='tiles.png'/></tileset>" ONE_CELL("", "2"),
         "set Tile Render Size"},
        {"", ONE_CELL("", "-1"), "m.tmx:6: cell 0 of the layer is not a tile's number"},
        {"", "<layer>", "m.tmx:7: this is not sound XML"},
    };
    save_png("tiles.png", noise(8, 8, 0, 2, false));
    for (int i = 0; i < COUNT(CASES); i++) {
        save_map("m.tmx", 1, 1, 8, CASES[i][0], CASES[i][1]);
        assert_refused(CASES[i][2]);
    }
    save_map("m.tmx", 2000000000, 2000000000, 16, "", "");
    assert_refused("use Resize Map to bring it within 2048 x 2048");
}

TEST(a_partly_transparent_tile_is_refused_only_in_the_front_layer) {
    uint32_t pixels[64] = {[9] = 0xff000080};
    save_rgba("tiles.png", pixels, 8, 8);
    save_map("m.tmx", 1, 1, 8, "", ONE_CELL("name='collision' opacity='0.5'", "1"));
    assert_null(refusal(NULL));
    save_map("m.tmx", 1, 1, 8, "", ONE_CELL("name='front'", "1"));
    assert_refused("m.tmx: the pixel at (1, 1) is partly transparent");
}

TEST(a_flattened_tile_with_too_many_colours_is_refused_with_its_place) {
    Image tiles = noise(32, 16, 0, 10, false);
    for (int y = 0; y < 16; y++)
        for (int x = 16; x < 32; x++)
            *image_at(&tiles, x, y) = x < 24 ? colour_number(10 + y % 6) : PIXEL_CLEAR;
    save_png("tiles.png", tiles);
    save_map("m.tmx", 2, 1, 16, "", ONE_CELL("", "1,1") ONE_CELL("", "0,2"));
    assert_refused(
        "m.tmx: the tile at (16, 0) has 16 colours; it can have 15, so give the file `tile 8`");
    save_text("art.txt", "m.tmx tile 8");
    assert_null(refusal(NULL));
}

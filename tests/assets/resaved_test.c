// Files as another system or editor saves them: accents in two codes, no-break spaces, and JSON
// with its keys in another order.
#include <sys/stat.h>

#include "check.h"

static const struct {
    const char *accent, *capital, *space;
} SPELLINGS[] = {{"\u00e9", "\u00c9", " "}, {"e\u0301", "E\u0301", "\u00a0"}};

TEST(a_file_is_found_and_named_alike_however_its_accents_and_spaces_are_spelt) {
    for (int i = 0; i < 4; i++) {
        start_afresh(1);
        const char *folder = SPELLINGS[i % 2].accent;
        assert_int_equal(mkdir(folder, S_IRWXU), 0);
        save_png(format("%s/un%sd%s.png", folder, SPELLINGS[i % 2].space, folder),
                 noise(16, 8, 0, 3, true));
        const char *accent = SPELLINGS[i / 2].accent, *space = SPELLINGS[i / 2].space;
        save_text("art.txt", "\"%s/UN%sD%s.png\"%sframe 8x8\n%s/*%s.png zoom 2", accent, space,
                  SPELLINGS[i / 2].capital, space, accent, accent);
        Art art = compile();
        assert_int_equal(art.sheets.items[0].sheet.frames, 2);
        assert_int_equal(art.sheets.items[0].sheet.zoom, 2);
        assert_holds(source_of(art), "Sheet game_un_dc3a9;");
    }
}

TEST(a_maps_names_are_alike_however_they_are_spelt_and_its_words_keep_their_no_break_spaces) {
    Image tiles = noise(8, 8, 0, 3, true);
    save_png("\u00e9.png", tiles);
    save_json("a.tiled-project", "{'propertyTypes': [{'name': 'un d\u00e9', 'members': "
                                 "[{'name': 'sides', 'type': 'int', 'value': 6}]}]}");
    for (int i = 0; i < COUNT(SPELLINGS); i++) {
        const char *name = format("un%sd%s", SPELLINGS[i].space, SPELLINGS[i].accent);
        save_text("m.tmx",
                  "<map width='1' height='1' tilewidth='8' tileheight='8'><imagelayer>"
                  "<image source='%s.png'/></imagelayer><objectgroup><object name='%s' class='%s'>"
                  "<properties><property name='%s'>%s\u00a0b</property></properties></object>"
                  "</objectgroup></map>",
                  SPELLINGS[i].accent, name, name, name, SPELLINGS[i].accent);
        assert_map_is(tiles);
        const char *source = source_of(compile());
        assert_holds(source, "GAME_UN_DC3A9 = 1");
        assert_holds(source, "const char *un_dc3a9;");
        assert_holds(source, "{\"un d\\303\\251\",");
        assert_holds(source, "{6, \"\\303\\251\\302\\240b\"");
    }
}

TEST(a_class_has_its_members_in_one_order) {
    static const char *const ORDERS[] = {"'a': 1, 'b': 2", "'b': 2, 'a': 1"};
    for (int i = 0; i < COUNT(ORDERS); i++) {
        save_json("m.tmj", format("{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, "
                                  "'properties': [{'name': 'p', 'type': 'class', 'value': {%s}}]}",
                                  ORDERS[i]));
        assert_holds(source_of(compile()), "float p_a;\n    float p_b;");
    }
}

static void save_frames(const char *const names[3], const int places[3]) {
    Bytes json = {0};
    for (int i = 0; i < 3; i++)
        bytes_print(&json,
                    "%s'%s': {'frame': {'x': 0, 'y': %d, 'w': 8, 'h': 8}, 'duration': 100, "
                    "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, "
                    "'sourceSize': {'w': 8, 'h': 8}}",
                    i ? ", " : "{'frames': {", names[i], 8 * places[i]);
    save_json("bat.json", format("%s}}", (char *)json.data));
}

TEST(aseprites_frames_go_by_the_numbers_in_their_names_and_the_build_says_if_they_cannot) {
    Image frames = noise(8, 24, 0, 6, true);
    save_png("bat.png", frames);
    save_frames((const char *[]){"bat2 fly 10.ase", "bat2 fly 9.ase", "bat2 hang 8.ase"},
                (int[]){2, 1, 0});
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0), frames);
    assert_string_equal(notes(), "");
    save_frames((const char *[]){"hang 0", "fly 0", "fly 1"}, (int[]){0, 1, 2});
    art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0), frames);
    assert_string_equal(notes(), "");
    save_frames((const char *[]){"fly 0", "fly 1", "hang 0"}, (int[]){1, 2, 0});
    assert_holds(notes(), "bat.json: its frames' names do not number them");
}

// The generated C, built and loaded again. CPATH must lead to engine/assets.h.
#include "check.h"
#include "engine/unpack.h"

#include <dlfcn.h>

// The fields of two structs from `first` to `last`, which have no pointers or padding among them.
#define assert_same_fields(got, expected, first, last)                                             \
    assert_memory_equal(&(got)->first, &(expected)->first,                                         \
                        (const char *)(&(got)->last + 1) - (const char *)&(got)->first)

static void *library;

static Art build_and_load(void) {
    Art art = compile();
    Emitted c = emit(&art, "2-up");
    file_write("art.h", c.header.data, c.header.size);
    file_write("art.c", c.source.data, c.source.size);
    // NOLINTNEXTLINE: the command is fixed
    assert_int_equal(system("cc -std=c11 -shared -fPIC -include art.h art.c -o art.so"), 0);
    library = dlopen(realpath("art.so", NULL), RTLD_NOW);
    assert_non_null(library);
    return art;
}

static const void *symbol(const char *name) {
    const void *found = dlsym(library, format("art_2_up_%s", name));
    assert_non_null(found);
    return found;
}

TEST(the_c_holds_the_sheets_animations_and_icon_that_were_compiled) {
    Image hero = image_blank("", 160, 20);
    paste(hero, 3, 9, noise(70, 10, 0, 9, true));
    save_png("hero.png", hero);
    save_png("icon.png", noise(ICON_SIZE, ICON_SIZE, 0, 15, true));
    save_text("art.txt", "hero.png frame 80x20 zoom 2 mask recolour red 135=f00\n"
                         "animation walk 50ms 1 0");
    Art art = build_and_load();
    const Assets *assets = symbol("assets");
    assert_same_fields(assets, &art.assets, vram_start, palettes);

    const Sheet *sheet = symbol("hero");
    const Sheet *compiled = &art.sheets.items[0].sheet;
    assert_same_fields(sheet, compiled, width, recolourings);
    assert_memory_equal(sheet->mask, compiled->mask, sheet_mask_words(compiled) * sizeof(uint32_t));
    assert_same_picture(draw_sheet(assets, sheet, 2, 1), sheet_picture(&art, 0, 1));

    const Animation *walk = symbol("hero_walk");
    assert_ptr_equal(walk->sheet, sheet);
    assert_same_fields(walk, &((Animation){.length = 2, .ticks = 3}), length, ticks);
    assert_memory_equal(walk->frames, "\1\0", 2);

    const Icon *icon = symbol("icon");
    assert_int_equal(icon->patterns.size, art.icon.patterns.size);
    assert_memory_equal(icon->patterns.bytes, art.icon.patterns.bytes, icon->patterns.size);
    assert_memory_equal(icon->colours, art.icon.colours, sizeof icon->colours);
}

TEST(the_c_holds_the_maps_tilesets_and_tunes_that_were_compiled) {
    save_png("tiles.png", noise(32, 16, 0, 9, true));
    save_map("room.tmx", 3, 1, 16, "backgroundcolor='#112233'",
             format("%s%s%s<objectgroup><object type='egg' x='-1' y='2' width='3' height='4'/>"
                    "</objectgroup>",
                    csv_layer("", (uint32_t[]){1, 2, 0}, 3),
                    csv_layer("name='front'", (uint32_t[]){0, 1, 2}, 3),
                    csv_layer("name='collision'", (uint32_t[]){1, 0, 1}, 3)));
    save_text("art.txt", "tiles.png tileset 16");
    save_text("beep.tune", "c4 e g");
    Art art = build_and_load();

    const Map *map = symbol("room");
    const Map *compiled = &art.maps.items[0].map;
    assert_same_fields(map, compiled, object_count, empty);
    assert_same_fields(map, compiled, grid.columns, grid.bits);
    assert_int_equal(map->grid.cells[0], 5);
    assert_same_fields(map->objects, &((MapObject){-1, 2, 3, 4, 2}), x, kind);
    assert_same_picture(draw_map(symbol("assets"), map, (Box){0, 0, 48, 16}, 0),
                        map_picture(&art, 0));

    const Tileset *tileset = symbol("tiles");
    assert_int_equal(tileset->count, 2);
    assert_memory_equal(tileset->tiles, art.tilesets.items[0].tileset.tiles, 2 * sizeof(uint16_t));
    const Bytes *tune = &art.tunes.items[0].bytes;
    assert_memory_equal(((const Tune *)symbol("beep"))->bytes, tune->data, tune->size);
}

TEST(a_packed_grid_is_stored_apart_and_unpacks_to_a_byte_for_each_cell) {
    enum { COLUMNS = 200 };
    const uint32_t tiles[COLUMNS] = {[1] = 1, [COLUMNS - 1] = 1};
    save_png("tiles.png", noise(32, 16, 0, 9, true));
    save_map("room.tmx", COLUMNS, 1, 16, "", csv_layer("name='collision'", tiles, COLUMNS));
    save_text("art.txt", "room.tmx packed");
    build_and_load();

    const Packed *packed = symbol("room_cells");
    const uint8_t expected[COLUMNS] = {[1] = 1, [COLUMNS - 1] = 1};
    uint8_t cells[COLUMNS];
    unpack(*packed, cells);
    assert_memory_equal(cells, expected, COLUMNS);
    assert_in_range(packed->size, 1, COLUMNS / 8 - 1);
    assert_null(((const Map *)symbol("room"))->grid.cells);
}

TEST(a_layer_that_two_maps_have_is_stored_once) {
    save_png("tiles.png", noise(32, 16, 0, 9, true));
    const char *sky = csv_layer("", (uint32_t[]){1, 2, 0}, 3);
    save_map("one.tmx", 3, 1, 16, "",
             format("%s%s", sky, csv_layer("name='front'", (uint32_t[]){0, 1, 2}, 3)));
    save_map("two.tmx", 3, 1, 16, "",
             format("%s%s", sky, csv_layer("name='front'", (uint32_t[]){2, 0, 1}, 3)));
    Art art = build_and_load();

    const Map *one = symbol("one");
    const Map *two = symbol("two");
    assert_ptr_equal(one->layers[0].cells.bytes, two->layers[0].cells.bytes);
    assert_same_picture(draw_map(symbol("assets"), one, (Box){0, 0, 48, 16}, 0),
                        map_picture(&art, 0));
    assert_same_picture(draw_map(symbol("assets"), two, (Box){0, 0, 48, 16}, 0),
                        map_picture(&art, 1));
}

// What a map becomes: its two layers and their memory, its Grid, its objects, and Tilesets.
#include "check.h"

#include "assets/report.h"
#include "engine/unpack.h"

#define CLASSES                                                                                    \
    "<tileset firstgid='10' tilewidth='8' tileheight='8'><image source='tiles.png'/>"              \
    "<tile id='1' type='Ladder'/><tile id='2' class='food'/><tile id='3' type='spare'/></tileset>"

// Saves a map of random, flipped tiles in some layers, and returns how it looks.
static Image random_map(const char *name, Image tiles, int columns, int rows, int layers) {
    int size = tiles.height;
    Image expected = image_blank(name, columns * size, rows * size);
    uint32_t *cells = allocate((size_t)columns * rows, sizeof(uint32_t));
    Bytes body = {0};
    for (int layer = 0; layer < layers; layer++) {
        for (int i = 0; i < columns * rows; i++) {
            int tile = layer && below(60) ? 0 : below(tiles.width / size + 1);
            uint32_t flips = below(8);
            cells[i] = tile | (flips & 1) << 31 | (flips & 2) << 29 | (flips & 4) << 27;
            paste(expected, i % columns * size, i / columns * size,
                  flipped(cropped(tiles, (Box){(tile - 1) * size, 0, size, size}), (int)flips));
        }
        bytes_print(&body, "%s",
                    csv_layer(layer == 2 ? "name='Front'" : "", cells, columns * rows));
    }
    save_map(name, columns, rows, size, "", (char *)body.data);
    return expected;
}

static Image save_tiles(int size, int count) {
    Image tiles = noise(size * count, size, 0, 12, true);
    save_png("tiles.png", tiles);
    return tiles;
}

TEST(random_maps_of_every_tile_size_are_drawn_exactly) {
    for (int seed = 0; seed < 12; seed++) {
        start_afresh(seed);
        int size = 8 << seed % 3;
        Image expected = random_map(format("seed %d.tmx", seed), save_tiles(size, 2),
                                    1 + below(size == 32 ? 12 : 30), 1 + below(12), 1 + seed % 4);
        save_text("art.txt", "\"seed %d.tmx\" %s", seed, size == 8 ? "tile 16" : "");
        if (size == 8 && seed % 4 < 2)
            remove("art.txt");
        Art art = compile();
        assert_same_picture(map_picture(&art, 0), expected);
        save_text("art.txt", "* stream");
        art = compile();
        assert_same_picture(map_picture(&art, 0), expected);
    }
}

TEST(a_map_larger_than_the_screen_scrolls_to_every_corner_and_stores_only_its_rows) {
    Image expected = random_map("m.tmx", save_tiles(16, 3), 70, 35, 1);
    Art art = compile();
    assert_same_picture(map_picture(&art, 0), expected);
    assert_int_equal(art.assets.vram_end, 4096 + 128 * 35 * 2);
}

TEST(nothing_is_drawn_round_a_small_map_whatever_else_is_in_video_ram) {
    Image expected = image_blank("", VIDEO_WIDTH, VIDEO_HEIGHT);
    paste(expected, 0, 0, random_map("m.tmx", save_tiles(16, 2), 32, 16, 3));
    Art art = compile();
    assert_same_picture(draw_map(&art.assets, &art.maps.items[0].map, (Box){0, 0, 640, 480}, 0),
                        expected);
}

TEST(a_repeating_map_tiles_the_screen_and_to_be_whole_must_be_a_power_of_two) {
    Image tiles = save_tiles(8, 2);
    Image once = random_map("m.tmx", tiles, 4, 2, 1);
    save_text("art.txt", "m.tmx repeat xy");
    Image expected = image_blank("", VIDEO_WIDTH, VIDEO_HEIGHT);
    for (int y = 0; y < VIDEO_HEIGHT; y += once.height)
        for (int x = 0; x < VIDEO_WIDTH; x += once.width)
            paste(expected, x, y, once);
    Art art = compile();
    assert_same_picture(draw_map(&art.assets, &art.maps.items[0].map, (Box){0, 0, 640, 480}, 0),
                        expected);
    random_map("m.tmx", tiles, 4, 3, 1);
    save_text("art.txt", "m.tmx repeat xy whole");
    assert_refused("3 tiles of 8 pixels high; with `whole` it can be 128, and to repeat a power");
}

TEST(layers_from_the_one_called_front_go_in_front_and_either_may_be_missing) {
    save_tiles(16, 1);
    const char *layer = csv_layer("", (uint32_t[]){1}, 1);
    save_map("a.tmx", 1, 1, 16, "", layer);
    save_map("b.tmx", 1, 1, 16, "", format("<group class='front'/>%s", layer));
    save_map("c.tmx", 1, 1, 16, "", format("%s<group name='FRONT'>%s</group>", layer, layer));
    Art art = compile();
    for (int i = 0; i < 3; i++)
        for (int l = 0; l < LAYERS; l++)
            assert_int_equal(art.maps.items[i].map.layers[l].cells.size != 0, (i + 1) >> l & 1);
    assert_int_equal(art.assets.vram_end, 3072 + 2 * 4096); // the three share one area
}

static int kind_at(const Grid *grid, int cell) {
    return grid->cells[cell * grid->bits / 8] >> cell * grid->bits % 8 & ((1 << grid->bits) - 1);
}

TEST(collision_kinds_are_the_same_in_every_map_and_take_no_video_ram) {
    save_tiles(8, 4);
    save_map("a.tmx", 5, 1, 8, "",
             format(CLASSES "%s", csv_layer("name='Collision' visible='0'",
                                            (uint32_t[]){11, 0, 10, 12, 0x8000000b}, 5)));
    save_map("b.tmx", 2, 1, 8, "", csv_layer("class='collision'", (uint32_t[]){0, 1}, 2));
    Art art = compile();
    assert_holds(source_of(art), "enum { GAME_SOLID = 1 };\nenum { GAME_FOOD = 2 };\n"
                                 "enum { GAME_LADDER = 3 };\nenum { GAME_SPARE = 4 };");
    const Grid *a = &art.maps.items[0].map.grid;
    const Grid *b = &art.maps.items[1].map.grid;
    for (int i = 0; i < 5; i++)
        assert_int_equal(kind_at(a, i), ((int[]){3, 0, 1, 2, 3})[i]);
    assert_int_equal(kind_at(b, 1), 1);
    assert_int_equal(a->bits, 2);
    assert_int_equal(b->bits, 1);
    assert_int_equal(pattern_bytes(&art), VIDEO_PATTERN_BYTES); // the empty cell
}

static void assert_object(MapObject got, MapObject expected) {
    assert_memory_equal(&got, &expected, offsetof(MapObject, kind) + 1);
}

TEST(tile_objects_rectangles_and_templates_on_one_cell_have_one_place) {
    save_tiles(8, 4);
    save_text("centred.tsx", "<tileset tilewidth='8' tileheight='8' objectalignment='center'>"
                             "<image source='tiles.png'/></tileset>");
    save_text("door.tx", "<template><tileset firstgid='30' source='centred.tsx'/>"
                         "<object type='food' gid='30' width='8' height='8'/></template>");
    save_map("m.tmx", 4, 4, 8, "",
             CLASSES "<objectgroup><object class='Food' x='16' y='8' width='8' height='8'/>"
                     "<object gid='2147483660' x='16' y='16' width='8' height='8'/>"
                     "<object template='door.tx' x='20' y='12'/></objectgroup>"
                     "<objectgroup offsetx='4' visible='0'>"
                     "<object type='food' x='11.75' y='8.25' width='8' height='8'/></objectgroup>");
    Map map = compile().maps.items[0].map;
    assert_int_equal(map.object_count, 4);
    for (int i = 0; i < map.object_count; i++)
        assert_object(map.objects[i], (MapObject){16, 8, 8, 8, 1});
}

TEST(zoom_doubles_the_picture_the_cells_and_the_objects) {
    Image tiles = save_tiles(8, 1);
    save_map("m.tmx", 1, 1, 8, "backgroundcolor='#ff3366cc'",
             format("%s%s<objectgroup><object x='1.5' y='-2' width='3'/></objectgroup>",
                    csv_layer("", (uint32_t[]){1}, 1),
                    csv_layer("name='collision'", (uint32_t[]){1}, 1)));
    save_text("art.txt", "m.tmx zoom 2");
    Art art = compile();
    const Map *map = &art.maps.items[0].map;
    Image got = map_picture(&art, 0);
    for (int i = 0; i < 16 * 16; i++)
        assert_int_equal(got.pixels[i], *image_at(&tiles, i % 16 / 2, i / 32));
    assert_int_equal(map->grid.cell_shift, 4);
    assert_int_equal(map->backdrop, 0x36c);
    assert_object(map->objects[0], (MapObject){3, -4, 6, 0, 0});
}

TEST(a_tileset_gives_a_cell_for_every_tile_even_one_that_no_map_uses) {
    Image tiles = save_tiles(8, 3);
    save_map("m.tmx", 4, 1, 8, "", csv_layer("", (uint32_t[]){2, 2, 2, 2}, 4));
    save_text("art.txt", "tiles.png tileset 8");
    Art art = compile();
    assert_int_equal(art.sheets.count, 0);
    Map *map = &art.maps.items[0].map;
    Bytes cells = {0};
    unpack(map->layers[0].cells, bytes_grow(&cells, 128 * 64 * sizeof(uint16_t)));
    memcpy(cells.data, art.tilesets.items[0].tileset.tiles, 3 * sizeof(uint16_t));
    memcpy(cells.data + 3 * sizeof(uint16_t), &map->empty, sizeof(uint16_t));
    map->layers[0].cells = pack(&cells);
    assert_same_picture(map_picture(&art, 0), cropped(tiles, (Box){0, 0, 32, 8}));
}

TEST(a_keep_order_tileset_names_its_palette_and_cannot_share_a_tile) {
    const Pixel order[] = {PIXEL_CLEAR, colour_number(1), colour_number(0)};
    Image tile = noise(8, 8, 0, 2, true);
    save_encoded("tiles.png", tile, (Encoding){AS_INDEXED, .order = order, .order_length = 3});
    save_text("art.txt", "tiles.png keep-order");
    const char *layer = csv_layer("", (uint32_t[]){1}, 1);
    save_map("m.tmx", 1, 1, 8, "", layer);
    Art art = compile();
    assert_same_picture(map_picture(&art, 0), tile);
    assert_holds(source_of(art), "GAME_TILES_PALETTE = 0");
    save_png("under.png", noise(8, 8, 5, 2, false));
    save_map("m.tmx", 1, 1, 8, "",
             format("<imagelayer><image source='under.png'/></imagelayer>%s", layer));
    assert_refused("the tile at (0, 0) mixes a keep-order tileset with another");
}

TEST(two_screens_of_small_tiles_take_a_second_bank_and_the_setting_that_saves_it_is_named) {
    Image expected = random_map("m.tmx", save_tiles(8, 1), 40, 30, 3);
    Art art = compile();
    assert_same_picture(map_picture(&art, 0), expected);
    assert_true(art.assets.vram_end > BANK_BYTES);
    assert_holds(report_of(&art).advice, "with `tile 16`");
    save_text("art.txt", "m.tmx tile 16");
    art = compile();
    assert_true(art.assets.vram_end <= BANK_BYTES);
    assert_same_picture(map_picture(&art, 0), expected);
}

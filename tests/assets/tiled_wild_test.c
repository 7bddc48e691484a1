// Maps as other people's versions of Tiled, and other editors, leave them.
#include "check.h"

static Image two_tiles(void) {
    Image tiles = noise(16, 8, 0, 6, true);
    save_png("tiles.png", tiles);
    return tiles;
}

TEST(a_json_map_compiles_to_the_same_c_as_its_xml) {
    two_tiles();
    save_map("m.tmx", 2, 1, 8, "backgroundcolor='#112233'",
             "<group offsetx='1'><layer><data encoding='csv'>2,2147483649</data></layer></group>"
             "<layer visible='0'><data encoding='csv'>1,1</data></layer>"
             "<objectgroup name='things'><object id='4' type='zone' name='z' x='1' y='2'>"
             "<properties><property name='on' type='bool' value='true'/></properties>"
             "<polygon points='0,0 5,1.5 2,4'/></object>"
             "<object id='5' width='4' height='2'><ellipse/></object></objectgroup>");
    char *expected = source_of(compile());
    remove("m.tmx");
    save_json("set.tsj",
              "{'type': 'tileset', 'tilewidth': 8, 'tileheight': 8, 'image': 'tiles.png'}");
    static const char *const NAMES[] = {"m.tmj", "m.json"};
    static const char *const CELLS[] = {
        "'data': [2, 2147483649]",
        "'encoding': 'base64', 'compression': '', 'data': 'AgAAAAEAAIA='"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        save_json(
            NAMES[i],
            format("{'type': 'map', 'orientation': 'orthogonal', 'width': 2, 'height': 1, "
                   "'infinite': false,"
                   "'tilewidth': 8, 'tileheight': 8, 'backgroundcolor': '#112233', 'layers': ["
                   "{'type': 'group', 'offsetx': 1, 'layers': [{'type': 'tilelayer', %s}]},"
                   "{'type': 'tilelayer', 'visible': false, 'data': [1, 1]},"
                   "{'type': 'objectgroup', 'name': 'things', 'objects': [{'id': 4, 'type': 'zone',"
                   "'name': 'z', 'x': 1, 'y': 2, 'properties': [{'name': 'on', 'type': 'bool', "
                   "'value': true}],"
                   "'polygon': [{'x': 0, 'y': 0}, {'x': 5, 'y': 1.5}, {'x': 2, 'y': 4}]},"
                   "{'id': 5, 'width': 4, 'height': 2, 'ellipse': true}]}],"
                   "'tilesets': [{'firstgid': 1, 'source': 'set.tsj'}]}",
                   CELLS[i]));
        assert_string_equal(source_of(compile()), expected);
        remove(NAMES[i]);
    }
    save_text("m.tmj", "{\n\"width\": }");
    assert_refused("m.tmj:2: this is not sound JSON");
}

TEST(an_infinite_map_is_cropped_to_its_tiles_and_its_objects_move_with_them) {
    Image tiles = two_tiles();
    save_map("m.tmx", 30, 20, 8, "infinite='1'",
             "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
             "<chunk x='0' y='0' width='2' height='2'>0,2,0,0</chunk></data></layer>"
             "<objectgroup><object x='0' y='4'/></objectgroup>");
    Image expected = image_blank("", 24, 16);
    paste(expected, 0, 0, cropped(tiles, (Box){0, 0, 8, 8}));
    paste(expected, 16, 8, cropped(tiles, (Box){8, 0, 8, 8}));
    assert_map_is(expected);
    const MapObject *object = compile().maps.items[0].map.objects;
    assert_int_equal(object->x, 8);
    assert_int_equal(object->y, 12);
}

static void save_with_tileset(const char *attributes, const char *rest) {
    save_text("m.tmx",
              "<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
              "tilewidth='8' tileheight='8' %s<image source='tiles.png'/></tileset>%s</map>",
              attributes, rest);
}

TEST(tiles_are_numbered_by_the_tilesets_columns_whatever_the_pictures_width) {
    Image tiles = noise(28, 16, 0, 6, true);
    save_png("tiles.png", tiles);
    save_with_tileset("columns='2'>", ONE_CELL("", "3,4"));
    assert_map_is(cropped(tiles, (Box){0, 8, 16, 8}));
    save_text("art.txt", "tiles.png tileset 8");
    assert_int_equal(compile().tilesets.items[0].tileset.count, 4);
    save_with_tileset("columns='4'>", ONE_CELL("", "7,8"));
    assert_map_is(cropped(tiles, (Box){16, 8, 16, 8}));
    save_with_tileset("columns='5'>", ONE_CELL("", "1,2"));
    assert_refused("the tileset has 5 columns, and its picture is now narrower");
}

TEST(offsets_round_to_the_nearest_pixel_and_an_old_image_layer_has_x_and_y) {
    Image tiles = two_tiles();
    Image expected = image_blank("", 16, 8);
    paste(expected, 3, 1, tiles);
    save_with_tileset(">", ONE_CELL("offsetx='2.6' offsety='1.0021'", "1,2"));
    assert_map_is(expected);
    save_with_tileset(">", "<imagelayer x='3' y='1'><image source='Tiles.PNG'/></imagelayer>");
    assert_map_is(expected);
}

TEST(a_missing_tileset_or_picture_matters_only_where_it_is_drawn) {
#define LOST                                                                                       \
    "<tileset firstgid='3' tilewidth='8' tileheight='8'><image source='old.png'/></tileset>"       \
    "<tileset firstgid='9' source='old.tsx'/><imagelayer visible='0'><image "                      \
    "source='old.png'/></imagelayer>"
    Image tiles = two_tiles();
    save_with_tileset(">", LOST ONE_CELL("", "1,2") ONE_CELL("name='collision'", "3,0"));
    assert_map_is(tiles);
    save_with_tileset(">", LOST ONE_CELL("", "1,3"));
    assert_refused("there is no file ./old.png");
    save_with_tileset(">", LOST ONE_CELL("", "1,9"));
    assert_refused("there is no file ./old.tsx");
}

TEST(an_animation_stops_at_a_frame_that_lasts_no_time) {
    Image tiles = two_tiles();
    save_with_tileset(
        "><tile id='1'><animation><frame tileid='0'/><frame tileid='1'/></animation></tile>",
        ONE_CELL("", "2,0"));
    assert_map_is(cropped(cropped(tiles, (Box){0, 0, 8, 8}), image_box(&tiles)));
    assert_false(compile().maps.items[0].is_streamed);
}

TEST(cells_may_have_any_size) {
    Image tile = noise(12, 24, 0, 6, true);
    save_png("tiles.png", tile);
    save_text("m.tmx",
              "<map width='2' height='1' tilewidth='12' tileheight='24'><tileset firstgid='1' "
              "tilewidth='12' tileheight='24'><image source='tiles.png'/></tileset>" ONE_CELL(
                  "", "0,1") ONE_CELL("name='collision'", "0,1") "</map>");
    assert_map_is(cropped(tile, (Box){-12, 0, 24, 24}));
    assert_grid_is(4, "000111 000111 000111 000111 000111 000111");
}

static Pixel corner(const char *attributes, const char *layers) {
    save_map("m.tmx", 1, 1, 8, attributes, layers);
    Art art = compile();
    return map_picture(&art, 0).pixels[0];
}

TEST(opacity_tint_and_faint_pixels_blend_with_what_is_below) {
    save_rgba("tiles.png",
              (uint32_t[24 * 8]){[0] = 0xff0000ff, [8] = 0x00ffffff, [16] = 0x0000ff33}, 24, 8);
    assert_int_equal(corner("", ONE_CELL("", "1") ONE_CELL("opacity='0.4'", "2")), 0x966);
    assert_int_equal(corner("", ONE_CELL("", "1") ONE_CELL("", "3")), 0xc03);
    assert_int_equal(corner("", "<group tintcolor='#ff8844'>" ONE_CELL("", "2") "</group>"), 0x084);
    assert_int_equal(corner("backgroundcolor='#00ff00'", ONE_CELL("", "3")), 0x0c3);
    save_map("m.tmx", 1, 1, 8, "", ONE_CELL("name='front' opacity='0.8'", "1"));
    assert_refused("m.tmx: the pixel at (0, 0) is partly transparent");
    save_text("art.txt", "m.tmx reduce");
    assert_int_equal(corner("", ONE_CELL("name='front' opacity='0.8'", "1")), 0xf00);
}

TEST(a_layer_of_collisions_is_a_grid_by_any_of_its_usual_names) {
    static const char *const NAMES[] = {"Collisions", "Collision Layer", "colliders"};
    Image tiles = two_tiles();
    for (int i = 0; i < COUNT(NAMES); i++) {
        save_with_tileset(">", format(ONE_CELL("", "1,2") ONE_CELL("name='%s'", "0,1"), NAMES[i]));
        assert_map_is(tiles);
        assert_grid_is(8, "01");
    }
}

TEST(a_wall_is_where_its_tile_is_drawn_and_each_listed_kind_is_declared) {
    two_tiles();
    save_text("art.txt", "m.tmx collision wall 0\ncollision spikes 1");
    save_with_tileset(">", ONE_CELL("offsetx='8'", "1,0"));
    assert_grid_is(8, "02");
    assert_holds(source_of(compile()), "enum { GAME_SPIKES = 3 };");
    save_with_tileset(">", ONE_CELL("offsetx='4'", "1,0"));
    assert_grid_is(4, "0220 0220");
}

static void save_with_shape(const char *object, const char *layers) {
    save_png("tiles.png", noise(16, 16, 0, 3, true));
    save_text(
        "m.tmx",
        "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='16' tileheight='16'><image source='tiles.png'/><tile id='0'><objectgroup>%s"
        "</objectgroup></tile></tileset>%s</map>",
        object, layers);
}

TEST(a_tiles_own_shapes_make_a_grid_as_fine_as_they_need) {
    static const char SLOPE[] = "<object y='16'><polygon points='0,0 16,0 16,-16'/></object>";
    save_with_shape("<object width='16' height='16'/>", ONE_CELL("", "1"));
    assert_grid_is(16, "1");
    save_with_shape("<object type='ledge' width='16' height='8'/>", ONE_CELL("", "1073741825"));
    assert_grid_is(8, "00 22");
    save_with_shape(SLOPE, ONE_CELL("", "1"));
    assert_grid_is(4, "0001 0011 0111 1111");
    save_with_shape("<object y='2'><polyline points='0,0 16,0'/></object>", ONE_CELL("", "1"));
    assert_grid_is(4, "1111 0000 0000 0000");
    save_with_shape(SLOPE, ONE_CELL("", "1") ONE_CELL("name='collision'", "0"));
    assert_grid_is(16, "0");
    save_text("art.txt", "m.tmx grid 8");
    save_with_shape(SLOPE, ONE_CELL("", "2147483649"));
    assert_grid_is(8, "10 11");
}

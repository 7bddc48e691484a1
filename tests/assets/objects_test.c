// What a game learns of a map's objects: the generated C is compiled and run.
#include "check.h"

// The statements must pass their assertions, with `o` as the objects of m.tmx.
static void assert_game_finds(const char *statements) {
    Art art = compile();
    Emitted c = emit(&art, "my");
    save_text("my.c", "%s", (char *)c.source.data);
    save_text("my.h", "%s", (char *)c.header.data);
    save_text("main.c",
              "#include <assert.h>\n#include <stdbool.h>\n#include <string.h>\n#include \"my.h\"\n"
              "int main(void) { const MapObject *o = my_m.objects; %s }",
              statements);
    assert_int_equal(system("cc -Wall -Wextra -Werror my.c main.c -o game && ./game"), 0); // NOLINT
}

static void save_objects(const char *before, const char *objects) {
    save_png("tiles.png", noise(16, 8, 0, 3, true));
    save_map("m.tmx", 2, 2, 8, "",
             format("%s<objectgroup name='things'>%s</objectgroup>", before, objects));
}

static void assert_box(int number, Box box) {
    const MapObject *object = &compile().maps.items[0].map.objects[number];
    assert_memory_equal((&(Box){object->x, object->y, object->width, object->height}), &box,
                        sizeof box);
}

TEST(objects_without_a_class_differ_by_name_layer_and_tile) {
    save_objects(
        "", "<object gid='1'/><object gid='2147483650' name='Bob &quot;?\\ \xc3\xa9'/><object/>");
    assert_game_finds(
        "const MapDetails *a = my_details_of(o), *b = my_details_of(o + 1);"
        "assert(a->tile == 0 && b->tile == 1 && my_details_of(o + 2)->tile == -1);"
        "assert(!a->flip_x && b->flip_x && !*a->name && !strcmp(a->layer, \"things\"));"
        "assert(!strcmp(b->name, \"Bob \\\"?\\\\ \xc3\xa9\") && !my_details_of(0));");
}

TEST(a_tile_object_is_moved_by_its_tilesets_offset_which_stretches_with_it) {
    save_objects(
        "<tileset firstgid='3' tilewidth='8' tileheight='8'><tileoffset x='2' y='4'/>"
        "<image source='tiles.png'/></tileset>",
        "<object gid='3' x='16' y='32'/><object gid='3' x='16' y='32' width='16' height='16'/>");
    assert_box(0, (Box){18, 28, 8, 8});
    assert_box(1, (Box){20, 24, 16, 16});
}

TEST(polygons_and_rotated_shapes_have_a_box_that_holds_them_and_their_points) {
    save_objects("", "<object x='4' y='4'><polyline points='0,0 20,-3 -2,12'/></object>"
                     "<object x='10' y='10' width='6' height='2' rotation='-90'/>"
                     "<object x='1' y='2' width='10' height='6'><ellipse/></object>");
    assert_box(0, (Box){2, 1, 22, 15});
    assert_box(1, (Box){10, 4, 2, 6});
    assert_box(2, (Box){1, 2, 10, 6});
    save_text("art.txt", "m.tmx zoom 2");
    assert_game_finds("const MapDetails *line = my_details_of(o), *turned = my_details_of(o + 1);"
                      "assert(line->shape == MAP_POLYLINE && line->point_count == 3);"
                      "assert(line->points[1].x == 48 && line->points[1].y == 2);"
                      "assert(turned->angle == 270 && turned->point_count == 4);"
                      "assert(my_details_of(o + 2)->shape == MAP_ELLIPSE);");
}

TEST(properties_become_a_struct_for_each_class) {
    save_objects("<properties><property name='gravity' type='float' value='9.5'/></properties>",
                 "<object id='7' type='door'><properties>"
                 "<property name='To map' type='file' value='cave.tmx'/>"
                 "<property name='key' type='object' value='9'/>"
                 "<property name='default' type='bool' value='true'/>"
                 "<property name='2nd' type='color' value='#ff3366ff'/>"
                 "<property name='speed' type='int' value='-3'/>"
                 "<property name='words'>one\ntwo</property></properties></object>"
                 "<object id='8' type='door'><properties>"
                 "<property name='speed' type='float' value='1.5'/></properties></object>"
                 "<object id='9'><properties>"
                 "<property name='sound' type='file' value='ding.wav'/></properties></object>");
    save_map("cave.tmx", 1, 1, 8, "", "<objectgroup><object type='door'/></objectgroup>");
    assert_game_finds(
        "const MyDoorProperties *a = my_door_properties(o), *b = my_door_properties(o + 1);"
        "assert(a->to_map == &my_cave && a->key == o + 2 && a->default_ && a->p2nd == 0x36f);"
        "assert(a->speed == -3 && b->speed == 1.5 && !strcmp(a->words, \"one\\ntwo\"));"
        "assert(!b->to_map && !b->key && !b->default_ && !*b->words);"
        "assert(!my_door_properties(o + 2) && my_door_properties(my_cave.objects));"
        "assert(!strcmp(my_object_properties(o + 2)->sound, \"ding.wav\"));"
        "assert(my_m_map_properties.gravity == 9.5);");
}

TEST(properties_come_from_the_project_then_the_tile_then_the_template_then_the_object) {
    save_json(
        "game.tiled-project",
        "{'propertyTypes': [{'name': 'pair', 'members': [{'name': 'x', 'type': 'int', 'value': 5},"
        "{'name': 'y', 'type': 'int', 'value': 6}]}, {'name': 'bat', 'members': ["
        "{'name': 'a', 'type': 'int', 'value': 1}, {'name': 'b', 'type': 'int', 'value': 1},"
        "{'name': 'home', 'type': 'class', 'propertyType': 'pair', 'value': {'y': 7}}]}]}");
    save_text("set.tsx",
              "<tileset tilewidth='8' tileheight='8'><image source='tiles.png'/>"
              "<tile id='1' type='bat'><properties><property name='b' type='int' value='2'/>"
              "<property name='c' type='int' value='2'/></properties></tile></tileset>");
    save_text("bat.tx",
              "<template><tileset firstgid='1' source='set.tsx'/><object gid='2'>"
              "<properties><property name='c' type='int' value='3'/>"
              "<property name='d' type='int' value='3'/></properties></object></template>");
    save_objects("<tileset firstgid='11' source='set.tsx'/>",
                 "<object template='bat.tx'><properties>"
                 "<property name='d' type='int' value='4'/></properties></object>");
    assert_game_finds("const MyBatProperties *p = my_bat_properties(o);"
                      "assert(p->a == 1 && p->b == 2 && p->c == 3 && p->d == 4);"
                      "assert(p->home_x == 5 && p->home_y == 7 && my_details_of(o)->tile == 11);");
}

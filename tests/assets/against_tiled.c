// Random maps, drawn by the console and by Tiled's own tmxrasterizer, and again as Tiled exports
// them to JSON.
#include "check.h"

enum { MAPS = 100, COLUMNS = 8, ROWS = 4, TILESETS = 3, TILES_EACH = 4, FIRST_GID_STEP = 10 };
enum { STEP_MS = 50, STEP_TICKS = 3 };

// A tileset of 2 x 2 tiles, one animated, which may be larger or smaller than the map's cells.
static void add_tileset(Bytes *map, int number, int cell) {
    int width = below(2) ? cell : 4 + 2 * below(cell);
    int height = below(2) ? width : 4 + 2 * below(cell);
    int margin = below(3);
    int spacing = below(3);
    Image image = noise(margin + 2 * width + spacing + below(3),
                        margin + 2 * height + spacing + below(3), 0, MOST_COLOURS, true);
    save_png(format("%d.png", number), image);
    bytes_print(map,
                "<tileset firstgid='%d' name='t' tilewidth='%d' tileheight='%d' margin='%d' "
                "spacing='%d'><tileoffset x='%d' y='%d'/><image source='%d.png' %s/>",
                1 + number * FIRST_GID_STEP, width, height, margin, spacing, below(5) - 2,
                below(5) - 2, number, below(2) ? "trans='113355'" : "");
    bytes_print(map, "<tile id='%d'><animation>", below(TILES_EACH));
    for (int frames = below(4); frames--;)
        bytes_print(map, "<frame tileid='%d' duration='%d'/>", below(TILES_EACH),
                    STEP_MS * (1 + below(3)));
    bytes_print(map, "</animation></tile></tileset>\n");
}

// Offsets are never negative, as tmxrasterizer would then move the map's corner.
static void add_layer(Bytes *map, int number) {
    uint32_t cells[COLUMNS * ROWS] = {0};
    for (int i = 0; i < COUNT(cells); i++)
        if (below(3) == 0)
            cells[i] = (uint32_t)below(8) << 29 |
                       (1 + below(TILESETS) * FIRST_GID_STEP + below(TILES_EACH));
    char *attributes = format("name='%s' width='%d' height='%d' offsety='%d' visible='%d'",
                              number == 2 ? "front" : "", COLUMNS, ROWS, below(4), below(5) > 0);
    bytes_print(map, "<group offsetx='%d'>%s</group>\n", below(4),
                csv_layer(attributes, cells, COUNT(cells)));
}

// Half way through a step.
static Image drawn(const char *path, int steps) {
    Art art = art_of_file(path);
    const Map *map = &art.maps.items[0].map;
    return draw_map(&art.assets, map, (Box){0, 0, map->width, map->height},
                    steps * STEP_TICKS + STEP_TICKS / 2);
}

TEST(random_maps_look_as_tiled_draws_them) {
    static const char *const ORDERS[] = {"right-down", "right-up", "left-down", "left-up"};
    for (int seed = 0; seed < MAPS; seed++) {
        start_afresh(seed);
        int cell = 8 << below(2);
        Bytes map = {0};
        for (int i = 0; i < TILESETS; i++)
            add_tileset(&map, i, cell);
        for (int i = 0; i < 3; i++)
            add_layer(&map, i);
        save_text("m.tmx",
                  "<map orientation='orthogonal' renderorder='%s' width='%d' height='%d' "
                  "tilewidth='%d' tileheight='%d'>\n%s</map>\n",
                  ORDERS[below(COUNT(ORDERS))], COLUMNS, ROWS, cell, cell, (char *)map.data);
        int steps = below(20);
        Image got = drawn("m.tmx", steps);
        const char *command = format("tmxrasterizer --no-smoothing --advance-animations %d m.tmx "
                                     "tiled.png",
                                     steps * STEP_MS + STEP_MS / 2);
        assert_int_equal(system(command), 0); // NOLINT
        Image expected = cropped(image_read("tiled.png", KEY_NONE, NULL), image_box(&got));
        expected.path = format("seed %d", seed);
        assert_same_picture(got, expected);
        assert_int_equal(system("tiled --export-map json m.tmx m.tmj 2>/dev/null"), 0); // NOLINT
        assert_same_picture(drawn("m.tmj", steps), expected);
    }
}

// `make_world FOLDER` saves the art of world.h. `make_world FOLDER N` has N times a large game's
// in place of its largest map.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/picture.h"
#include "world.h"

static const char SETTINGS[] = "flame*.png frame 48x48\n"
                               "coin.png tileset 16\n"
                               "hero.png whole\n"
                               "gems/*\n"
                               "forest/* set forest whole\n"
                               "cave/* set cave\n"
                               "cave/*.png whole\n";

// Its frames are in rows of `across`.
static void save_frames(const char *name, int art, int side, int across, int frames, int first) {
    const int width = across * side, height = frames / across * side;
    uint16_t *pixels = allocate((size_t)width * height, sizeof *pixels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                world_pixel(art, first + y / side * across + x / side, x % side, y % side);
    picture_write(name, pixels, width, height);
    free(pixels);
}

static void save_picture(const char *name, int art, int side, int across, int frames) {
    save_frames(name, art, side, across, frames, 0);
}

static void save_map(const char *name, int cells, const char *tiles, bool is_animated) {
    static const char *const LAYERS[] = {"back", "front", "collision"};
    Bytes map = {0};
    bytes_print(&map,
                "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
                "tilewidth='16' tileheight='16'><image source='%s'/><tile id='0'><animation>"
                "<frame tileid='1' duration='%d'/><frame tileid='2' duration='%d'/>"
                "<frame tileid='3' duration='%d'/></animation></tile></tileset>\n",
                cells, cells, tiles, is_animated * WATER_MS, 2 * WATER_MS, WATER_MS / 2);
    for (int layer = 0; layer < 3; layer++) {
        bytes_print(&map, "<layer name='%s'><data encoding='csv'>", LAYERS[layer]);
        for (int i = 0; i < cells * cells; i++)
            bytes_print(&map, "%u,",
                        layer < 2 ? world_cell(layer, i % cells, i / cells)
                                  : world_is_solid(i % cells, i / cells));
        bytes_print(&map, "</data></layer>\n");
    }
    bytes_print(&map, "</map>\n");
    file_write(name, map.data, map.size);
    free(map.data);
}

// A map of 1,024 cells a side; 8 long animations; and 20 sets, each of a map and 10 pictures.
static void add_game(int game, Bytes *settings) {
    enum { ANIMATIONS = 8, SETS = 20, PICTURES = 10, ROOM_CELLS = 96 };
    static int frame = WORLD_TILES;
    save_map(format("land%d.tmx", game), WORLD_CELLS - game, "tiles.png", true);
    for (int i = 0; i < ANIMATIONS; i++, frame += FLAME_FRAMES)
        save_frames(format("flame%d-%d.png", game, i), ART_FLAME, FLAME_SIDE, 8, FLAME_FRAMES,
                    frame);
    for (int set = game * SETS; set < (game + 1) * SETS; set++) {
        mkdir(format("s%d", set), S_IRWXU);
        bytes_print(settings, "s%d/* set s%d\n", set, set);
        save_map(format("s%d/room%d.tmx", set, set), ROOM_CELLS + set % SETS, "../tiles.png", true);
        for (int i = 0; i < PICTURES; i++)
            save_frames(format("s%d/p%d-%d.png", set, set, i), ART_COIN, FLAME_SIDE, 1, 1, frame++);
    }
}

int main(int argc, char **argv) {
    if (argc < 2 || chdir(argv[1]) != 0)
        fail("usage: %s FOLDER [N]", argv[0]);
    mkdir("forest", S_IRWXU);
    mkdir("gems", S_IRWXU);
    for (int i = 0; i < GEMS; i++)
        save_picture(format("gems/gem%d.png", i), ART_GEM + i, WORLD_TILE, 1, 1);
    mkdir("cave", S_IRWXU);
    save_picture("tiles.png", ART_TILES, WORLD_TILE, 32, WORLD_TILES);
    save_picture("flame.png", ART_FLAME, FLAME_SIDE, 8, FLAME_FRAMES);
    save_picture("coin.png", ART_COIN, WORLD_TILE, 2, 2);
    save_picture("hero.png", ART_COIN, FLAME_SIDE, 1, 1);
    save_picture("forest/troll.png", ART_FOREST_GIANT, GIANT_SIDE, 1, 1);
    save_picture("cave/ogre.png", ART_CAVE_GIANT, GIANT_SIDE, 1, 1);
    if (argc == 2)
        save_map("land.tmx", WORLD_CELLS, "tiles.png", true);
    save_map("cave/den.tmx", CAVE_CELLS, "../tiles.png", false);
    Bytes settings = {0};
    bytes_print(&settings, "%s", SETTINGS);
    for (int game = 0; argc > 2 && game < strtol(argv[2], NULL, 10); game++)
        add_game(game, &settings);
    file_write("art.txt", settings.data, settings.size);
    return 0;
}

// `preview ART SHOT` compiles one picture or Tiled map, and saves what the console would draw of
// it.
#include <stdio.h>
#include <sys/stat.h>

#include "assets/art.h"
#include "assets/draw.h"
#include "assets/notes.h"

enum { MOST_SIDE = 8192 };

static bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static Image draw_corner(const Art *art, const ArtMap *map) {
    Box box = {0, 0, MIN(map->map.width, MOST_SIDE), MIN(map->map.height, MOST_SIDE)};
    if (box.width < map->map.width || box.height < map->map.height)
        note("%s: the preview has only its top left %d x %d pixels", map->tiled.path,
             box.width / map->zoom, box.height / map->zoom);
    return draw_map(&art->assets, &map->map, box, 0);
}

// In place.
static void undo_zoom(Image *image, int zoom) {
    Image zoomed = *image;
    image->width /= zoom;
    image->height /= zoom;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            *image_at(image, x, y) = *image_at(&zoomed, x * zoom, y * zoom);
}

int main(int argc, char **argv) {
    if (argc != 3 || !*argv[1] || !*argv[2])
        fail("say what to draw and where: make preview ART=hero.png SHOT=out.png");
    if (same_file(argv[1], argv[2]))
        fail("%s: the preview would replace the art itself; give SHOT another name", argv[2]);
    Art art = art_of_file(argv[1]);
    const ArtMap *map = art.maps.items;
    Image image = map                 ? draw_corner(&art, map)
                  : art.bitmaps.count ? draw_art_bitmap(art.bitmaps.items)
                                      : draw_art_sheet(&art.assets, art.sheets.items, 0);
    if (!art.bitmaps.count)
        undo_zoom(&image, map ? map->zoom : art.sheets.items->sheet.zoom);
    fputs((char *)notes_take().data, stderr);
    picture_write(argv[2], image.pixels, image.width, image.height);
    return 0;
}

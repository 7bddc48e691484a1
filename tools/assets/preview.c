// `preview ART SHOT` compiles one picture or Tiled map, and saves what the console would draw of
// it.
#include <stdio.h>
#include <sys/stat.h>

#include "assets/art.h"
#include "assets/draw.h"
#include "assets/notes.h"

static bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

int main(int argc, char **argv) {
    if (argc != 3 || !*argv[1] || !*argv[2])
        fail("say what to draw and where: make preview ART=hero.png SHOT=out.png");
    if (same_file(argv[1], argv[2]))
        fail("%s: the preview would replace the art itself; give SHOT another name", argv[2]);
    Art art = art_of_file(argv[1]);
    const ArtMap *map = art.maps.items;
    Image image = map ? draw_map(&art.assets, &map->map, map->map.width, map->map.height)
                      : draw_art_sheet(&art.assets, art.sheets.items, 0);
    fputs((char *)notes_take().data, stderr);
    picture_write(argv[2], image.pixels, image.width, image.height);
    return 0;
}

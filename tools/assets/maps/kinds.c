// Numbers the Tiled classes of all of a folder's maps.
#include "assets/maps/kinds.h"

#include <stdlib.h>
#include <string.h>

#include "assets/names.h"

static void note(Kinds *kinds, const TiledMap *map, const char *name) {
    if (!name || !*name || kinds_number(kinds, name))
        return;
    if (kinds->names.count == UINT8_MAX)
        fail("%s: with '%.40s' the folder's maps have over %d classes; use fewer", map->path, name,
             UINT8_MAX);
    char *plain = identifier(NULL, name);
    table_add(&kinds->numbers, plain, strlen(plain));
    APPEND(kinds->names, plain);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(Kinds *kinds, size_t start) {
    if (kinds->names.count > start)
        qsort((void *)(kinds->names.items + start), kinds->names.count - start, sizeof(char *),
              by_name);
    table_free(&kinds->numbers);
    EACH (name, kinds->names)
        table_add(&kinds->numbers, *name, strlen(*name));
}

Kinds kinds_collect(const TiledMap *const *maps, size_t count) {
    Kinds kinds = {0};
    for (size_t i = 0; i < count; i++)
        for (int value = 0; maps[i]->grid.cells && value <= UINT8_MAX; value++)
            note(&kinds, maps[i], value ? maps[i]->grid.kinds[value] : KIND_SOLID);
    sort_from(&kinds, 1);

    // A class that no cell has yet gets a constant too, so that code can name it.
    size_t of_cells = kinds.names.count;
    for (size_t i = 0; i < count; i++) {
        EACH (kind, maps[i]->settings->listed_kinds)
            note(&kinds, maps[i], *kind);
        EACH (object, maps[i]->objects)
            note(&kinds, maps[i], object->kind);
        EACH (tileset, maps[i]->tilesets)
            EACH (tile, tileset->elements)
                note(&kinds, maps[i], tiled_class(*tile));
    }
    sort_from(&kinds, of_cells);
    return kinds;
}

int kinds_number(const Kinds *kinds, const char *name) {
    char *plain = identifier(NULL, name);
    int number = table_find(&kinds->numbers, plain, strlen(plain)) + 1;
    free(plain);
    return number;
}

// Reads one object of a Tiled object layer.
#include <string.h>

#include "assets/maps/tiled.h"
#include "assets/maps/tiled_json.h"

// Tiled anchors a tile object at its bottom left, unless the tileset says otherwise. The tileset's
// offset is stretched with the tile.
static Point corner_of(TiledTile tile, Point size) {
    const char *anchor = xml_text(tile.tileset->element, "objectalignment", "unspecified");
    if (strcmp(anchor, "unspecified") == 0)
        anchor = "bottomleft";
    Point corner = {tile.tileset->offset_x * size.x / tile.box.width,
                    tile.tileset->offset_y * size.y / tile.box.height};
    if (!strstr(anchor, "left"))
        corner.x -= strstr(anchor, "right") ? size.x : size.x / 2;
    if (!strstr(anchor, "top"))
        corner.y -= strstr(anchor, "bottom") ? size.y : size.y / 2;
    return corner;
}

static const TiledTemplate *template_of(const Xml *element, TiledMap *map, Pictures *pictures) {
    const char *path = xml_text(element, "template", "");
    size_t number = table_add(&map->template_paths, path, strlen(path));
    if (number == map->templates.count) {
        const Xml *root = tiled_file(tiled_path(element, "template"), "template");
        TiledTemplate template = {xml_child(root, "object"), tiled_tilesets(root, pictures)};
        APPEND(map->templates, template);
    }
    return &map->templates.items[number];
}

// A template numbers its tiles by its own list of tilesets.
static int number_in_map(const TiledMap *map, TiledTile tile) {
    EACH (tileset, map->tilesets)
        if (tileset == tile.tileset || (tileset->source && tile.tileset->source &&
                                        strcmp(tileset->source, tile.tileset->source) == 0))
            return (int)(tileset->first + tile.id - 1);
    return (int)tile.id;
}

TiledObject tiled_object(Xml *element, TiledMap *map, Pictures *pictures) {
    const TiledTilesets *tilesets = &map->tilesets;
    if (xml_text(element, "template", NULL)) {
        const TiledTemplate *template = template_of(element, map, pictures);
        if (!xml_text(element, "gid", NULL))
            tilesets = &template->tilesets;
        element->defaults = template->object;
    }
    uint32_t cell = xml_whole(element, "gid", 0, UINT32_MAX);
    TiledTile tile = tiled_tile(tilesets, cell);
    if (cell && !tile.tileset)
        xml_fail(element, "the object shows tile %u, which is in no tileset; replace its tile",
                 tiled_number(cell));
    Point size = {xml_real(element, "width", 0), xml_real(element, "height", 0)};
    size = (Point){size.x ? size.x : tile.box.width, size.y ? size.y : tile.box.height};
    TiledObject object = {.element = element,
                          .kind = tiled_class(*tiled_class(element) ? element : tile.element),
                          .outline =
                              outline_of(element, cell ? corner_of(tile, size) : (Point){0}, size),
                          .tile = cell ? number_in_map(map, tile) : -1,
                          .flips = tile.flips};
    properties_add_defaults(&object.properties, map->project, object.kind);
    properties_add(&object.properties, map->project, tile.element);
    properties_add(&object.properties, map->project, element->defaults);
    properties_add(&object.properties, map->project, element);
    return object;
}

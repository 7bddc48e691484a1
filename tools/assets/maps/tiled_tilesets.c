// The tilesets of a Tiled map or template.
#include "assets/maps/tiled_tilesets.h"

#include "assets/maps/tiled_json.h"
#include "assets/names.h"

#define CELL_FLIP_X 0x80000000u
#define CELL_FLIP_Y 0x40000000u
#define CELL_FLIP_DIAGONAL 0x20000000u
#define CELL_NUMBER 0x0fffffffu // the fourth flag turns hexagons, and means nothing here
enum { MOST_TILESETS = 256 };

const char *tiled_class(const Xml *element) {
    return xml_text(element, "class", xml_text(element, "type", ""));
}

void tiled_lost(const Xml *element, const char *attribute) {
    xml_fail(element, "there is no file %s; open this one in Tiled and locate it",
             path_beside(element->path, xml_text(element, attribute, "")));
}

const char *tiled_path(const Xml *element, const char *attribute) {
    const char *path = path_beside(element->path, xml_text(element, attribute, ""));
    if (!is_file(path))
        tiled_lost(element, attribute);
    return path;
}

static bool is_there(const Xml *element) {
    return is_file(path_beside(element->path, xml_text(element, "source", "")));
}

Picture *tiled_picture(const Xml *image, Pictures *pictures) {
    if (!xml_text(image, "source", NULL))
        xml_fail(image, "the image is embedded; in Tiled, set its Source to a PNG file");
    return is_there(image)
               ? pictures_for_map(pictures, tiled_path(image, "source"), xml_colour(image, "trans"))
               : NULL;
}

void tiled_require_picture(TiledTile tile) {
    const Xml *own = xml_child(tile.element, "image");
    if (!tile.image)
        tiled_lost(own ? own : xml_child(tile.tileset->element, "image"), "source");
}

// The tiles are numbered by the columns that the map was made with, even if the picture has grown
// since. LDtk also counts a last column or row that is only partly there.
static void read_grid(TiledTileset *tileset, const Xml *image, Pictures *pictures) {
    const Xml *element = tileset->element;
    tileset->width = (int)xml_whole(element, "tilewidth", 1, IMAGE_MOST_SIDE);
    tileset->height = (int)xml_whole(element, "tileheight", 1, IMAGE_MOST_SIDE);
    Picture *picture = tiled_picture(image, pictures);
    if (!picture) {
        tileset->count = CELL_NUMBER;
        return;
    }
    int margin = picture->margin = (int)xml_whole(element, "margin", 0, IMAGE_MOST_SIDE);
    int spacing = picture->spacing = (int)xml_whole(element, "spacing", 0, IMAGE_MOST_SIDE);
    picture->tile_width = tileset->width;
    picture->columns = (int)xml_whole(element, "columns", 0, IMAGE_MOST_SIDE);
    int columns = picture_columns(picture, tileset->width);
    if (columns > picture_tiles_along(picture, picture->image.width, tileset->width) + 1)
        xml_fail(element,
                 "the tileset has %d columns, and its picture is now narrower; open the map "
                 "in Tiled, let it adjust the tiles, and save it",
                 columns);
    int rows = picture_tiles_along(picture, picture->image.height, tileset->height);
    rows += xml_whole(element, "tilecount", 0, CELL_NUMBER) > (long)rows * columns &&
            margin + rows * (tileset->height + spacing) < picture->image.height;
    int width = margin + columns * (tileset->width + spacing) - spacing;
    int height = margin + rows * (tileset->height + spacing) - spacing;
    if ((long)MAX(width, picture->image.width) * MAX(height, picture->image.height) >
        2L * IMAGE_MOST_PIXELS)
        xml_fail(element, "the tiles reach far beyond their picture; correct their size in Tiled");
    picture->image = image_padded(&picture->image, width, height);
    tileset->picture = *picture;
    tileset->count = columns * rows;
}

static void read_tile(TiledTileset *tileset, const Xml *tile, Pictures *pictures) {
    uint32_t id = xml_whole(tile, "id", 0, CELL_NUMBER);
    if (table_add(&tileset->ids, &id, sizeof id) != (int)tileset->elements.count)
        xml_fail(tile, "tile %u is described twice; save the tileset again from Tiled", id);
    const Xml *image = xml_child(tile, "image");
    const Picture *picture = image ? tiled_picture(image, pictures) : NULL;
    APPEND(tileset->elements, tile);
    APPEND(tileset->images, picture ? &picture->image : NULL);
}

static TiledTileset read_tileset(const Xml *reference, Pictures *pictures) {
    TiledTileset tileset = {reference, .first = xml_whole(reference, "firstgid", 1, CELL_NUMBER)};
    if (xml_text(reference, "source", NULL) && !is_there(reference)) {
        tileset.lost = reference;
    } else if (xml_text(reference, "source", NULL)) {
        tileset.element = tiled_file(tiled_path(reference, "source"), "tileset");
        tileset.source = whole_path(tileset.element->path);
    }
    const Xml *element = tileset.element;
    tileset.offset_x = xml_pixels(xml_child(element, "tileoffset"), "x", TILED_FARTHEST);
    tileset.offset_y = xml_pixels(xml_child(element, "tileoffset"), "y", TILED_FARTHEST);
    for (const Xml *child = element->first; child; child = child->next) {
        if (xml_is(child, "image"))
            read_grid(&tileset, child, pictures);
        else if (xml_is(child, "tile"))
            read_tile(&tileset, child, pictures);
    }
    return tileset;
}

TiledTilesets tiled_tilesets(const Xml *map, Pictures *pictures) {
    TiledTilesets tilesets = {0};
    for (const Xml *child = map->first; child; child = child->next) {
        if (!xml_is(child, "tileset"))
            continue;
        if (tilesets.count == MOST_TILESETS)
            xml_fail(child, "a map can have at most %d tilesets", MOST_TILESETS);
        TiledTileset tileset = read_tileset(child, pictures);
        APPEND(tilesets, tileset);
    }
    return tilesets;
}

uint32_t tiled_number(uint32_t cell) {
    return cell & CELL_NUMBER;
}

// A tile with an image of its own may use just a part of it.
static Box own_box(const Xml *tile, const Image *image) {
    if (!xml_text(tile, "width", NULL))
        return image_box(image);
    int x = (int)xml_whole(tile, "x", 0, image->width - 1);
    int y = (int)xml_whole(tile, "y", 0, image->height - 1);
    return (Box){x, y, (int)xml_whole(tile, "width", 1, image->width - x),
                 (int)xml_whole(tile, "height", 1, image->height - y)};
}

TiledTile tiled_tile(const TiledTilesets *tilesets, uint32_t cell) {
    const TiledTileset *tileset = NULL;
    EACH (other, *tilesets)
        if (other->first <= tiled_number(cell) && (!tileset || other->first > tileset->first))
            tileset = other;
    if (!tileset)
        return (TiledTile){0};
    if (tileset->lost)
        tiled_lost(tileset->lost, "source");

    uint32_t id = tiled_number(cell) - tileset->first;
    int described = table_find(&tileset->ids, &id, sizeof id);
    TiledTile tile = {.tileset = tileset,
                      .element = described < 0 ? NULL : tileset->elements.items[described],
                      .id = id,
                      .image = described < 0 ? NULL : tileset->images.items[described],
                      .flips = (cell & CELL_FLIP_X ? MIRROR_X : 0) |
                               (cell & CELL_FLIP_Y ? MIRROR_Y : 0) |
                               (cell & CELL_FLIP_DIAGONAL ? MIRROR_DIAGONAL : 0)};
    if (tile.image) {
        tile.box = own_box(tile.element, tile.image);
    } else if (xml_child(tile.element, "image") ||
               ((int)id < tileset->count && !tileset->picture.image.pixels)) {
        tile.box = (Box){0, 0, MAX(1, tileset->width), MAX(1, tileset->height)};
    } else if ((int)id < tileset->count) {
        tile.image = &tileset->picture.image;
        tile.box = picture_tile(&tileset->picture, tileset->width, tileset->height, (int)id);
    } else {
        tile.tileset = NULL;
    }
    return tile;
}

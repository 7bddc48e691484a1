// Reads a Tiled map, painting its layers from the bottom up as Tiled does.
#include "assets/tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/notes.h"
#include "assets/tiled_data.h"
#include "assets/tiled_json.h"

enum { MOST_LAYERS = 256, MOST_PAINTED = 1 << 27, CHANNELS = 4, COARSEST_GRID = 64 };

// What a layer takes from the groups round it, with its own settings added.
typedef struct {
    int x, y;
    double parallax_x, parallax_y;
    double tint[CHANNELS]; // red, green, blue and opacity
    bool hidden, collision, has_blend_mode;
} Style;

typedef struct {
    TiledMap map;
    Pictures *pictures;
    const char *order; // in which tiles that overlap are drawn
    int target;        // the console's layer that is being painted
    Style first;       // of what was first painted on it
    Box cells;         // that the map is made of
    bool is_infinite;
    Collision collision;
    int layers;
    long painted;
} Reader;

// Whether its name or class is one of the words in a list, which has a space on each side of each.
static bool is_called(const Xml *layer, const char *words) {
    return strstr(words, format(" %s ", identifier(NULL, xml_text(layer, "name", "")))) ||
           strstr(words, format(" %s ", identifier(NULL, tiled_class(layer))));
}

static bool is_layer(const Xml *element) {
    return xml_is(element, "layer") || xml_is(element, "imagelayer") ||
           xml_is(element, "objectgroup") || xml_is(element, "group");
}

static void add_tint(Style *style, const Xml *layer) {
    long rgb = xml_colour(layer, "tintcolor");
    const char *text = xml_text(layer, "tintcolor", "");
    long alpha = strlen(text) == strlen("#AARRGGBB") ? strtol(format("%.2s", text + 1), NULL, 16)
                                                     : UINT8_MAX;
    uint32_t tint = (uint32_t)rgb << 8 | (alpha & UINT8_MAX);
    for (int i = 0; i < CHANNELS; i++)
        style->tint[i] *= (double)(tint >> 8 * (CHANNELS - 1 - i) & UINT8_MAX) / UINT8_MAX;
    style->tint[CHANNELS - 1] *= fmin(fmax(xml_real(layer, "opacity", 1), 0), 1);
}

static Style add_style(Style style, const Xml *layer) {
    // Before Tiled 0.15, an image layer had x and y.
    bool is_old = xml_is(layer, "imagelayer") && !xml_text(layer, "offsetx", NULL) &&
                  !xml_text(layer, "offsety", NULL);
    style.x += xml_pixels(layer, is_old ? "x" : "offsetx", TILED_FARTHEST);
    style.y += xml_pixels(layer, is_old ? "y" : "offsety", TILED_FARTHEST);
    style.parallax_x *= xml_real(layer, "parallaxx", 1);
    style.parallax_y *= xml_real(layer, "parallaxy", 1);
    style.hidden |= xml_real(layer, "visible", 1) == 0;
    style.collision |= is_called(layer, " collision collisions collider colliders collision_layer "
                                        "collisionlayer collision_map collisionmap ");
    style.has_blend_mode |= !text_is(xml_text(layer, "mode", "normal"), "normal");
    add_tint(&style, layer);
    return style;
}

static void count_painted(Reader *reader, const Xml *layer, Box box) {
    reader->painted += (long)box.width * box.height;
    if (reader->painted > MOST_PAINTED)
        xml_fail(layer, "the layers draw over %d pixels in all; merge or hide some", MOST_PAINTED);
}

static void paint(Reader *reader, const Xml *layer, Style style, int x, int y, TiledTile tile) {
    const TiledMap *map = &reader->map;
    Image *canvas = &reader->map.layers[reader->target];
    if (style.has_blend_mode)
        xml_fail(layer, "for layer '%.40s' and its groups, set Blend Mode to Normal",
                 xml_text(layer, "name", ""));
    if (!canvas->pixels) {
        *canvas = image_canvas(map->path, map->width, map->height);
        reader->first = style;
    }
    if (style.parallax_x != reader->first.parallax_x ||
        style.parallax_y != reader->first.parallax_y)
        xml_fail(layer,
                 "layer '%.40s' scrolls with the one below; give both one Parallax Factor, or "
                 "start the console's other layer here by naming it 'front'",
                 xml_text(layer, "name", ""));
    count_painted(reader, layer, tile.box);
    uint32_t tint = 0;
    for (int i = 0; i < CHANNELS; i++)
        tint = tint << 8 | lround(style.tint[i] * UINT8_MAX);
    image_paint(canvas, x, y, tile.image, tile.box, tile.flips, tint);
}

static TiledTile first_frame(const Reader *reader, const Xml *layer, TiledTile tile) {
    const Xml *frame = xml_child(xml_child(tile.element, "animation"), "frame");
    if (!frame)
        return tile;
    note("%s: its animated tiles show their first frames; change the cells from the game",
         reader->map.path);
    uint32_t id = xml_whole(frame, "tileid", 0, INT32_MAX);
    TiledTile shown = tiled_tile(&reader->map.tilesets, tiled_number(tile.tileset->first + id));
    if (shown.tileset != tile.tileset)
        xml_fail(layer,
                 "tile %u is animated with tile %u, which its tileset lacks; remove that frame",
                 tile.id, id);
    shown.flips = tile.flips;
    return shown;
}

// A tile of any size stands on the bottom left corner of its cell.
static void paint_tile(Reader *reader, const Xml *layer, Style style, Box cell, TiledTile tile) {
    TiledTile shown = first_frame(reader, layer, tile);
    tiled_require_picture(shown);
    if ((shown.box.width != cell.width || shown.box.height != cell.height) &&
        text_is(xml_text(tile.tileset->element, "tilerendersize", ""), "grid"))
        xml_fail(tile.tileset->element,
                 "the console cannot stretch tiles; set Tile Render Size to Tile Size");
    int height = tile.flips & FLIP_DIAGONAL ? shown.box.width : shown.box.height;
    int x = cell.x + tile.tileset->offset_x;
    int y = cell.y + cell.height - height + tile.tileset->offset_y;
    paint(reader, layer, style, x, y, shown);
    collision_add_shapes(&reader->collision, x, y, tile);
}

static void read_cell(Reader *reader, const Xml *layer, Style style, int column, int row,
                      uint32_t cell) {
    const TiledMap *map = &reader->map;
    TiledTile tile = tiled_tile(&map->tilesets, cell);
    if (!tile.tileset)
        xml_fail(layer, "cell (%d, %d) holds tile %u, which is in no tileset; erase it", column,
                 row, tiled_number(cell));
    Box box = {style.x + (column - reader->cells.x) * map->cell_width,
               style.y + (row - reader->cells.y) * map->cell_height, map->cell_width,
               map->cell_height};
    const char *kind = style.collision
                           ? tiled_class(tile.element)
                           : settings_kind_of_tile(map->settings, (int)tiled_number(cell) - 1);
    if (kind)
        collision_add_cell(&reader->collision, layer, box, kind);
    if (style.collision)
        count_painted(reader, layer, box);
    else
        paint_tile(reader, layer, style, box, tile);
}

// The layer's cells within the map's box, row by row, for free().
static uint32_t *cells_of(const Reader *reader, const Xml *layer) {
    Box all = reader->cells;
    uint32_t *cells = allocate((size_t)all.width * all.height, sizeof(uint32_t));
    TiledChunks chunks = tiled_chunks(layer, reader->is_infinite ? (Box){0} : all);
    EACH (chunk, chunks)
        for (int i = 0; i < chunk->box.width * chunk->box.height; i++)
            if (tiled_number(chunk->cells[i]))
                cells[(chunk->box.y + i / chunk->box.width - all.y) * all.width + chunk->box.x +
                      i % chunk->box.width - all.x] = chunk->cells[i];
    tiled_free_chunks(chunks);
    return cells;
}

static void read_tile_layer(Reader *reader, const Xml *layer, Style style) {
    Box all = reader->cells;
    if (style.collision || reader->map.settings->kinds)
        collision_begin_cells(&reader->collision);
    bool leftward = strstr(reader->order, "left");
    bool upward = strstr(reader->order, "up");
    uint32_t *cells = cells_of(reader, layer);
    for (int i = 0; i < all.width * all.height; i++) {
        int column = leftward ? all.width - 1 - i % all.width : i % all.width;
        int row = upward ? all.height - 1 - i / all.width : i / all.width;
        if (cells[row * all.width + column])
            read_cell(reader, layer, style, all.x + column, all.y + row,
                      cells[row * all.width + column]);
    }
    free(cells);
}

// Where the origin of a layer of pictures or objects is, in the map.
static Point origin_of(const Reader *reader, Style style) {
    return (Point){style.x - (double)reader->cells.x * reader->map.cell_width,
                   style.y - (double)reader->cells.y * reader->map.cell_height};
}

static void read_image_layer(Reader *reader, const Xml *layer, Style style) {
    const Xml *element = xml_child(layer, "image");
    if (!element || (!*xml_text(element, "source", "") && !element->first))
        return;
    const Picture *picture = tiled_picture(element, reader->pictures);
    if (style.hidden || style.collision)
        return;
    if (!picture)
        tiled_lost(element, "source");
    const Image *image = &picture->image;
    int left = (int)origin_of(reader, style).x, right = left + 1;
    int top = (int)origin_of(reader, style).y, bottom = top + 1;
    if (xml_whole(layer, "repeatx", 0, 1)) {
        left = left % image->width - image->width;
        right = reader->map.width;
    }
    if (xml_whole(layer, "repeaty", 0, 1)) {
        top = top % image->height - image->height;
        bottom = reader->map.height;
    }
    for (int y = top; y < bottom; y += image->height)
        for (int x = left; x < right; x += image->width)
            paint(reader, layer, style, x, y, (TiledTile){.image = image, .box = image_box(image)});
}

static void read_objects(Reader *reader, const Xml *layer, Style style) {
    for (Xml *element = layer->first; element; element = element->next) {
        if (!xml_is(element, "object"))
            continue;
        TiledObject object = tiled_object(element, &reader->map, reader->pictures);
        object.offset = origin_of(reader, style);
        APPEND(reader->map.objects, object);
    }
}

static void read_layers(Reader *reader, const Xml *group, Style outer) {
    for (const Xml *layer = group->first; layer; layer = layer->next) {
        if (!is_layer(layer))
            continue;
        if (is_called(layer, " front "))
            reader->target = LAYER_FRONT;
        Style style = add_style(outer, layer);
        if (xml_is(layer, "group"))
            read_layers(reader, layer, style);
        else if (xml_is(layer, "objectgroup"))
            read_objects(reader, layer, style);
        else if (xml_is(layer, "imagelayer"))
            read_image_layer(reader, layer, style);
        else if (style.collision || !style.hidden)
            read_tile_layer(reader, layer, style);
    }
}

static void take_in(Box *box, int x, int y) {
    int right = box->width ? MAX(box->x + box->width, x + 1) : x + 1;
    int bottom = box->width ? MAX(box->y + box->height, y + 1) : y + 1;
    box->x = box->width ? MIN(box->x, x) : x;
    box->y = box->width ? MIN(box->y, y) : y;
    *box = (Box){box->x, box->y, right - box->x, bottom - box->y};
}

// Counts the layers. An infinite map is cropped to its tiles, as Tiled does when it is made finite.
static void survey(Reader *reader, const Xml *group) {
    for (const Xml *layer = group->first; layer; layer = layer->next) {
        if (is_layer(layer) && ++reader->layers > MOST_LAYERS)
            xml_fail(layer, "a map can have at most %d layers; merge some", MOST_LAYERS);
        if (xml_is(layer, "group"))
            survey(reader, layer);
        if (!xml_is(layer, "layer") || !reader->is_infinite)
            continue;
        TiledChunks chunks = tiled_chunks(layer, (Box){0});
        EACH (chunk, chunks)
            for (int i = 0; i < chunk->box.width * chunk->box.height; i++)
                if (tiled_number(chunk->cells[i]))
                    take_in(&reader->cells, chunk->box.x + i % chunk->box.width,
                            chunk->box.y + i / chunk->box.width);
        tiled_free_chunks(chunks);
    }
}

static void read_shape(Reader *reader, const Xml *root) {
    TiledMap *map = &reader->map;
    const char *orientation = xml_text(root, "orientation", "orthogonal");
    if (!text_is(orientation, "orthogonal"))
        xml_fail(root, "the map is %.40s; in Map Properties, set Orientation to Orthogonal",
                 orientation);
    map->cell_width = (int)xml_whole(root, "tilewidth", 4, MAP_MOST_HEIGHT / 2);
    map->cell_height = (int)xml_whole(root, "tileheight", 4, MAP_MOST_HEIGHT / 2);
    reader->is_infinite = xml_whole(root, "infinite", 0, 1);
    survey(reader, root);
    Box *cells = &reader->cells;
    if (!cells->width)
        *cells = (Box){0, 0, (int)xml_whole(root, "width", 1, INT32_MAX),
                       (int)xml_whole(root, "height", 1, INT32_MAX)};
    int columns = MAP_MOST_WIDTH / map->cell_width, rows = MAP_MOST_HEIGHT / map->cell_height;
    if (cells->width > columns || cells->height > rows)
        xml_fail(root, "the map is %d x %d cells; use Resize Map to bring it within %d x %d",
                 cells->width, cells->height, columns, rows);
    reader->collision.width = map->width = cells->width * map->cell_width;
    reader->collision.height = map->height = cells->height * map->cell_height;
}

TiledMap tiled_read(const char *path, Pictures *pictures) {
    const Xml *root = tiled_file(path, "map");
    long backdrop = MAX(xml_colour(root, "backgroundcolor"), 0);
    Reader reader = {{path, .backdrop = pixel_from_rgb(backdrop),
                      .settings = settings_for(&pictures->settings, path),
                      .project = properties_project(path)},
                     pictures,
                     .order = xml_text(root, "renderorder", "")};
    TiledMap *map = &reader.map;
    read_shape(&reader, root);
    map->tilesets = tiled_tilesets(root, pictures);
    properties_add_defaults(&map->properties, map->project, tiled_class(root));
    properties_add(&map->properties, map->project, root);
    read_layers(&reader, root, (Style){.parallax_x = 1, .parallax_y = 1, .tint = {1, 1, 1, 1}});
    image_back(&map->layers[LAYER_BACK], backdrop);

    int sides = map->cell_width | map->cell_height | COARSEST_GRID;
    int given = map->settings->grid;
    map->grid = collision_grid(&reader.collision, given ? given : sides & -sides, !given);
    return *map;
}

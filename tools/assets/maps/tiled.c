// Reads a Tiled map, painting its layers from the bottom up as Tiled does.
#include "assets/maps/tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/maps/tiled_data.h"
#include "assets/maps/tiled_json.h"
#include "assets/names.h"

enum { MOST_LAYERS = 256, MOST_CELLS = 1 << 22, MOST_READ = 1 << 26, LARGEST_CELL = 1024 };
enum { CHANNELS = 4, MOST_FRAMES = 1024, LONGEST_FRAME_MS = 1000000 };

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
    long backdrop; // as 0xRRGGBB
    Collage collages[LAYERS];
    Collision collision;
    int layers;
    long cells_read;
} Reader;

// What a cell of a layer pastes, or -1.
typedef struct {
    int picture, kind, shapes;
} Stamps;

// Whether its name or class is one of the words in a list.
static bool is_called(const Xml *layer, const char *words) {
    return text_is_among(identifier(NULL, xml_text(layer, "name", "")), words) ||
           text_is_among(identifier(NULL, tiled_class(layer)), words);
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
    style.collision |= is_called(layer, "collision collisions collider colliders collision_layer "
                                        "collisionlayer collision_map collisionmap");
    style.has_blend_mode |= !text_is(xml_text(layer, "mode", "normal"), "normal");
    add_tint(&style, layer);
    return style;
}

static uint32_t tint_of(Style style) {
    uint32_t tint = 0;
    for (int i = 0; i < CHANNELS; i++)
        tint = tint << 8 | lround(style.tint[i] * UINT8_MAX);
    return tint;
}

// That of the console's layer, for one of Tiled's that draws something.
static Collage *collage_for(Reader *reader, const Xml *layer, Style style) {
    const TiledMap *map = &reader->map;
    Collage *collage = &reader->collages[reader->target];
    if (style.has_blend_mode)
        xml_fail(layer, "for layer '%.40s' and its groups, set Blend Mode to Normal",
                 xml_text(layer, "name", ""));
    if (!collage->cells) {
        *collage = collage_blank(map->path, map->width, map->height, map->tile);
        reader->first = style;
    }
    if (style.parallax_x != reader->first.parallax_x ||
        style.parallax_y != reader->first.parallax_y)
        xml_fail(layer,
                 "layer '%.40s' scrolls with the one below; give both one Parallax Factor, or "
                 "start the console's other layer here by naming it 'front'",
                 xml_text(layer, "name", ""));
    return collage;
}

// A tile of any size stands on the bottom left corner of its cell.
static Scrap scrap_of(const TiledMap *map, Style style, TiledTile tile, int flips) {
    tiled_require_picture(tile);
    if ((tile.box.width != map->cell_width || tile.box.height != map->cell_height) &&
        text_is(xml_text(tile.tileset->element, "tilerendersize", ""), "grid"))
        xml_fail(tile.tileset->element,
                 "the console cannot stretch tiles; set Tile Render Size to Tile Size");
    int height = flips & MIRROR_DIAGONAL ? tile.box.width : tile.box.height;
    return (Scrap){tile.image,
                   tile.box,
                   tile.tileset->offset_x,
                   map->cell_height - height + tile.tileset->offset_y,
                   flips,
                   .tint = tint_of(style)};
}

// Returns how many frames the tile has. As in Tiled, one that lasts no time stops the animation.
static size_t frames_of(const TiledMap *map, Style style, TiledTile tile, Scrap *frames) {
    const Xml *animation = xml_child(tile.element, "animation");
    size_t count = 0;
    for (const Xml *frame = animation ? animation->first : NULL; frame; frame = frame->next) {
        if (count == MOST_FRAMES)
            xml_fail(frame, "a tile can have %d frames; remove some", MOST_FRAMES);
        uint32_t id = xml_whole(frame, "tileid", 0, INT32_MAX);
        TiledTile shown = tiled_tile(&map->tilesets, tiled_number(tile.tileset->first + id));
        if (shown.tileset != tile.tileset)
            xml_fail(frame,
                     "tile %u is animated with tile %u, which its tileset lacks; remove that frame",
                     tile.id, id);
        int ms = (int)xml_whole(frame, "duration", 0, LONGEST_FRAME_MS);
        count = ms ? count : 0;
        frames[count] = scrap_of(map, style, shown, tile.flips);
        frames[count++].ticks = ticks_of(ms);
        if (!ms || map->settings->whole)
            break;
    }
    if (!count)
        frames[count++] = scrap_of(map, style, tile, tile.flips);
    return count;
}

static Stamps stamps_of(Reader *reader, const Xml *layer, Style style, TiledTile tile,
                        uint32_t cell) {
    static Scrap frames[MOST_FRAMES];
    const TiledMap *map = &reader->map;
    Stamps stamps = {-1, -1, -1};
    const char *kind = style.collision
                           ? tiled_class(tile.element)
                           : settings_kind_of_tile(map->settings, (int)tiled_number(cell) - 1);
    if (kind)
        stamps.kind = collision_cell(&reader->collision, layer,
                                     (Box){0, 0, map->cell_width, map->cell_height}, kind);
    if (!style.collision) {
        size_t count = frames_of(map, style, tile, frames);
        stamps.picture = collage_stamp(collage_for(reader, layer, style), frames, count);
        stamps.shapes = collision_shapes(&reader->collision, frames->x, frames->y, tile);
    }
    return stamps;
}

static void paste_cell(Reader *reader, Style style, int column, int row, Stamps stamps) {
    int x = style.x + column * reader->map.cell_width, y = style.y + row * reader->map.cell_height;
    if (stamps.picture >= 0)
        collage_paste(&reader->collages[reader->target], stamps.picture, x, y);
    if (stamps.kind >= 0)
        collage_paste(&reader->collision.cells, stamps.kind, x, y);
    if (stamps.shapes >= 0)
        collage_paste(&reader->collision.shapes, stamps.shapes, x, y);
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
    if ((reader->cells_read += (long)all.width * all.height) > MOST_READ)
        xml_fail(layer, "the layers have over %d cells in all; merge or hide some", MOST_READ);
    uint32_t *cells = cells_of(reader, layer);
    Table different = {0};
    LIST(Stamps) stamps = {0};
    for (int i = 0; i < all.width * all.height; i++) {
        int column = leftward ? all.width - 1 - i % all.width : i % all.width;
        int row = upward ? all.height - 1 - i / all.width : i / all.width;
        uint32_t cell = cells[row * all.width + column];
        if (!cell)
            continue;
        size_t number = table_add(&different, &cell, sizeof cell);
        if (!stamps.items || number == stamps.count) {
            TiledTile tile = tiled_tile(&reader->map.tilesets, cell);
            if (!tile.tileset)
                xml_fail(layer, "cell (%d, %d) holds tile %u, which is in no tileset; erase it",
                         all.x + column, all.y + row, tiled_number(cell));
            APPEND(stamps, stamps_of(reader, layer, style, tile, cell));
        }
        paste_cell(reader, style, column, row, stamps.items[number]);
    }
    free(cells);
    free(stamps.items);
    table_free(&different);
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
    Collage *collage = collage_for(reader, layer, style);
    Scrap scrap = {image, image_box(image), .tint = tint_of(style)};
    int stamp = collage_stamp(collage, &scrap, 1);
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
            collage_paste(collage, stamp, x, y);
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
        if (is_called(layer, "front"))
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
                    reader->cells =
                        box_union(reader->cells, (Box){chunk->box.x + i % chunk->box.width,
                                                       chunk->box.y + i / chunk->box.width, 1, 1});
        tiled_free_chunks(chunks);
    }
}

static void read_shape(Reader *reader, const Xml *root) {
    TiledMap *map = &reader->map;
    const char *orientation = xml_text(root, "orientation", "orthogonal");
    if (!text_is(orientation, "orthogonal"))
        xml_fail(
            root,
            "the map is %.40s, and only orthogonal ones are read; give it `ignore` in art.txt, "
            "and to show it, use Export As Image and give that `map`",
            orientation);
    map->cell_width = (int)xml_whole(root, "tilewidth", 4, LARGEST_CELL);
    map->cell_height = (int)xml_whole(root, "tileheight", 4, LARGEST_CELL);
    reader->is_infinite = xml_whole(root, "infinite", 0, 1);
    survey(reader, root);
    Box *cells = &reader->cells;
    if (!cells->width)
        *cells = (Box){0, 0, (int)xml_whole(root, "width", 1, INT32_MAX),
                       (int)xml_whole(root, "height", 1, INT32_MAX)};
    int side = MAP_MOST_SIDE / map->settings->zoom;
    int columns = side / map->cell_width, rows = side / map->cell_height;
    if (cells->width > columns || cells->height > rows ||
        (long)cells->width * cells->height > MOST_CELLS)
        xml_fail(
            root,
            "the map is %d x %d cells; use Resize Map to bring it within %d x %d, and %d in all",
            cells->width, cells->height, columns, rows, MOST_CELLS);
    map->width = cells->width * map->cell_width;
    map->height = cells->height * map->cell_height;
    bool is_big = map->cell_width % BIG_TILE == 0 && map->cell_height % BIG_TILE == 0;
    map->tile = map->settings->tile ? map->settings->tile : is_big ? BIG_TILE : SMALL_TILE;
}

static void read_file(Reader *reader) {
    TiledMap *map = &reader->map;
    const Xml *root = tiled_file(map->path, "map");
    reader->backdrop = MAX(xml_colour(root, "backgroundcolor"), 0);
    reader->order = xml_text(root, "renderorder", "");
    map->project = properties_project(map->path);
    read_shape(reader, root);
    reader->collision = collision_start(map->path, map->width, map->height,
                                        map->cell_width | map->cell_height, map->settings->grid);
    map->tilesets = tiled_tilesets(root, reader->pictures);
    properties_add_defaults(&map->properties, map->project, tiled_class(root));
    properties_add(&map->properties, map->project, root);
    read_layers(reader, root, (Style){.parallax_x = 1, .parallax_y = 1, .tint = {1, 1, 1, 1}});
}

static void read_picture(Reader *reader) {
    TiledMap *map = &reader->map;
    const Image *image = &pictures_for_map(reader->pictures, map->path, KEY_UNSAID)->image;
    map->width = image->width;
    map->height = image->height;
    map->tile = map->settings->tile ? map->settings->tile : SMALL_TILE;
    Collage *collage = &reader->collages[LAYER_BACK];
    *collage = collage_blank(map->path, map->width, map->height, map->tile);
    Scrap scrap = {image, image_box(image), .tint = NO_TINT};
    collage_paste(collage, collage_stamp(collage, &scrap, 1), 0, 0);
}

TiledMap tiled_read(const char *path, Pictures *pictures) {
    Reader reader = {{path, .settings = settings_for(&pictures->settings, path)},
                     .pictures = pictures};
    TiledMap *map = &reader.map;
    (is_picture(path) ? read_picture : read_file)(&reader);
    map->backdrop = pixel_from_rgb(reader.backdrop);
    // What is behind the front layer moves, so it cannot be blended in.
    map->layers[LAYER_BACK] = flat_of(&reader.collages[LAYER_BACK], reader.backdrop, map->settings);
    map->layers[LAYER_FRONT] = flat_of(&reader.collages[LAYER_FRONT], -1, map->settings);
    map->grid = collision_grid(&reader.collision);
    return *map;
}

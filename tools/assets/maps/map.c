// Turns a flattened Tiled map into what the console shows and a game reads.
#include "assets/maps/map.h"

#include <math.h>
#include <stdlib.h>

#include "assets/names.h"

enum { MOST_SHIFT = 3, CELL_BYTES = 2, TURN = 360 };

// Lays out one axis. A map that is smaller than the screen is padded, so that it shows only once.
// If the hardware cannot hold it whole, it is streamed.
static MapSpan make_span(ArtMap *map, int pixels, int screen, int least, bool repeats) {
    const char *way = least == LEAST_COLUMNS ? "wide" : "high";
    MapSpan span = {.own = DIVIDE_UP(pixels, map->tile), .repeats = repeats};
    if (repeats && pixels % map->tile)
        fail("%s: the map is %d pixels %s; to repeat, it must be whole tiles of %d, so use Resize "
             "Map",
             map->tiled.path, pixels, way, map->tile);
    if (span.own > least << MOST_SHIFT || (repeats && span.own & (span.own - 1))) {
        if (map->tiled.settings->whole)
            fail(
                "%s: the map is %d tiles of %d pixels %s; with `whole` it can be %d, and to repeat "
                "a power of two, so use Resize Map",
                map->tiled.path, span.own, map->tile, way, least << MOST_SHIFT);
        map->is_streamed = true;
    }
    int needed = repeats ? span.own : MAX(span.own, DIVIDE_UP(screen, map->tile * map->zoom));
    while (least << span.shift < needed)
        span.shift++;
    span.stored = least << span.shift;
    return span;
}

ArtMap map_load(Pictures *pictures, const char *path) {
    const Settings *settings = settings_for(&pictures->settings, path);
    ArtMap map = {settings->name, whole_path(path), tiled_read(path, pictures),
                  .zoom = settings->zoom};
    map.tile = map.tiled.tile;
    map.is_streamed = settings->stream || flat_is_animated(&map.tiled.layers[LAYER_BACK]) ||
                      flat_is_animated(&map.tiled.layers[LAYER_FRONT]);
    map.across = make_span(&map, map.tiled.width, VIDEO_WIDTH, LEAST_COLUMNS, settings->repeat_x);
    map.down = make_span(&map, map.tiled.height, VIDEO_HEIGHT, LEAST_ROWS, settings->repeat_y);
    // Rows below a map that fills the screen never show, unless an effect turns or shifts it.
    if (!settings->whole && !map.down.repeats && map.down.own * map.tile * map.zoom >= VIDEO_HEIGHT)
        map.down.stored = map.down.own;
    return map;
}

static void wish_tile(Palettes *palettes, const Image *image, Box box) {
    ColourSet set;
    bool quarters_fit =
        box.width == BIG_TILE && image->width == BIG_TILE && !colours_in(image, box, &set);
    for (int i = 0; quarters_fit && i < 4; i++)
        quarters_fit = colours_in(image,
                                  (Box){box.x + i % 2 * PATTERN_SIDE, box.y + i / 2 * PATTERN_SIDE,
                                        PATTERN_SIDE, PATTERN_SIDE},
                                  &set);
    set = colours_of(image, box, "tile", quarters_fit ? "`tile 8` or " REDUCE : REDUCE);
    palettes_wish(palettes, &set, image, box);
}

void map_wish(const ArtMap *map, Palettes *palettes) {
    for (int i = 0; i < LAYERS; i++)
        EACH (step, map->tiled.layers[i].steps)
            wish_tile(palettes, &step->image, image_box(&step->image));
}

uint32_t map_shape(const ArtMap *map) {
    return VIDEO_LAYER_ENABLE | TO_FIELD(VIDEO_LAYER_BIG, map->tile == BIG_TILE) |
           TO_FIELD(VIDEO_LAYER_ZOOM, map->zoom - 1);
}

static uint16_t cell_at(const ArtMap *map, const Flat *flat, const uint16_t *tiles, int column,
                        int row) {
    column = map->across.repeats ? column % map->across.own : column;
    row = map->down.repeats ? row % map->down.own : row;
    if (column >= map->across.own || row >= map->down.own)
        return map->map.empty;
    return tiles[flat->cells[row * flat->columns + column]];
}

static bool add_layer(ArtMap *map, int layer, Patterns *patterns) {
    const Flat *flat = &map->tiled.layers[layer];
    uint16_t *tiles = allocate(flat->steps.count, sizeof(uint16_t));
    bool in_bank = true;
    for (size_t i = 0; in_bank && i < flat->steps.count; i++) {
        const Image *image = &flat->steps.items[i].image;
        Placed placed = patterns_add_tile(patterns, image, image_box(image));
        tiles[i] = (uint16_t)look_of(placed);
        in_bank = placed.address / BANK_BYTES == map->bank;
    }
    map->cells[layer].size = 0;
    for (int row = 0; in_bank && row < map->down.stored; row++)
        for (int column = 0; column < map->across.stored; column++)
            bytes_add_number(&map->cells[layer], cell_at(map, flat, tiles, column, row),
                             CELL_BYTES);
    free(tiles);
    return in_bank;
}

bool map_add_tiles(ArtMap *map, Patterns *patterns) {
    Image blank = image_blank(map->tiled.path, map->tile, map->tile);
    Placed empty = patterns_add_tile(patterns, &blank, image_box(&blank));
    free(blank.pixels);
    map->map.empty = (uint16_t)look_of(empty);
    map->bank = empty.address / BANK_BYTES;
    for (int i = 0; i < LAYERS; i++)
        if (map->tiled.layers[i].cells && !add_layer(map, i, patterns))
            return false;
    return true;
}

size_t grid_bytes(const Grid *grid) {
    return DIVIDE_UP((size_t)grid->columns * grid->rows * grid->bits, 8);
}

static int kind_of_cell(const Kinds *kinds, const char *name) {
    return name ? kinds_number(kinds, *name ? name : KIND_SOLID) : 0;
}

static Grid make_grid(const ArtMap *map, const Kinds *kinds) {
    const CollisionGrid *tiled = &map->tiled.grid;
    Grid grid = {.columns = tiled->columns,
                 .rows = tiled->rows,
                 .cell_shift = __builtin_ctz(tiled->size * map->zoom),
                 .bits = map->tiled.settings->packed ? 8 : 1};
    int count = tiled->columns * tiled->rows, numbers[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++)
        for (numbers[i] = kind_of_cell(kinds, tiled->kinds[i]);
             grid.bits < 8 && numbers[i] >> grid.bits;)
            grid.bits *= 2;
    uint8_t *cells = allocate(grid_bytes(&grid), 1);
    for (int i = 0; i < count; i++)
        cells[i * grid.bits / 8] |= numbers[tiled->cells[i]] << i * grid.bits % 8;
    grid.cells = cells;
    return grid;
}

static int16_t on_screen(const ArtMap *map, const TiledObject *object, double pixels) {
    double rounded = floor(pixels * map->zoom + 0.5);
    if (!(rounded >= INT16_MIN && rounded <= INT16_MAX))
        xml_fail(object->element, "the object reaches %g pixels, beyond %d; move or shrink it",
                 rounded, INT16_MAX);
    return (int16_t)rounded;
}

static void make_objects(ArtMap *map, const Kinds *kinds) {
    size_t count = map->tiled.objects.count;
    if (count > UINT16_MAX)
        fail("%s: it has %zu objects; a map can have %d", map->tiled.path, count, UINT16_MAX);
    MapObject *made = allocate(count, sizeof(MapObject));
    map->map.objects = made;
    map->map.object_count = count;
    EACH (object, map->tiled.objects) {
        Point least = object->outline.least, most = object->outline.most;
        long id = xml_whole(object->element, "id", 0, INT32_MAX);
        if (id && table_add(&map->ids, &id, sizeof id) == (int)map->with_id.count)
            APPEND(map->with_id, (int)(made - map->map.objects));
        *made++ = (MapObject){on_screen(map, object, object->offset.x + least.x),
                              on_screen(map, object, object->offset.y + least.y),
                              on_screen(map, object, most.x - least.x),
                              on_screen(map, object, most.y - least.y),
                              kinds_number(kinds, object->kind)};
    }
}

int map_object_with_id(const ArtMap *map, long id) {
    int number = table_find(&map->ids, &id, sizeof id);
    return number < 0 ? -1 : map->with_id.items[number];
}

// As a program would spell it.
static const char *name_of(const Xml *element) {
    return text_plain_spaces(composed(xml_text(element, "name", "")));
}

MapDetails map_details(const ArtMap *map, const TiledObject *object) {
    const Outline *outline = &object->outline;
    MapDetails details = {.name = name_of(object->element),
                          .layer = name_of(object->element->parent),
                          .tile = object->tile,
                          .angle = (int16_t)(lround(fmod(outline->angle, TURN) + TURN) % TURN),
                          .shape = outline->shape,
                          .flip_x = object->flips & MIRROR_X,
                          .flip_y = object->flips & MIRROR_Y};
    if (outline->shape != MAP_POLYGON && outline->shape != MAP_POLYLINE && !details.angle)
        return details;
    MapPoint *points = allocate(outline->points.count, sizeof(MapPoint));
    details.points = points;
    EACH (point, outline->points)
        points[details.point_count++] =
            (MapPoint){on_screen(map, object, object->offset.x + point->x),
                       on_screen(map, object, object->offset.y + point->y)};
    return details;
}

void map_compile(ArtMap *map, const Kinds *kinds) {
    const TiledMap *tiled = &map->tiled;
    map->map = (Map){.width = tiled->width * map->zoom,
                     .height = tiled->height * map->zoom,
                     .backdrop = tiled->backdrop};
    if (tiled->grid.cells)
        map->map.grid = make_grid(map, kinds);
    make_objects(map, kinds);
}

size_t map_place(ArtMap *map, size_t address) {
    map->room_bytes = 0;
    map->map.is_whole = map->tiled.settings->whole;
    bool clips = map->map.is_whole && !map->across.repeats && !map->down.repeats;
    for (int i = 0; i < LAYERS; i++)
        if (map->tiled.layers[i].cells) {
            address = DIVIDE_UP(address, VIDEO_TABLE_UNIT) * VIDEO_TABLE_UNIT;
            map->map.layers[i].shape = map_shape(map) | shape_at(address, map->bank * BANK_BYTES) |
                                       TO_FIELD(VIDEO_LAYER_CLIP, clips) |
                                       TO_FIELD(VIDEO_LAYER_WIDTH, map->across.shift) |
                                       TO_FIELD(VIDEO_LAYER_HEIGHT, map->down.shift);
            address += map->cells[i].size;
            map->room_bytes += map->cells[i].size;
        }
    // Unless it is as high as the hardware's, what lies below such a map is other data.
    map->map.stops = map->map.height >= VIDEO_HEIGHT && !map->down.repeats &&
                     map->tiled.height != map->tile * LEAST_ROWS << map->down.shift;
    return address;
}

static Box tileset_box(const ArtTileset *tileset, int number) {
    return picture_tile(&tileset->picture, tileset->tile, tileset->tile, number);
}

ArtTileset tileset_load(Picture picture, const Settings *settings) {
    const Image *image = &picture.image;
    int tile = settings->tileset;
    int count =
        picture_columns(&picture, tile) * picture_tiles_along(&picture, image->height, tile);
    if (!count || count > UINT16_MAX)
        fail("%s: it holds %d tiles of %d pixels; a tileset has from 1 to %d", image->path, count,
             tile, UINT16_MAX);
    ArtTileset tileset = {settings->name, picture, tile, .tileset.count = count};
    for (int i = 0; i < count; i++)
        image_check_alpha(image, tileset_box(&tileset, i));
    return tileset;
}

void tileset_wish(const ArtTileset *tileset, Palettes *palettes) {
    for (int i = 0; i < tileset->tileset.count; i++)
        wish_tile(palettes, &tileset->picture.image, tileset_box(tileset, i));
}

void tileset_compile(ArtTileset *tileset, Patterns *patterns) {
    uint16_t *tiles = allocate(tileset->tileset.count, sizeof(uint16_t));
    for (int i = 0; i < tileset->tileset.count; i++)
        tiles[i] = (uint16_t)look_of(
            patterns_add_tile(patterns, &tileset->picture.image, tileset_box(tileset, i)));
    free((void *)tileset->tileset.tiles);
    tileset->tileset.tiles = tiles;
}

void map_find_misfits(ArtMap *map, const ArtTileset *tilesets, size_t count) {
    uint8_t *misfits = allocate(MISFITS_BYTES, 1);
    for (const ArtTileset *set = tilesets; set < tilesets + count; set++)
        for (int i = 0; set->tile != map->tile && i < set->tileset.count; i++) {
            unsigned pattern = FROM_FIELD(VIDEO_TILE_PATTERN, set->tileset.tiles[i]);
            misfits[pattern / 8] |= 1 << pattern % 8;
            map->map.misfits = misfits;
        }
    if (!map->map.misfits)
        free(misfits);
}

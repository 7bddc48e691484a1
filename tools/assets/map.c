// Turns a flattened Tiled map into what the console shows and a game reads.
#include "assets/map.h"

#include <math.h>
#include <stdlib.h>

#include "assets/names.h"
#include "hal/reg.h"

enum { LEAST_COLUMNS = 32, LEAST_ROWS = 16, MOST_SHIFT = 3, BIG_TILE = 16, CELL_BYTES = 2 };

// Lays out one axis. A map that is smaller than the screen is padded, so that it shows only once.
static MapSpan make_span(const ArtMap *map, int cells, int screen, int least, bool repeats) {
    const char *way = least == LEAST_COLUMNS ? "wide" : "high";
    int pixels = cells * map->tiled.tile_size;
    MapSpan span = {.own = DIVIDE_UP(pixels, map->tile), .repeats = repeats};
    if (span.own > least << MOST_SHIFT)
        fail("%s: the map is %d tiles of %d pixels %s, and a layer can be %d; use Resize Map",
             map->tiled.path, span.own, map->tile, way, least << MOST_SHIFT);
    if (repeats && (pixels % map->tile || span.own & (span.own - 1)))
        fail("%s: the map is %d pixels %s; to repeat, it must be a power of two tiles of %d, so "
             "use Resize Map",
             map->tiled.path, pixels, way, map->tile);
    int needed = repeats ? span.own : MAX(span.own, DIVIDE_UP(screen, map->tile * map->zoom));
    while (least << span.shift < needed)
        span.shift++;
    span.stored = least << span.shift;
    return span;
}

ArtMap map_load(Pictures *pictures, const char *path) {
    const Settings *settings = settings_for(&pictures->settings, path);
    ArtMap map = {stem_of(path), tiled_read(path, pictures), .zoom = settings->zoom};
    map.tile = settings->tile ? settings->tile : MIN(map.tiled.tile_size, BIG_TILE);
    map.across = make_span(&map, map.tiled.columns, VIDEO_WIDTH, LEAST_COLUMNS, settings->repeat_x);
    map.down = make_span(&map, map.tiled.rows, VIDEO_HEIGHT, LEAST_ROWS, settings->repeat_y);
    // Rows below a map that fills the screen never show, so they need no memory.
    if (!map.down.repeats && map.down.own * map.tile * map.zoom >= VIDEO_HEIGHT)
        map.down.stored = map.down.own;

    // The last 16-pixel tiles of a map of 8-pixel cells may be only half there.
    for (Image *layer = map.tiled.layers; layer < map.tiled.layers + LAYERS; layer++)
        if (layer->width % map.tile || layer->height % map.tile) {
            Image whole = image_blank(path, map.across.own * map.tile, map.down.own * map.tile);
            image_paint(&whole, 0, 0, layer, image_box(layer), 0);
            free(layer->pixels);
            *layer = whole;
        }
    return map;
}

static void wish_tile(Palettes *palettes, const Image *image, Box box) {
    ColourSet set = colours_of(image, box, "tile");
    palettes_wish(palettes, &set, image, box);
}

void map_wish(const ArtMap *map, Palettes *palettes) {
    for (const Image *layer = map->tiled.layers; layer < map->tiled.layers + LAYERS; layer++)
        for (int y = 0; y < layer->height; y += map->tile)
            for (int x = 0; x < layer->width; x += map->tile)
                wish_tile(palettes, layer, (Box){x, y, map->tile, map->tile});
}

static uint16_t cell_at(const ArtMap *map, const Image *layer, Patterns *patterns, int column,
                        int row) {
    column = map->across.repeats ? column % map->across.own : column;
    row = map->down.repeats ? row % map->down.own : row;
    if (column >= map->across.own || row >= map->down.own)
        return map->map.empty;
    Box box = {column * map->tile, row * map->tile, map->tile, map->tile};
    return patterns_add_tile(patterns, layer, box);
}

static MapLayer make_layer(const ArtMap *map, const Image *layer, Patterns *patterns) {
    Bytes cells = {0};
    for (int row = 0; row < map->down.stored; row++)
        for (int column = 0; column < map->across.stored; column++)
            bytes_add_number(&cells, cell_at(map, layer, patterns, column, row), CELL_BYTES);
    MapLayer made = {pack(&cells), VIDEO_LAYER_ENABLE |
                                       TO_FIELD(VIDEO_LAYER_BIG, map->tile == BIG_TILE) |
                                       TO_FIELD(VIDEO_LAYER_ZOOM, map->zoom - 1) |
                                       TO_FIELD(VIDEO_LAYER_WIDTH, map->across.shift) |
                                       TO_FIELD(VIDEO_LAYER_HEIGHT, map->down.shift)};
    free(cells.data);
    return made;
}

size_t grid_bytes(const Grid *grid) {
    return DIVIDE_UP((size_t)grid->columns * grid->rows * grid->bits, 8);
}

static int kind_of_cell(const Kinds *kinds, const char *name) {
    return name ? kinds_number(kinds, *name ? name : KIND_SOLID) : 0;
}

static Grid make_grid(const ArtMap *map, const Kinds *kinds) {
    const TiledMap *tiled = &map->tiled;
    Grid grid = {.columns = tiled->columns,
                 .rows = tiled->rows,
                 .cell_shift = __builtin_ctz(tiled->tile_size * map->zoom),
                 .bits = 1};
    int count = tiled->columns * tiled->rows;
    for (int i = 0; i < count; i++)
        while (kind_of_cell(kinds, tiled->kinds[i]) >> grid.bits)
            grid.bits *= 2;
    uint8_t *cells = allocate(grid_bytes(&grid), 1);
    for (int i = 0; i < count; i++)
        cells[i * grid.bits / 8] |= kind_of_cell(kinds, tiled->kinds[i]) << i * grid.bits % 8;
    grid.cells = cells;
    return grid;
}

static int16_t on_screen(const ArtMap *map, const TiledObject *object, double pixels) {
    double rounded = floor(pixels * map->zoom + 0.5);
    if (rounded < INT16_MIN || rounded > INT16_MAX)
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
    EACH (object, map->tiled.objects)
        *made++ =
            (MapObject){on_screen(map, object, object->x), on_screen(map, object, object->y),
                        on_screen(map, object, object->width),
                        on_screen(map, object, object->height), kinds_number(kinds, object->kind)};
}

void map_compile(ArtMap *map, Patterns *patterns, const Kinds *kinds) {
    const TiledMap *tiled = &map->tiled;
    map->map = (Map){.width = tiled->columns * tiled->tile_size * map->zoom,
                     .height = tiled->rows * tiled->tile_size * map->zoom,
                     .backdrop = tiled->backdrop};
    Image blank = image_blank(tiled->path, map->tile, map->tile);
    map->map.empty = patterns_add_tile(patterns, &blank, image_box(&blank));
    free(blank.pixels);
    for (int i = 0; i < LAYERS; i++)
        if (tiled->layers[i].pixels)
            map->map.layers[i] = make_layer(map, &tiled->layers[i], patterns);
    if (tiled->kinds)
        map->map.grid = make_grid(map, kinds);
    make_objects(map, kinds);
}

size_t map_place(ArtMap *map, size_t address) {
    for (MapLayer *layer = map->map.layers; layer < map->map.layers + LAYERS; layer++)
        if (layer->shape) {
            size_t block = DIVIDE_UP(address, MAP_ALIGNMENT);
            layer->shape |= TO_FIELD(VIDEO_LAYER_MAP, block);
            address = block * MAP_ALIGNMENT;
            address += (size_t)map->across.stored * map->down.stored * CELL_BYTES;
        }
    return address;
}

static Box tileset_box(const ArtTileset *tileset, int number) {
    return picture_tile(&tileset->picture, tileset->tile, tileset->tile, number);
}

ArtTileset tileset_load(Picture picture, int tile) {
    const Image *image = &picture.image;
    int count = picture_tiles_along(&picture, image->width, tile) *
                picture_tiles_along(&picture, image->height, tile);
    if (!count || count > UINT16_MAX)
        fail("%s: it holds %d tiles of %d pixels; a tileset has from 1 to %d", image->path, count,
             tile, UINT16_MAX);
    ArtTileset tileset = {stem_of(image->path), picture, tile, {.count = count}};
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
        tiles[i] = patterns_add_tile(patterns, &tileset->picture.image, tileset_box(tileset, i));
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

#include "assets/maps/map_stream.h"

#include <stdlib.h>
#include <string.h>

#include "assets/pack.h"
#include "engine/streams/map_view.h"

// A layer has slots for all that a move of FAST pixels can show, or at least for one of SLOW.
enum { FAST = 32, SLOW = 8, GIVEN_SLOTS = 32, OTHER_GIVEN = 4, ROWS_EACH_STEP = 512 };

// A flat layer's steps as streamed cells, and the entry of each tile that those name.
typedef struct {
    uint16_t *cells;
    Table entries;
} Numbered;

static size_t number_entry(const ArtMap *map, Numbered *numbered, uint32_t entry) {
    size_t number = table_add(&numbered->entries, &entry, sizeof entry);
    if (number + map->stream.given > CELL_TILE)
        fail("%s: a layer has over %d different tiles of %d pixels; draw it on a grid of 8 or 16 "
             "with fewer tiles, or split the map",
             map->tiled.path, CELL_TILE - map->stream.given, map->tile);
    return number;
}

static uint16_t number_tile(const ArtMap *map, Numbered *numbered, Patterns *patterns,
                            const Image *image) {
    Placed placed = patterns_add_tile(patterns, image, image_box(image));
    uint32_t entry = placed.address | FROM_FIELD(VIDEO_TILE_PALETTE, placed.style);
    return number_entry(map, numbered, entry) | (placed.style & ~CELL_TILE);
}

static Numbered number_steps(const ArtMap *map, const Flat *flat, Patterns *patterns) {
    Numbered numbered = {.cells = allocate(flat->steps.count, sizeof(uint16_t))};
    Image blank = image_blank(map->tiled.path, map->tile, map->tile);
    number_tile(map, &numbered, patterns, &blank);
    image_free(&blank);
    for (size_t i = 0; i < flat->steps.count; i++)
        numbered.cells[i] = number_tile(map, &numbered, patterns, &flat->steps.items[i].image);
    return numbered;
}

// ---- Slots.

// Counts the different tiles in a window, with every step of each animation.
typedef struct {
    const Flat *flat;
    const uint16_t *cells;
    int *of_flat, *of_tile;
    int count;
} Window;

typedef struct {
    int tiles, x, y;
} Busiest;

static void count_column(Window *window, int column, int top, int rows, int change) {
    const Flat *flat = window->flat;
    for (int row = top; rows--; row = row + 1 < flat->rows ? row + 1 : 0) {
        int cell = flat->cells[row * flat->columns + column];
        if ((window->of_flat[cell] += change) != (change > 0))
            continue;
        FlatTile tile = flat->tiles.items[cell];
        for (size_t i = tile.first_step; i < tile.first_step + tile.steps; i++)
            if ((window->of_tile[window->cells[i] & CELL_TILE] += change) == (change > 0))
                window->count += change;
    }
}

static Busiest busiest(const ArtMap *map, const Flat *flat, const Numbered *numbered, int zoom,
                       int speed) {
    int shift = __builtin_ctz(map->tile * zoom), more = DIVIDE_UP(speed, 1 << shift);
    int step = 1 + flat->rows / ROWS_EACH_STEP; // which a taller window makes up for
    int columns = MIN(view_columns(shift) + more, flat->columns);
    int rows = MIN(view_rows(shift) + more + step - 1, flat->rows);
    int last_left = map->across.repeats ? flat->columns - 1 : flat->columns - columns;
    int last_top = map->down.repeats ? flat->rows - 1 : flat->rows - rows;
    int all = (int)numbered->entries.entries.count;
    Window window = {flat, numbered->cells, allocate(flat->tiles.count, sizeof(int)),
                     allocate(all, sizeof(int)), 1};
    window.of_tile[0] = 1; // which is all round the map
    Busiest most = {0};
    for (int y = 0; y < last_top + step && most.tiles < all; y += step) {
        int top = MIN(y, last_top);
        for (int right = 0; right < last_left + 2 * columns; right++) {
            if (right >= columns)
                count_column(&window, (right - columns) % flat->columns, top, rows, -1);
            if (right < last_left + columns)
                count_column(&window, right % flat->columns, top, rows, 1);
            if (window.count > most.tiles)
                most = (Busiest){window.count, MAX(0, right + 1 - columns) * map->tile,
                                 top * map->tile};
        }
    }
    free(window.of_flat);
    free(window.of_tile);
    return most;
}

static int most_slots(const ArtMap *map) {
    return BANK_BYTES / (int)tile_bytes(map_shape(map));
}

static Busiest slots_needed(const ArtMap *map, int layer, const Palettes *palettes, int zoom) {
    const Flat *flat = &map->tiled.layers[layer];
    Patterns patterns = {.palettes = palettes};
    Numbered numbered = number_steps(map, flat, &patterns);
    Busiest most = busiest(map, flat, &numbered, zoom, FAST);
    if (most.tiles > most_slots(map)) {
        most = busiest(map, flat, &numbered, zoom, SLOW);
        most.tiles = MAX(most.tiles, most_slots(map));
    }
    free(numbered.cells);
    table_free(&numbered.entries);
    table_free(&patterns.blocks);
    return most;
}

static int nearest_side(int pixels) {
    return (pixels + PATTERN_SIDE / 2) / PATTERN_SIDE * PATTERN_SIDE;
}

static const char *cure_for(const ArtMap *map, int layer, const Palettes *palettes) {
    if (map->zoom == 1 && slots_needed(map, layer, palettes, 2).tiles <= most_slots(map))
        return "give it `zoom 2` in art.txt, or repeat more tiles there";
    int width = map->tiled.cell_width, height = map->tiled.cell_height;
    if ((width | height) % PATTERN_SIDE)
        return format("its cells of %d x %d pixels straddle the console's tiles, so scale the "
                      "tileset's picture to cells of %d x %d, and in Tiled give the tileset and "
                      "the map that size",
                      width, height, nearest_side(width), nearest_side(height));
    if (map->tile > PATTERN_SIDE)
        return "repeat more tiles there, or try `zoom 2 tile 8` in art.txt";
    return "repeat more tiles there, or save it as a picture of 320 x 240 and give that `bitmap` "
           "alone";
}

void stream_measure(ArtMap *map, const Palettes *palettes, size_t given) {
    MapStream *stream = &map->stream;
    stream->given = MIN(given, VIDEO_BANK_PATTERNS) + OTHER_GIVEN;
    for (int i = 0; i < LAYERS; i++) {
        if (!map->tiled.layers[i].cells || stream->layers[i].slots)
            continue;
        Busiest most = slots_needed(map, i, palettes, map->zoom);
        if (most.tiles > most_slots(map))
            fail("%s: the screen at (%d, %d) shows %d different tiles in the %s layer, which can "
                 "show %d; %s",
                 map->tiled.path, most.x, most.y, most.tiles, i ? "front" : "back", most_slots(map),
                 cure_for(map, i, palettes));
        stream->layers[i].slots = MIN(most.tiles + (int)MIN(given, GIVEN_SLOTS), most_slots(map));
    }
}

// ---- Video RAM.

// As VIDEO_LAYER's WIDTH and HEIGHT, which for the largest tiles are 0.
static int view_size(int shift) {
    return tile_shift(VIDEO_LAYER_BIG | VIDEO_LAYER_ZOOM) - shift;
}

static size_t view_bytes(int shift) {
    size_t cells = (size_t)view_rows(shift) * LEAST_COLUMNS << view_size(shift);
    return DIVIDE_UP(cells * sizeof(uint16_t), VIDEO_TABLE_UNIT) * VIDEO_TABLE_UNIT;
}

size_t stream_room_bytes(const ArtMap *map, const Palettes *palettes, int zoom) {
    size_t bytes = 0;
    for (int i = 0; i < LAYERS; i++)
        if (map->tiled.layers[i].cells)
            bytes +=
                slots_needed(map, i, palettes, zoom).tiles * (size_t)tile_bytes(map_shape(map)) +
                2 * view_bytes(__builtin_ctz(map->tile * zoom));
    return bytes;
}

// The first free byte of each of some banks in a row. Each thing goes in the first with room.
enum { BANKS = 7 };
typedef struct {
    size_t tops[BANKS], end;
} Room;

static size_t take(Room *room, size_t bytes, size_t unit) {
    size_t first_bank = room->tops[0] ? (room->tops[0] - 1) / BANK_BYTES : 0, bank = 0;
    while (DIVIDE_UP(room->tops[bank], unit) * unit + bytes > (first_bank + bank + 1) * BANK_BYTES)
        bank++;
    size_t address = DIVIDE_UP(room->tops[bank], unit) * unit;
    room->tops[bank] = address + bytes;
    room->end = MAX(room->end, address + bytes);
    return address;
}

size_t stream_place(ArtMap *map, size_t address) {
    Room room = {{address}, address};
    for (int i = 1; i < BANKS; i++)
        room.tops[i] = ((address - 1) / BANK_BYTES + i) * BANK_BYTES;
    StreamedLayer *layers = map->stream.layers;
    uint32_t shape = map_shape(map);
    int shift = tile_shift(shape), larger = layers[1].slots > layers[0].slots;
    map->room_bytes = 0;
    for (int i = 0; i < LAYERS; i++) {
        StreamedLayer *layer = &layers[i ^ larger];
        size_t bytes = (size_t)layer->slots * tile_bytes(shape);
        layer->first_slot = take(&room, bytes, VIDEO_PATTERN_BYTES);
        map->room_bytes += bytes ? bytes + 2 * view_bytes(shift) : 0;
    }
    for (int i = 0; i < LAYERS; i++)
        for (int side = 0; side < 2 && layers[i].slots; side++) {
            layers[i].views[side] = take(&room, view_bytes(shift), VIDEO_TABLE_UNIT);
            map->map.layers[i].shape = shape | TO_FIELD(VIDEO_LAYER_WIDTH, view_size(shift)) |
                                       TO_FIELD(VIDEO_LAYER_HEIGHT, view_size(shift));
        }
    map->map.empty = 0;
    map->map.stops = map->map.height >= VIDEO_HEIGHT && !map->down.repeats;
    return room.end;
}

// ---- Data. Steps and blocks are gathered in a Table, so that each is kept once.

static uint32_t add_once(Table *rest, const void *bytes, size_t size) {
    int number = table_add(rest, bytes, size);
    return rest->entries.items[number].start;
}

static uint16_t cell_of_tile(const ArtMap *map, const Flat *flat, FlatTile tile, Numbered *numbered,
                             Table *rest) {
    const uint16_t *cells = &numbered->cells[tile.first_step];
    const FlatStep *steps = &flat->steps.items[tile.first_step];
    LIST(TileStep) made = {0};
    APPEND(made, (TileStep){0, steps[tile.steps - 1].end});
    for (size_t i = 0; i < tile.steps; i++)
        if (i + 1 == tile.steps || cells[i] != cells[i + 1])
            APPEND(made, (TileStep){cells[i], steps[i].end});
    uint16_t cell = cells[0];
    if (made.count > 2) {
        uint32_t offset = add_once(rest, made.items, made.count * sizeof(TileStep));
        cell = number_entry(map, numbered, offset << ENTRY_STEPS_LSB | ENTRY_ANIMATED);
    }
    free(made.items);
    return cell;
}

static uint32_t add_chunk(const Flat *flat, const uint16_t *cells, int left, int top, Table *rest) {
    uint16_t chunk[CHUNK_SIDE][CHUNK_SIDE] = {0};
    for (int y = 0; y < MIN(CHUNK_SIDE, flat->rows - top); y++)
        for (int x = 0; x < MIN(CHUNK_SIDE, flat->columns - left); x++)
            chunk[y][x] = cells[flat->cells[(top + y) * flat->columns + left + x]];
    Packed block = pack_blocks(&(Bytes){(uint8_t *)chunk, sizeof chunk, 0});
    uint32_t offset = add_once(rest, block.bytes, block.size);
    free((void *)block.bytes);
    return offset;
}

static void write_layer(ArtMap *map, int layer, Patterns *shared) {
    const Flat *flat = &map->tiled.layers[layer];
    Numbered numbered = number_steps(map, flat, shared);
    Table rest = {0};
    uint16_t *cells = allocate(flat->tiles.count, sizeof(uint16_t));
    for (size_t i = 0; i < flat->tiles.count; i++)
        cells[i] = cell_of_tile(map, flat, flat->tiles.items[i], &numbered, &rest);

    size_t tiles = numbered.entries.entries.count;
    size_t chunks = (size_t)chunks_in(flat->columns) * chunks_in(flat->rows);
    uint32_t start = (tiles + chunks) * sizeof(uint32_t); // of the rest
    Bytes data = {0};
    for (size_t i = 0; i < tiles; i++) {
        uint32_t entry = ((const uint32_t *)numbered.entries.keys.data)[i];
        bytes_add_number(&data, entry + (entry & ENTRY_ANIMATED ? start << ENTRY_STEPS_LSB : 0),
                         sizeof entry);
    }
    for (int top = 0; top < flat->rows; top += CHUNK_SIDE)
        for (int left = 0; left < flat->columns; left += CHUNK_SIDE)
            bytes_add_number(&data, start + add_chunk(flat, cells, left, top, &rest), sizeof start);
    bytes_add(&data, rest.keys.data, rest.keys.size);
    map->cells[layer] = data;
    map->stream.layers[layer].data = data.data;
    map->stream.layers[layer].tiles = tiles;
    free(cells);
    free(numbered.cells);
    table_free(&numbered.entries);
    table_free(&rest);
}

void stream_write(ArtMap *map, Patterns *shared) {
    map->stream.columns = map->across.own;
    map->stream.rows = map->down.own;
    map->stream.repeats_x = map->across.repeats;
    map->stream.repeats_y = map->down.repeats;
    for (int i = 0; i < LAYERS; i++)
        if (map->tiled.layers[i].cells)
            write_layer(map, i, shared);
}

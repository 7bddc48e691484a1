#include "engine/streams/map_view.h"

#include <string.h>

#include "engine/motion.h"
#include "engine/unpack.h"

enum { IN_CHUNK = CHUNK_SIDE - 1 };
_Static_assert(CHUNK_CELLS * sizeof(uint16_t) == UNPACK_BLOCK_BYTES, "a chunk is a block");

typedef uint16_t __attribute__((may_alias)) Cell;

void view_start(MapView *view, const MapStream *map, int layer, uint32_t shape, uint8_t *vram) {
    *view = (MapView){.map = map, .layer = &map->layers[layer], .shape = shape, .now = 1};
    view->vram = vram;
    view->across = chunks_kept(view_columns(tile_shift(shape)), map->columns);
    view->down = chunks_kept(view_rows(tile_shift(shape)), map->rows);
    const int chunks = view->across * view->down;
    view->tags = memset(view->layer->memory, 0, view_memory_bytes(map, layer, shape));
    view->chunks = (void *)(view->tags + chunks);
    view->tiles = (void *)(view->chunks + chunks);
    view->owners = (void *)(view->tiles + view->layer->tiles + map->given);
    view->given = view->owners + view->layer->slots;
}

static uint32_t data_word(const MapView *view, unsigned index) {
    uint32_t word;
    cart_read(&word, view->layer->data + index * sizeof word, sizeof word);
    return word;
}

// ---- Chunks.

typedef struct {
    unsigned number, kept_at, place;
} InChunk;

static InChunk locate(const MapView *view, int column, int row) {
    const int x = column >> CHUNK_SHIFT, y = row >> CHUNK_SHIFT;
    return (InChunk){(unsigned)(y * chunks_in(view->map->columns) + x),
                     (unsigned)(y % view->down * view->across + x % view->across),
                     (unsigned)((row & IN_CHUNK) * CHUNK_SIDE + (column & IN_CHUNK))};
}

static uint8_t layer_number(const MapView *view) {
    return (uint8_t)(view->layer - view->map->layers);
}

static const uint16_t *cells_from(MapView *view, int column, int row) {
    const InChunk in = locate(view, column, row);
    uint16_t *cells = view->chunks[in.kept_at];
    if (view->tags[in.kept_at] != in.number + 1) {
        view->tags[in.kept_at] = in.number + 1;
        unpack_block(view->layer->data + data_word(view, view->layer->tiles + in.number),
                     (uint8_t *)cells);
        const MapEdits *edits = view->edits;
        for (unsigned i = edits ? edits->chains[in.number % EDIT_CHAINS] : 0; i--;
             i = edits->list[i].next) {
            if (edits->list[i].chunk == in.number && edits->list[i].layer == layer_number(view)) {
                cells[edits->list[i].place] = edits->list[i].cell;
            }
        }
    }
    return cells + in.place;
}

// The cell for a VIDEO_TILE, or -1.
static int cell_of(MapView *view, uint16_t tile) {
    unsigned i = 0;
    while (i < view->given_count && view->given[i] != (tile & CELL_TILE)) {
        i++;
    }
    if (i == view->map->given) {
        return -1;
    }
    view->given_count += i == view->given_count;
    view->given[i] = tile & CELL_TILE;
    return (int)(view->layer->tiles + i) | (tile & ~CELL_TILE);
}

bool view_edit(MapView *view, int column, int row, uint16_t tile) {
    const int cell = tile & CELL_TILE ? cell_of(view, tile) : 0;
    const InChunk in = locate(view, column, row);
    uint16_t *kept =
        view->tags[in.kept_at] == in.number + 1 ? &view->chunks[in.kept_at][in.place] : NULL;
    if (cell < 0 || (kept && *kept == cell)) {
        return cell >= 0;
    }
    MapEdits *edits = view->edits;
    uint16_t *link = &edits->chains[in.number % EDIT_CHAINS];
    while (*link &&
           (edits->list[*link - 1].chunk != in.number || edits->list[*link - 1].place != in.place ||
            edits->list[*link - 1].layer != layer_number(view))) {
        link = &edits->list[*link - 1].next;
    }
    if (!*link) {
        if (edits->count == MOST_EDITS) {
            return false;
        }
        edits->list[edits->count] = (__typeof__(*edits->list)){
            .chunk = (uint16_t)in.number, .layer = layer_number(view), .place = (uint8_t)in.place};
        *link = ++edits->count;
    }
    edits->list[*link - 1].cell = (uint16_t)cell;
    if (kept) {
        *kept = (uint16_t)cell;
    }
    view->lasts = 0;
    return true;
}

// ---- Tiles.

// A slot that neither this view nor the last shows, or -1.
static int free_slot(MapView *view) {
    const unsigned slots = view->layer->slots;
    if (view->slots_used < slots) {
        return (int)view->slots_used++;
    }
    for (unsigned tried = 0; tried < slots; tried++) {
        view->hand = view->hand + 1 < slots ? view->hand + 1 : 0;
        TileState *owner = &view->tiles[view->owners[view->hand]];
        if (owner->seen < view->now - 1) {
            owner->has_slot = false;
            return (int)view->hand;
        }
    }
    return -1;
}

static uint16_t animated_cell(MapView *view, const uint8_t *steps) {
    TileStep step;
    cart_read(&step, steps, sizeof step);
    const uint32_t time = view->clock % step.end;
    do {
        cart_read(&step, steps += sizeof step, sizeof step);
    } while (step.end <= time);
    view->lasts = step.end - time < view->lasts ? step.end - time : view->lasts;
    return step.cell;
}

// Gives a tile its place in this view. Out of line, as most cells have a tile that has one.
static __attribute__((noinline)) bool see(MapView *view, unsigned number) {
    TileState *tile = &view->tiles[number];
    if (!tile->has_slot) {
        const bool is_own = number < view->layer->tiles;
        const uint16_t given = is_own ? 0 : view->given[number - view->layer->tiles];
        const uint32_t entry = is_own ? data_word(view, number) : 0;
        if (entry & ENTRY_ANIMATED) {
            const uint16_t cell =
                animated_cell(view, view->layer->data + (entry >> ENTRY_STEPS_LSB));
            const bool has_place = see(view, cell & CELL_TILE);
            tile->shown = view->tiles[cell & CELL_TILE].shown ^ (cell & ~CELL_TILE);
            tile->seen = view->now;
            return has_place;
        }
        const int slot = free_slot(view);
        if (slot < 0) {
            return false;
        }
        const unsigned bytes = tile_bytes(view->shape);
        const uint32_t address = view->layer->first_slot + (unsigned)slot * bytes;
        tile->shown = (uint16_t)TO_FIELD(VIDEO_TILE_PATTERN, address / VIDEO_PATTERN_BYTES);
        if (is_own) {
            cart_read(view->vram + address, view->map->patterns + (entry & ~ENTRY_PALETTE), bytes);
            tile->shown |= TO_FIELD(VIDEO_TILE_PALETTE, entry);
        } else {
            memcpy(view->vram + address, view->vram + look_address(given), bytes);
            tile->shown |= given & VIDEO_TILE_PALETTE;
        }
        view->owners[slot] = (uint16_t)number;
        tile->has_slot = true;
    }
    tile->seen = view->now;
    return true;
}

// Views are numbered from 2 to 255, and then afresh.
static void count_view(MapView *view) {
    if (view->now == UINT8_MAX) {
        for (unsigned i = 0; i < view->layer->tiles + view->given_count; i++) {
            view->tiles[i].seen = view->tiles[i].seen == UINT8_MAX;
        }
        view->now = 1;
    }
    view->now++;
}

// ---- The view.

// Cells along one axis that are all in one chunk, or all outside the map.
typedef struct {
    int first, count;
    bool is_inside;
} Run;

static Run run_from(int first, int most, int length, bool repeats) {
    if (repeats) {
        first %= length;
        first += first < 0 ? length : 0;
    }
    const int count = min(CHUNK_SIDE - (first & IN_CHUNK), most);
    const bool is_inside = (unsigned)first < (unsigned)length;
    return (Run){first, is_inside ? min(count, length - first) : count, is_inside};
}

static bool write_block(MapView *view, Cell *to, int pitch, Run across, Run down) {
    static const uint16_t NOTHING[CHUNK_SIDE];
    const bool is_inside = across.is_inside && down.is_inside;
    const uint16_t *from = is_inside ? cells_from(view, across.first, down.first) : NOTHING;
    const TileState *tiles = view->tiles;
    const unsigned now = view->now;
    for (; down.count--; from += is_inside * CHUNK_SIDE, to += pitch) {
        for (int i = 0; i < across.count; i++) {
            const unsigned cell = from[i], number = cell & CELL_TILE;
            if (tiles[number].seen != now && !see(view, number)) {
                return false;
            }
            to[i] = (uint16_t)(tiles[number].shown ^ cell ^ number);
        }
    }
    return true;
}

static bool write_view(MapView *view, Cell *to) {
    const MapStream *map = view->map;
    const int shift = tile_shift(view->shape), columns = view_columns(shift);
    const int rows = view_rows(shift), pitch = 32 << FROM_FIELD(VIDEO_LAYER_WIDTH, view->shape);
    Run across, down;
    for (int y = 0; y < rows; y += down.count) {
        down = run_from(view->row + y, rows - y, map->rows, map->repeats_y);
        for (int x = 0; x < columns; x += across.count) {
            across = run_from(view->column + x, columns - x, map->columns, map->repeats_x);
            if (!write_block(view, to + y * pitch + x, pitch, across, down)) {
                return false;
            }
        }
    }
    return true;
}

bool view_show(MapView *view, int x, int y, uint32_t clock, ViewPlace *place) {
    const int shift = tile_shift(view->shape), side = 1 << shift;
    const int column = (x - VIEW_MARGIN) >> shift, row = y >> shift;
    if (column != view->column || row != view->row || clock - view->clock >= view->lasts) {
        view->column = column;
        view->row = row;
        view->clock = clock;
        view->lasts = UINT32_MAX;
        count_view(view);
        if (!write_view(view, (Cell *)(view->vram + view->layer->views[!view->side]))) {
            view->lasts = 0;
            return false;
        }
        view->side = !view->side;
    }
    *place =
        (ViewPlace){view->shape | shape_at(view->layer->views[view->side], view->layer->first_slot),
                    x - column * side, y - row * side};
    return true;
}

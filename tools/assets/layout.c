// Video RAM holds, from its start: the engine's art; the folder's that stays loaded; two rooms for
// streamed frames; one set; one map's cells, or its slots and views; and a bitmap for each layer.
#include "assets/layout.h"

#include <stdio.h>
#include <stdlib.h>

#include "assets/maps/map_stream.h"
#include "assets/pack.h"
#include "assets/pictures/bitmap_layout.h"
#include "assets/pictures/set_palettes.h"
#include "assets/report.h"

// The room of streamed sheets for which art.txt asks none: each has so many frames, and they share
// so many bytes at most. The later ones are for art that does not fit otherwise.
typedef struct {
    int at_once;
    size_t bytes;
} Share;
enum { SHARED_FRAME_BYTES = 16384 };
static const Share USUAL = {USUAL_AT_ONCE, SHARED_FRAME_BYTES};
static const Share SMALL = {1, SHARED_FRAME_BYTES}, SMALLEST = {1, SHARED_FRAME_BYTES / 2};
// Past this, a folder's packed cells may stay in the cartridge.
enum { MOST_CELL_BYTES = 16384 };

static size_t banks_of(size_t bytes) {
    return DIVIDE_UP(bytes, BANK_BYTES);
}

// The bytes that have been added since `end`, which moves on.
static size_t added(const Patterns *patterns, size_t *end) {
    size_t before = *end;
    return (*end = patterns_end(patterns)) - before;
}

// Returns a whole map whose tiles are not in one bank with the Tilesets', or else NULL.
static ArtMap *add_tiles(Art *art, size_t number, size_t start) {
    Set *set = art->sets.items[number];
    table_free(&set->patterns.blocks);
    set->patterns = (Patterns){&set->palettes, .start = start};
    EACH (tileset, art->tilesets)
        if (number == SHARED_SET) {
            tileset_compile(tileset, &set->patterns);
            tileset->pattern_bytes = added(&set->patterns, &start);
        }
    EACH (map, art->maps) {
        if (map->set != number || map->is_streamed)
            continue;
        if (!map_add_tiles(map, &set->patterns) || (map->bank && art->tilesets.count))
            return map;
        map->pattern_bytes = added(&set->patterns, &start);
    }
    return NULL;
}

static size_t add_patterns(Art *art, size_t number, size_t start) {
    for (ArtMap *map; (map = add_tiles(art, number, start));) {
        if (!map->tiled.settings->whole)
            map->is_streamed = true;
        else if (number != SHARED_SET && start % BANK_BYTES)
            start = banks_of(start) * BANK_BYTES;
        else
            fail("%s: its tiles must all be in one bank of %d bytes, with any `tileset`; use "
                 "fewer, or in art.txt give it a `set` of its own or take `whole` away",
                 map->tiled.path, BANK_BYTES);
    }
    Patterns *patterns = &art->sets.items[number]->patterns;
    size_t end = patterns_end(patterns);
    EACH (sheet, art->sheets)
        if (sheet->set == number && !sheet->is_streamed) {
            sheet_compile(sheet, patterns);
            sheet->pattern_bytes = added(patterns, &end);
        }
    return end;
}

// Enough for the frames that art.txt asks for, and a share for the rest, with any one set.
static size_t frame_room_bytes(Art *art, Share share) {
    size_t *asked = allocate(2 * art->sets.count, sizeof(size_t)), most = 0;
    size_t *unasked = asked + art->sets.count, least_share = share.bytes;
    EACH (sheet, art->sheets) {
        if (!sheet->is_streamed)
            continue;
        sheet_stream(sheet, &art->sets.items[sheet->set]->palettes);
        size_t *sum = sheet->settings->at_once ? asked : unasked;
        sum[sheet->set] += sheet->frame_bytes * sheet_at_once(sheet, share.at_once);
        least_share = MAX(least_share, sheet->frame_bytes);
    }
    for (size_t i = 0; i < art->sets.count; i++)
        most = MAX(most, asked[SHARED_SET] + (i ? asked[i] : 0) +
                             MIN(unasked[SHARED_SET] + (i ? unasked[i] : 0), least_share));
    free(asked);
    return MIN(most, BANK_BYTES);
}

static size_t place_map(const Art *art, ArtMap *map, size_t address) {
    if (!map->is_streamed)
        return map_place(map, address);
    size_t given = 0;
    EACH (tileset, art->tilesets)
        given += tileset->tile == map->tile ? tileset->tileset.count : 0;
    map->pattern_bytes = 0;
    stream_measure(map, &art->sets.items[map->set]->palettes, given);
    return stream_place(map, address);
}

// Lays the art out as it is now marked, and returns the first byte beyond it.
static size_t place(Art *art, Share share) {
    size_t sets_start = add_patterns(art, SHARED_SET, art->is_engine ? 0 : ENGINE_VRAM_BYTES);
    art->rooms.frame_room_bytes = frame_room_bytes(art, share);
    for (int i = 0; i < 2; i++) {
        art->rooms.frame_rooms[i] = sets_start;
        sets_start += art->rooms.frame_room_bytes;
    }
    // A map that is in no set may be shown with any of them.
    size_t *maps_start = allocate(art->sets.count, sizeof(size_t)), end = 0;
    for (size_t i = 0; i < art->sets.count; i++) {
        maps_start[i] = i == SHARED_SET ? sets_start : add_patterns(art, i, sets_start);
        maps_start[SHARED_SET] = MAX(maps_start[SHARED_SET], maps_start[i]);
    }
    for (size_t i = 0; i < art->sets.count; i++)
        art->sets.items[i]->end = maps_start[i];
    EACH (map, art->maps) {
        Set *set = art->sets.items[map->set];
        size_t map_end = place_map(art, map, maps_start[map->set]);
        set->end = MAX(set->end, map_end);
    }
    bitmaps_place(art);
    EACH (set, art->sets)
        end = MAX(end, (*set)->end);
    free(maps_start);
    return end;
}

// Streams every map that it may, if that saves a bank or the art does not fit anyway.
static size_t try_streaming_maps(Art *art, size_t end) {
    LIST(ArtMap *) changed = {0};
    EACH (map, art->maps)
        if (!map->is_streamed && !map->tiled.settings->whole && !map->across.repeats &&
            !map->down.repeats) {
            map->is_streamed = true;
            APPEND(changed, map);
        }
    size_t streamed = changed.count ? place(art, USUAL) : end;
    if (!changed.count || banks_of(streamed) < banks_of(end) ||
        (end > VRAM_MOST_BYTES && streamed < end))
        return streamed;
    EACH (map, changed)
        (*map)->is_streamed = false;
    return place(art, USUAL);
}

// Streams each sheet of more than so many bytes, unless its frames are too large to gain by it.
// Returns whether there was one.
static bool stream_sheets(Art *art, size_t least) {
    bool any = false;
    EACH (sheet, art->sheets)
        if (!sheet->is_streamed && sheet_may_stream(sheet) && sheet->pattern_bytes > least &&
            sheet->frame_bytes <= BANK_BYTES &&
            (sheet->pattern_bytes > 2 * sheet->frame_bytes ||
             sheet->frame_bytes <= SHARED_FRAME_BYTES))
            any = sheet->is_streamed = true;
    return any;
}

static size_t fit(Art *art) {
    size_t end = place(art, USUAL);
    if (art->is_engine)
        return end;
    if (stream_sheets(art, BANK_BYTES))
        end = place(art, USUAL);
    if (end > BANK_BYTES)
        end = try_streaming_maps(art, end);
    for (size_t least = BANK_BYTES / 2; end > VRAM_MOST_BYTES && least; least /= 2)
        if (stream_sheets(art, least))
            end = place(art, USUAL);
    end = end > VRAM_MOST_BYTES ? place(art, SMALL) : end;
    return end > VRAM_MOST_BYTES ? place(art, SMALLEST) : end;
}

static Packed pack_patterns(const Art *art, const Bytes *bytes, bool in_cart) {
    return art->is_dense ? pack_dense(bytes) : in_cart ? pack_blocks(bytes) : pack(bytes);
}

// Whether any of the art needs more than unpack() at its load.
static bool needs_sources(const Art *art, size_t end) {
    bool needs = art->sets.count > 1 || end > BANK_BYTES || art->rooms.frame_room_bytes;
    EACH (map, art->maps)
        needs |= map->is_streamed;
    EACH (sheet, art->sheets)
        needs |= sheet->is_streamed;
    size_t cell_bytes = 0;
    EACH (map, art->maps)
        for (int i = 0; i < LAYERS && !needs && cell_bytes <= MOST_CELL_BYTES; i++)
            cell_bytes += (map->map.layers[i].cells = pack(&map->cells[i])).size;
    return needs || cell_bytes > MOST_CELL_BYTES;
}

static void give_map_source(Art *art, ArtMap *map) {
    Set *set = art->sets.items[map->set];
    MapSource *source = allocate(1, sizeof(MapSource));
    *source = (MapSource){.assets = &set->assets, .stream = map->is_streamed ? &map->stream : NULL};
    map->map.source = source;
    for (int i = 0; i < LAYERS; i++)
        map->map.layers[i].cells = map->is_streamed ? (Packed){0} : pack_blocks(&map->cells[i]);
    art->tiles.palettes = &set->palettes;
    if (map->is_streamed)
        stream_write(map, &art->tiles);
}

static void finish_sheet(const Art *art, ArtSheet *art_sheet) {
    Sheet *sheet = &art_sheet->sheet;
    sheet->has_source = art_sheet->is_streamed || art_sheet->set != SHARED_SET;
    if (!sheet->has_source)
        return;
    SheetSource *source = allocate(1, sizeof(SheetSource));
    source->assets = &art->sets.items[art_sheet->set]->assets;
    source->data = art_sheet->is_streamed ? art_sheet->frames.data : (const void *)sheet->pieces;
    if (art_sheet->is_streamed)
        source->spare = allocate(sheet->pieces_per_frame, sizeof(Piece));
    if (art_sheet->palettes) {
        const void **palettes = (const void **)allocate(GAME_PALETTES, sizeof(void *));
        for (size_t i = 0; i < art_sheet->shared_palettes.count; i++)
            palettes[i] = palette_colours(
                &art->streamed_palettes.items[art_sheet->shared_palettes.items[i]], 1);
        source->palettes = palettes;
    }
    sheet->source = source;
}

static void finish(Art *art, size_t end) {
    ArtSet *rooms = NULL;
    if (needs_sources(art, end)) {
        rooms = allocate(1, sizeof(ArtSet));
        art->rooms.shared = &art->sets.items[SHARED_SET]->assets;
        *rooms = art->rooms;
    }
    EACH (each, art->sets) {
        Set *set = *each;
        set->assets = (Assets){pack_patterns(art, &set->patterns.blocks.keys, rooms), .set = rooms,
                               .vram_start = set->patterns.start, .vram_end = end};
        set_list_colours(art, each - art->sets.items);
    }
    art->assets = art->sets.items[SHARED_SET]->assets;
    EACH (map, art->maps) {
        map_find_misfits(map, art->tilesets.items, art->tilesets.count);
        if (rooms)
            give_map_source(art, map);
        // A map is dense only if it asks: it may be loaded in play, where the wait would show.
        else if (art->is_dense && map->tiled.settings->packed)
            for (int i = 0; i < LAYERS; i++)
                if (map->cells[i].size)
                    map->map.layers[i].cells = pack_dense(&map->cells[i]);
    }
    EACH (map, art->maps)
        map->stream.patterns = art->tiles.blocks.keys.data;
    EACH (sheet, art->sheets)
        finish_sheet(art, sheet);
}

void lay_out(Art *art) {
    size_t end = fit(art), limit = art->is_engine ? ENGINE_VRAM_BYTES : VRAM_MOST_BYTES;
    if (end > limit) {
        Report report = report_of(art);
        fputs(report.text, stderr);
        fail("%s: the art needs %zu bytes of video RAM with the engine's, and can have %zu; %s",
             art->source, end, limit, report.advice);
    }
    size_t tilesets_end = ENGINE_VRAM_BYTES;
    EACH (tileset, art->tilesets)
        if ((tilesets_end += tileset->pattern_bytes) > BANK_BYTES)
            fail("%s: with it the tilesets take over %d bytes; keep the tiles that draw_tile needs "
                 "in a small picture, and give only that one `tileset`",
                 tileset->picture.image.path, BANK_BYTES - ENGINE_VRAM_BYTES);
    finish(art, end);
}

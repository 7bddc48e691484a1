#include "assets/pictures/set_palettes.h"

#include <stdlib.h>

#include "assets/notes.h"

// Few, large sprites are tried first, and many-coloured pictures are cut finer only if they must
// be.
static const int GRAINS[] = {IMAGE_MOST_SIDE, 32, 16, PATTERN_SIDE};
enum { GRAIN_COUNT = sizeof GRAINS / sizeof *GRAINS, PALETTES_SEARCHED = 256 };

static bool is_too_large(const ArtSheet *sheet) {
    Box frame = sheet_frame(sheet, 0);
    return DIVIDE_UP(frame.width, PATTERN_SIDE) * DIVIDE_UP(frame.height, PATTERN_SIDE) >
           VIDEO_BANK_PATTERNS;
}

// If other sheets bring their own palettes, what fills them is most likely those that cannot.
static void blame_large_sheets(const Art *art, size_t set) {
    const ArtSheet *worst = NULL;
    int most = 0, all = 0, count = 0;
    Bytes names = {0};
    EACH (sheet, art->sheets) {
        if ((sheet->set != set && sheet->set != SHARED_SET) || !is_too_large(sheet))
            continue;
        const Image *image = &sheet->picture.image;
        int colours = colours_counted(image, image_box(image), NULL);
        worst = colours > most ? sheet : worst;
        most = MAX(most, colours);
        all += colours;
        count++;
        bytes_print(&names, " %s", sheet->settings->file);
    }
    if (worst && all > MOST_COLOURS && (art->streamed_palettes.count || count > 1))
        fail("%s: the palettes are full, and this picture is too large to stream with its %d "
             "colours; in art.txt give it `frame WxH` if it holds frames, or else `map`%s%s",
             worst->picture.image.path, most, count > 1 ? ", and so for each of:" : "",
             count > 1 ? (char *)names.data : "");
}

bool set_pack_palettes(Art *art, size_t set, bool must) {
    Palettes *palettes = &art->sets.items[set]->palettes;
    for (int i = 0; i < GRAIN_COUNT; i++) {
        palettes_forget(palettes);
        EACH (map, art->maps)
            if (map->set == set)
                map_wish(map, palettes);
        EACH (tileset, art->tilesets)
            if (set == SHARED_SET)
                tileset_wish(tileset, palettes);
        EACH (sheet, art->sheets)
            if (sheet->set == set && !sheet->palettes)
                sheet_wish(sheet, palettes, GRAINS[i]);
        if (palettes_pack(palettes))
            return true;
    }
    if (must) {
        blame_large_sheets(art, set);
        palettes_fail(palettes);
    }
    return false;
}

// Returns false, having added only some, if there is no room for all the colours.
static bool merge(Palette *into, const Palette *palette) {
    for (int slot = 1; slot < PALETTE_COLOURS; slot++) {
        Pixel colour = palette->slots[slot];
        if (colour == PIXEL_CLEAR || palette_slot(into, colour))
            continue;
        if (!palette_slot(into, PIXEL_CLEAR))
            return false;
        into->slots[palette_slot(into, PIXEL_CLEAR)] = colour;
    }
    return true;
}

// Sheets that share a palette take only one on the screen. A colour never moves once it is there.
static size_t share(Art *art, Palette *palette) {
    size_t count = art->streamed_palettes.count;
    for (size_t i = count - MIN(count, PALETTES_SEARCHED); i < count; i++) {
        Palette trial = art->streamed_palettes.items[i];
        if (merge(&trial, palette)) {
            *palette = art->streamed_palettes.items[i] = trial;
            return i;
        }
    }
    APPEND(art->streamed_palettes, *palette);
    return count;
}

void set_stream_palettes(Art *art, ArtSheet *sheet) {
    if (!sheet_may_stream(sheet) || sheet->picture.palette >= 0 || is_too_large(sheet))
        return;
    sheet->is_streamed = true;
    sheet->palettes = allocate(1, sizeof(Palettes));
    palettes_start(sheet->palettes, 0, GAME_PALETTES);
    for (int i = 0; i < GRAIN_COUNT; i++) {
        palettes_forget(sheet->palettes);
        sheet_wish(sheet, sheet->palettes, GRAINS[i]);
        if (palettes_pack(sheet->palettes))
            break;
        if (i == GRAIN_COUNT - 1)
            palettes_fail(sheet->palettes);
    }
    for (int i = 0; i < MAX(1, palettes_used(sheet->palettes)); i++)
        APPEND(sheet->shared_palettes, (int)share(art, &sheet->palettes->palettes[i]));
}

static int count_streamed(const Art *art, size_t set, int used) {
    EACH (bitmap, art->bitmaps)
        if (bitmap->set == set || bitmap->set == SHARED_SET)
            used = MAX(used, DIVIDE_UP(bitmap->bitmap.first_colour + bitmap->bitmap.colour_count,
                                       PALETTE_COLOURS));
    EACH (sheet, art->sheets)
        if (sheet->set == set && (int)sheet->shared_palettes.count > GAME_PALETTES - used)
            fail(
                "%s: it needs %zu palettes, and what cannot be streamed leaves %d; in art.txt give "
                "it `reduce`, or give large pictures and maps a `set` each",
                sheet->picture.image.path, sheet->shared_palettes.count, GAME_PALETTES - used);
    return GAME_PALETTES - used;
}

// A sheet that is in no set may never be drawn with such a map, so this is no error.
static void note_crowded_maps(const Art *art, size_t set, int left) {
    const ArtSheet *worst = NULL;
    EACH (sheet, art->sheets)
        if (sheet->set == SHARED_SET &&
            sheet->shared_palettes.count > (worst ? worst->shared_palettes.count : (size_t)left))
            worst = sheet;
    EACH (map, art->maps)
        if (worst && map->set == set)
            note("%s: it leaves %d palettes for sprites, and %s needs %zu; if they are shown "
                 "together, give %s `reduce` in art.txt",
                 map->tiled.path, left, worst->settings->file, worst->shared_palettes.count,
                 left ? "the sprite" : "the map");
}

void set_list_colours(const Art *art, size_t number) {
    Set *set = art->sets.items[number];
    int used = palettes_used(&set->palettes);
    set->assets.colours = palette_colours(set->palettes.palettes, used);
    set->assets.first_palette = set->palettes.first;
    set->assets.palettes = used;
    if (!art->streamed_palettes.count)
        return;
    set->assets.streamed_palettes = count_streamed(art, number, used);
    note_crowded_maps(art, number, set->assets.streamed_palettes);
}

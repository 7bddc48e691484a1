#include "assets/pictures/bitmap_layout.h"

enum { LEFT_TO_SHEETS = 4 }; // palettes, if sheets bring their own

// The most colours that a bitmap of a set and a layer has, or -1 if there is none.
static int most_colours(const Art *art, size_t set, int layer) {
    int most = -1;
    EACH (bitmap, art->bitmaps)
        if (bitmap->set == set && bitmap->settings->in_front == layer)
            most = MAX(most, bitmap_colour_count(bitmap));
    return most;
}

static int palettes_for(int colours) {
    return colours < 0 ? 0 : colours / PALETTE_COLOURS + 1;
}

static int layers_with_bitmaps(const Art *art, size_t set) {
    bool has[LAYERS] = {false};
    EACH (bitmap, art->bitmaps)
        has[bitmap->settings->in_front] |= bitmap->set == set;
    return has[LAYER_BACK] + has[LAYER_FRONT];
}

static int compile_layer(Art *art, size_t set, int layer, int first, int end) {
    int used = first;
    EACH (bitmap, art->bitmaps)
        if (bitmap->set == set && bitmap->settings->in_front == layer) {
            int next = bitmap_compile(bitmap, first, end);
            used = MAX(used, next);
        }
    return used;
}

// The layer with fewer colours goes first, and may have half of what is free. Each has a palette
// before any is left to sheets.
static int compile_set(Art *art, size_t set, int first, int end) {
    end = MIN(MAX(end, first + layers_with_bitmaps(art, set)), GAME_PALETTES);
    int lesser = most_colours(art, set, LAYER_FRONT) < most_colours(art, set, LAYER_BACK);
    first = compile_layer(art, set, lesser, first, first + (end - first) / 2);
    return compile_layer(art, set, !lesser, first, end);
}

bool bitmaps_have_palettes(const Art *art, size_t set) {
    int own = set == SHARED_SET ? 0 : layers_with_bitmaps(art, set);
    return palettes_used(&art->sets.items[set]->palettes) + own +
               layers_with_bitmaps(art, SHARED_SET) <=
           GAME_PALETTES;
}

void bitmaps_compile(Art *art) {
    int end = GAME_PALETTES - (art->streamed_palettes.count ? LEFT_TO_SHEETS : 0);
    int shared = 0, used = palettes_used(&art->sets.items[SHARED_SET]->palettes);
    for (int layer = 0; layer < LAYERS; layer++)
        shared += palettes_for(most_colours(art, SHARED_SET, layer));
    for (size_t set = SHARED_SET + 1; set < art->sets.count; set++) {
        int first = palettes_used(&art->sets.items[set]->palettes);
        int next = compile_set(art, set, first, end - MIN(shared, (end - first) / 2));
        used = MAX(used, next);
    }
    compile_set(art, SHARED_SET, used, end);
}

static size_t place_set(Art *art, size_t set, size_t end) {
    for (int layer = 0; layer < LAYERS; layer++) {
        size_t address = DIVIDE_UP(end, VIDEO_TABLE_UNIT) * VIDEO_TABLE_UNIT;
        EACH (bitmap, art->bitmaps)
            if (bitmap->set == set && bitmap->bitmap.layer == layer) {
                bitmap->bitmap.address = address;
                bitmap->bitmap.assets = &art->sets.items[set]->assets;
                end = MAX(end, address + bitmap->bytes);
            }
    }
    return art->sets.items[set]->end = end;
}

void bitmaps_place(Art *art) {
    // A map that is in no set may be shown with any set's bitmaps.
    size_t maps_end = 0, end = art->sets.items[SHARED_SET]->end;
    EACH (map, art->maps)
        if (map->set == SHARED_SET)
            maps_end = end;
    for (size_t set = SHARED_SET + 1; set < art->sets.count; set++) {
        size_t set_end = place_set(art, set, MAX(art->sets.items[set]->end, maps_end));
        end = MAX(end, set_end);
    }
    place_set(art, SHARED_SET, end);
}

// Shows a streamed map. Its views are made as the frame is presented, when each layer's scroll is
// settled.
#include <string.h>

#include "engine/scene_parts.h"
#include "engine/streams/map_view.h"

static MapView views[LAYERS];
static uint32_t clock;

static void show_views(void) {
    for (int layer = 0; layer < LAYERS; layer++) {
        if (!loaded_map->layers[layer].shape) {
            continue;
        }
        const LayerScroll at = layer_scrolls[layer];
        ViewPlace place;
        if (!view_show(&views[layer], at.x, at.y, clock, &place)) {
            video_hide();
            const bool tiles_fit = view_show(&views[layer], at.x, at.y, clock, &place);
            REQUIRE(tiles_fit, "draw_tile has put too many different tiles on one screen");
        }
        video_layer(layer, place.shape);
        video_scroll(layer, place.x, place.y);
    }
    clock++;
}

void art_load_streamed_map(const Map *map) {
    art_load_whole_map(map); // which has no cells of that kind, but has a set
    for (int layer = 0; layer < LAYERS; layer++) {
        if (map->layers[layer].shape) {
            view_start(&views[layer], map->source->stream, layer, map->layers[layer].shape, vram());
        }
    }
    views[BACK_LAYER].edits = views[FRONT_LAYER].edits = NULL;
    clock = 0;
    map_before_present = show_views;
}

void map_stream_draw_tile(int layer, int column, int row, uint16_t tile) {
    static MapEdits edits;
    if (!views[layer].edits) {
        memset(edits.chains, 0, sizeof edits.chains);
        edits.count = 0;
        views[BACK_LAYER].edits = views[FRONT_LAYER].edits = &edits;
    }
    const bool has_room = view_edit(&views[layer], column, row, tile);
    REQUIRE(has_room, "draw_tile: a streamed map keeps %d changed cells, with tiles from a Tileset",
            MOST_EDITS);
}

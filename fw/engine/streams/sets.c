// Sets of art: the folder's own stays loaded, and one more at a time lies above it.
#include "engine/addresses.h"
#include "engine/scene.h"
#include "engine/scene_parts.h"
#include "engine/unpack.h"

void (*map_before_present)(void);
uint32_t art_clock;

static void count_frame(void) {
    art_clock++;
    if (loaded_map && map_is_streamed(loaded_map)) {
        map_before_present();
    }
}

bool set_is_loaded(const Assets *assets) {
    return loaded_assets == assets || (loaded_assets->set && loaded_assets->set->shared == assets);
}

void art_load_set(const Assets *assets) {
    const Assets *shared = assets->set->shared;
    if (assets == shared || !set_is_loaded(shared)) {
        unpack_blocks(shared->patterns, vram() + shared->vram_start);
        art_clock += 2; // so that no streamed frame counts as still there
    }
    if (assets != shared) {
        unpack_blocks(assets->patterns, vram() + assets->vram_start);
    }
    art_before_present = count_frame;
}

void require_set(const Sheet *sheet) {
    REQUIRE(set_is_loaded(sheet->source->assets),
            "the %dx%d sheet's set is not loaded; first draw a map of that set, or call "
            "load_assets",
            sheet->width, sheet->height);
}

const Piece *art_set_pieces(const Sheet *sheet, int frame) {
    require_set(sheet);
    return (const Piece *)sheet->source->data + frame * sheet->pieces_per_frame;
}

void art_load_whole_map(const Map *map) {
    if (!set_is_loaded(map->source->assets)) {
        load_assets(map->source->assets);
    }
    for (const MapLayer *layer = map->layers; layer < map->layers + LAYERS; layer++) {
        unpack_blocks(layer->cells, vram() + cells_address(layer->shape));
    }
}

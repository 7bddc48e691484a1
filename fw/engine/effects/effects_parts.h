// Inside the engine: what the effects share.
#pragma once

#include "engine/scene_parts.h"
#include "hal/video_effects.h"

// Checks and returns the address of a space. The link has left room, but not in a build for the
// host.
static inline unsigned above_art(unsigned address) {
    REQUIRE(address >= loaded_assets->vram_end,
            "the effects need video RAM from byte %d, but the art reaches %d; use less art",
            address, (int)loaded_assets->vram_end);
    return address;
}

// The shape of a layer of the map that is shown, all of which must be in video RAM.
static inline uint32_t whole_layer(const char *call, int layer) {
    video_require_layer(layer);
    REQUIRE(
        loaded_map && loaded_map->layers[layer].shape,
        "%s: no map with that layer is shown; call draw_map first, and paint the layer in Tiled",
        call);
    REQUIRE(loaded_map->is_whole, "%s: give the map `whole` in art.txt", call);
    return loaded_map->layers[layer].shape;
}

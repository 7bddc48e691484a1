// Decodes the cells of a Tiled tile layer.
#pragma once

#include "assets/maps/xml.h"
#include "assets/pictures/image.h"

// The whole of a layer, or one chunk of an infinite map's.
typedef struct {
    Box box;         // in cells
    uint32_t *cells; // each a tile's number with flags above it
} TiledChunk;

typedef LIST(TiledChunk) TiledChunks;

// `whole` is the box of a map that is not infinite, or else is empty.
TiledChunks tiled_chunks(const Xml *layer, Box whole);
void tiled_free_chunks(TiledChunks chunks);

// Turns a flattened map into a MapStream.
#pragma once

#include "assets/maps/map.h"

// Finds how many slots each layer needs, unless that is known. Fails if a bank cannot hold them.
// `given` is how many tiles of its size the Tilesets have.
void stream_measure(ArtMap *map, const Palettes *palettes, size_t given);
// The video RAM that it would take if it were streamed at this zoom.
size_t stream_room_bytes(const ArtMap *map, const Palettes *palettes, int zoom);
// Lays its slots and views out from an address, and returns the first byte beyond them.
size_t stream_place(ArtMap *map, size_t address);
// Makes its data, with its tiles added to those that all streamed maps share.
void stream_write(ArtMap *map, Patterns *shared);

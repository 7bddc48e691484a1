// Compiles a folder of art into the types of engine/assets.h, held in the host's memory.
#pragma once

#include "assets/maps/map.h"
#include "assets/pictures/bitmap.h"
#include "assets/pictures/sheet.h"

enum { VRAM_MOST_BYTES = 3 * BANK_BYTES, SHARED_SET = 0 };

// Art that is loaded together. Each set has the shared one's palettes, and adds to them.
typedef struct {
    const char *name; // NULL for the shared one, and for one that a map has been given unasked
    Palettes palettes;
    Patterns patterns;
    size_t end; // of its video RAM, with its maps'
    Assets assets;
} Set;

typedef struct {
    const char *name, *path;
    Bytes bytes;
} ArtTune, ArtFile;

// The engine's art has the start of video RAM and the last palettes, and a program's the rest. The
// launcher and its games share RAM, so what they load is packed densely.
typedef enum { FOR_PROGRAM, FOR_ENGINE, FOR_LAUNCHER } ArtUse;

typedef struct {
    const char *source; // the folder, or the one file
    bool is_engine, is_dense, is_game;
    Assets assets; // the shared set's
    LIST(Set *) sets;
    ArtSet rooms;
    LIST(Palette) streamed_palettes;
    Patterns tiles; // of the streamed maps
    LIST(ArtSheet) sheets;
    LIST(ArtMap) maps;
    LIST(ArtBitmap) bitmaps;
    LIST(ArtTileset) tilesets;
    LIST(ArtTune) tunes;
    LIST(ArtFile) files;
    LIST(ArtSound) sounds;
    LIST(Picture) kept; // the keep-order pictures that maps draw from
    Kinds kinds;
    Icon icon; // without patterns if there is none
} Art;

Art art_of_folder(const char *folder, ArtUse use);
// One picture or map, as if it were all of a game's art.
Art art_of_file(const char *path);

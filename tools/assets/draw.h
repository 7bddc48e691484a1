// Draws compiled art on the model of the video engine, using only what the console would be given.
// The pictures are clear where nothing is drawn.
#pragma once

#include "assets/pictures/bitmap.h"
#include "assets/pictures/sheet.h"

// All frames, so many to a row, in one of the recolourings (0 for its own colours).
Image draw_sheet(const Assets *assets, const Sheet *sheet, int columns, int recolour);
// The same, laid out as in the PNG.
Image draw_art_sheet(const Assets *assets, const ArtSheet *sheet, int recolour);
// Each pixel as it is stored, without zoom.
Image draw_art_bitmap(const ArtBitmap *art);
// What scrolling shows of a map, so many frames after it was loaded.
Image draw_map(const Assets *assets, const Map *map, Box box, uint32_t clock);

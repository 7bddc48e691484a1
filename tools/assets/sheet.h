// Cuts a picture's frames into hardware sprites.
#pragma once

#include "assets/patterns.h"
#include "assets/pictures.h"

typedef struct {
    const char *name;
    const Settings *settings;
    Picture picture;
    Sheet sheet;
} ArtSheet;

ArtSheet sheet_load(Pictures *pictures, const char *path, const Settings *settings);
// Where a frame lies in the picture.
Box sheet_frame(const ArtSheet *sheet, int frame);
// Asks for palettes. A picture with too many colours for one asks for each square of `grain` pixels
// apart: a finer grain packs more tightly, and makes more sprites.
void sheet_wish(const ArtSheet *sheet, Palettes *palettes, int grain);
// Fills in the rest of the Sheet, once the palettes are packed.
void sheet_compile(ArtSheet *sheet, Patterns *patterns);
size_t sheet_mask_words(const Sheet *sheet);

Icon icon_compile(const char *path, const Settings *settings);

// Makes a sheet a font: says which letter each frame is, and measures it.
#pragma once

#include "assets/pictures/sheet.h"
#include "engine/kit/font_format.h"

// Reads the rest of a `letters` line in art.txt.
void font_read_letters(Text *text, Settings *settings);
// The result's `sheet` is the one in `art`.
Font font_compile(const ArtSheet *art);

// Gives bitmaps their palettes and their video RAM. The bitmaps of a layer take turns; those of a
// set follow its other art, and those in no set follow every set.
#pragma once

#include "assets/art.h"

// Whether a set, once it is packed, leaves a palette for each bitmap that it may be shown with.
bool bitmaps_have_palettes(const Art *art, size_t set);
// Once the other art's palettes are packed.
void bitmaps_compile(Art *art);
// Once each set has its `end`, which this moves on.
void bitmaps_place(Art *art);

// Shares the console's palettes out among a set's files.
#pragma once

#include "assets/art.h"

// Packs the colours of a set, but for sheets that bring their own. If it cannot, it fails when
// `must`, and otherwise returns false.
bool set_pack_palettes(Art *art, size_t set, bool must);
// Gives a sheet palettes that are loaded only while it is drawn, if it may be streamed.
void set_stream_palettes(Art *art, ArtSheet *sheet);
// Fills in an Assets' colours, once the bitmaps have theirs.
void set_list_colours(const Art *art, size_t number);

// Cuts a picture's frames into hardware sprites.
#pragma once

#include "assets/pictures/patterns.h"
#include "assets/pictures/pictures.h"

typedef struct {
    const char *name;
    const Settings *settings;
    Picture picture;
    Sheet sheet;
    size_t set;
    bool is_streamed;
    size_t pattern_bytes;    // that it adds to its set's, unless it is streamed
    size_t frame_bytes;      // of its largest frame
    Palettes *palettes;      // its own, if it brings them; else NULL
    Numbers shared_palettes; // which of the folder's streamed palettes each of those is
    Bytes frames;            // its SheetSource.data, if it is streamed
} ArtSheet;

ArtSheet sheet_load(Pictures *pictures, const char *path, const Settings *settings);
// Where a frame lies in the picture.
Box sheet_frame(const ArtSheet *sheet, int frame);
// Asks for palettes. A picture with too many colours for one asks for each square of `grain` pixels
// apart: a finer grain packs more tightly, and makes more sprites.
void sheet_wish(const ArtSheet *sheet, Palettes *palettes, int grain);
// Fills in the rest of the Sheet, once the palettes are packed.
void sheet_compile(ArtSheet *art, Patterns *patterns);
// The same for a sheet that is streamed, unless that has been done.
void sheet_stream(ArtSheet *art, const Palettes *palettes);
// A font may not, as a page shows most of its frames.
bool sheet_may_stream(const ArtSheet *sheet);
// How many of a streamed sheet's frames have room. Where art.txt does not say, `usual` do, or as
// many KiB of small ones.
enum { USUAL_AT_ONCE = 4 };
int sheet_at_once(const ArtSheet *sheet, int usual);
size_t sheet_mask_words(const Sheet *sheet);

Icon icon_compile(const char *path, const Settings *settings, bool is_dense);

// The same sheet, in the form that draw_sprite() draws quickest if it can have that.
Sheet sheet_simplify(const Sheet *sheet);

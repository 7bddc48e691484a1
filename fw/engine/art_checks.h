// The checks that the calls which take art share.
#pragma once

#include "engine/sprite.h"
#include "engine/streams/art_sources.h"
#include "hal/mistake.h"

static inline void require_art(void) {
    REQUIRE(!art_is_missing, "no art is loaded; give it to console_start or GAME");
}

static inline void require_frame(const Sheet *sheet, int frame) {
    REQUIRE((unsigned)frame < sheet->frames, "the %dx%d sheet has no frame %d; its last is %d",
            sheet->width, sheet->height, frame, sheet->frames - 1);
}

// A frame's pieces, with their patterns in video RAM for this picture. They last until the next
// call.
static inline const Piece *sheet_pieces(const Sheet *sheet, int frame) {
    require_art();
    require_frame(sheet, frame);
    return sheet->has_source ? sheet->source->pieces(sheet, frame)
                             : &sheet->pieces[frame * sheet->pieces_per_frame];
}

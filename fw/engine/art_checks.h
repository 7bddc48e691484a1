// The checks that the calls which take art share.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"
#include "hal/mistake.h"

// Whether video RAM holds a folder's patterns, beside the engine's own.
extern bool art_is_loaded;

static inline void require_art(void) {
    REQUIRE(art_is_loaded, "no art is loaded; give it to console_start or GAME");
}

static inline void require_frame(const Sheet *sheet, int frame) {
    REQUIRE((unsigned)frame < sheet->frames, "the %dx%d sheet has no frame %d; its last is %d",
            sheet->width, sheet->height, frame, sheet->frames - 1);
}

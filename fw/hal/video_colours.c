// In a file of its own, which the driver names only weakly, so that other programs hold none of it.
#include "hal/video_effects.h"

uint16_t video_colours[PALETTE_COUNT * PALETTE_COLOURS];

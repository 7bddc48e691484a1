// Expands what the asset compiler packed.
#pragma once

#include "engine/assets.h"

// `to` may be in video RAM, and may have any alignment. The data is trusted, not checked.
void unpack(Packed packed, uint8_t *to) __asm__("rvcade_unpack"); // a game may have its own

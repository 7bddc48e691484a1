// Unpacks a game that the launcher keeps packed, as in overlay_format.h.
#pragma once

#include "engine/assets.h"

// What the coder learns as it goes. It is small enough to borrow video RAM for.
enum { OVERLAY_ODDS = 1 << 14, OVERLAY_PLACE_BITS = 9 };
typedef struct {
    uint16_t odds[OVERLAY_ODDS];
} OverlayModel;

// `address` is that of `to` on the console. Returns how many bytes it wrote. It takes 1 KB of
// stack.
unsigned unpack_overlay(const Packed *packed, uint32_t *to, uint32_t address, OverlayModel *model);

// Blocks and text on a picture, for the window's overlays. What falls outside it is left out.
#pragma once

#include "common/fail.h"
#include "frontend/screen.h"

enum { PAINT_LETTER = 8, PAINT_LINE = 13 }; // the pitch of text, in pixels
enum { PAINT_WHITE = 0xfff, PAINT_GREY = 0x999, PAINT_DARK = 0x223 };

void paint_block(Screen *screen, int x, int y, int width, int height, uint16_t rgb);
void paint_text(Screen *screen, int x, int y, uint16_t rgb, const char *pattern, ...)
    PRINTF_LIKE(5);

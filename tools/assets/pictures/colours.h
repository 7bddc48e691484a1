// The colours that a part of a picture uses.
#pragma once

#include "assets/pictures/image.h"
#include "common/bytes.h"

#define MOST_COLOURS (PALETTE_COLOURS - 1) // slot 0 is transparent

typedef struct {
    uint16_t count;
    Pixel colours[MOST_COLOURS]; // in rising order, then zeros
} ColourSet;

// False if the box has too many colours for one palette.
bool colours_in(const Image *image, Box box, ColourSet *set);
// The same, but too many is an error that lists them. `what` is "tile", say, and `cure` a setting.
ColourSet colours_of(const Image *image, Box box, const char *what, const char *cure);
#define REDUCE "`reduce`"
// How many colours the box has, however many. The first few are added to `list`, unless it is NULL.
int colours_counted(const Image *image, Box box, Bytes *list);

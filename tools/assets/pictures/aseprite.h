// The JSON that Aseprite exports beside a sprite sheet: its frames, and its tags as animations.
#pragma once

#include "assets/settings.h"

// Fills in a picture's settings from the JSON file beside it, if that is of this kind.
void aseprite_read(const char *path, Settings *settings);
// The picture's frames at their full size, one below another.
Image aseprite_unpack(const Image *image, const Settings *settings);

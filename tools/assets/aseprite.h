// The JSON that Aseprite exports beside a sprite sheet: its frames, and its tags as animations.
#pragma once

#include "assets/settings.h"

// Fills in the settings of the picture at `path`, if it has such a file.
void aseprite_read(const char *path, Settings *settings);
// The picture's frames at their full size, one below another.
Image aseprite_unpack(const Image *image, const Settings *settings);

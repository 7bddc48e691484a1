// Any file in roms/ that is not art, as it is: story.txt is `RomFile my_story_txt`.
#pragma once

#include <stddef.h>

#include "engine/assets.h"

// Copies bytes from an offset in the file, to RAM or video RAM, and stops at the file's end.
// Returns how many it copied.
size_t rom_file_read(const RomFile *file, size_t offset, void *to, size_t bytes);

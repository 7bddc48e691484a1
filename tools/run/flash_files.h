// What a run's flash holds, besides the saves and the program's own data.
#pragma once

#include "model/flash.h"
#include "run/image.h"

// Makes a file the chip's cells, so that they outlast the run however it ends. An absent or empty
// file becomes a blank chip.
void flash_use_file(FlashModel *flash, const char *path);

// Keeps a folder's cartridges for the launcher, which must be the program in `image`.
void flash_use_folder(FlashModel *flash, const Image *image, const char *folder);

// Stores the program where the boot ROM looks when RAM holds none.
void flash_put_launcher(FlashModel *flash, const Image *image);

// Finds the files that a folder's art is made of.
#pragma once

#include "assets/names.h"
#include "assets/settings.h"

#define ART_KINDS                                                                                  \
    "art is PNG, BMP, GIF, JPEG, Tiled's maps, .tune files, WAV, OGG, FLAC and modules"

// The pictures, maps and tunes in the folder, and those in other folders that art.txt names.
Paths folder_art(const char *folder, SettingsFile *settings);
// The files that a game gets as they are, each with its name in its settings. Call it once the art
// has been read.
Paths folder_data(const char *folder, SettingsFile *settings);
// Notes each of its files and folders that nothing has been read from.
void folder_note_unused(const char *folder);

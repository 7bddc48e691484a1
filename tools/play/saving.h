// The desktop's high scores: in SAVE, or else, for play in a window, in the user's data folder.
#pragma once

#include "model/save_memory.h"

void saving_begin(SaveMemory *saves);

// The user's folder of cartridges; NULL if there is none, or the run is not played by hand.
const char *usual_library(void);

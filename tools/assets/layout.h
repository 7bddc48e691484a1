// Lays a folder's art out in video RAM, in as few banks as it can, and streams what it must.
#pragma once

#include "assets/art.h"

// Once the palettes are packed, makes the patterns and fills in every Assets, Sheet and Map. If
// they do not fit, it lists what each file takes and fails.
void lay_out(Art *art);

// Tiled's files, in either of its formats.
#pragma once

#include "assets/maps/xml.h"

// A "map", "tileset", "template" or "project", as the tree of its XML even if it is JSON.
const Xml *tiled_file(const char *path, const char *root);

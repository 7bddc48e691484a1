// Takes colours away from art that has too many.
#pragma once

#include "assets/pictures/image.h"

// Makes each faint pixel solid or clear, and leaves about `colours` colours, with at most 15 in any
// square of the grid, unless that is 0. A keep-order picture keeps its colours.
void reduce(const Image *image, int colours, int grid);

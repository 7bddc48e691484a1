// Where the cycles went, by function.
#pragma once

#include <stdbool.h>

#include "run/image.h"

void profile_begin(const Image *program);
void profile_count(uint32_t pc, uint64_t clocks);

// A frame of play is what is counted between these two.
void profile_begin_frame(void);
void profile_end_frame(bool is_slowest);

// Prints the slowest frame beside the average one; if there was no frame of play, the whole run.
void profile_print(void);

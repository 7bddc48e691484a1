// Tells the game's author what the console is short of. Each thing is said once, since what is
// wrong in one frame is usually wrong in many.
#pragma once

#include "model/video.h"

void advise_on_sprites(const VideoModel *video, long frame);
void advise_on_speed(long frame, uint64_t cycles, uint64_t picture_cycles);
void advise_on_null(const char *function, uint32_t pc, uint32_t address);
void advise_on_window(void);
void advice_forget(void);

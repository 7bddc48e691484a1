// What the window shows of the console's insides.
#pragma once

#include "frontend/screen.h"
#include "model/video.h"

// Over the picture: the last frame's cycles, from the probe, and the busiest line's sprite slots.
void overlay_meter(Screen *picture, const VideoModel *video);
// A picture of its own: video RAM, the palettes, the layers and a page of the sprite list.
void overlay_inspector(Screen *screen, const VideoModel *video, unsigned page);

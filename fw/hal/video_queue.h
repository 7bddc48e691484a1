// Where video_set_vram() keeps a frame's changes. A program that is short of RAM, and changes fewer
// halfwords in a frame than VIDEO_QUEUE_LENGTH, says how many at file scope: VIDEO_QUEUE(200);
#pragma once

#include "hal/video.h"

typedef struct {
    uint16_t halfword, value; // an address would need 17 bits
} VideoChange;

extern VideoChange video_queue[];
extern const unsigned video_queue_length, video_queue_room;

// The room beyond the length is what makes each clearing of a full queue worth its time.
#define VIDEO_QUEUE(length)                                                                        \
    _Static_assert((length) >= 64 && (length) <= VIDEO_QUEUE_LENGTH, "a queue holds 64 to 1,200"); \
    VideoChange video_queue[32 * (length) / 25];                                                   \
    const unsigned video_queue_length = (length),                                                  \
                   video_queue_room = sizeof video_queue / sizeof *video_queue

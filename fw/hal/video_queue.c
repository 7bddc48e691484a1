// In a file of its own, so that a program's own queue takes its place.
#include "hal/video_queue.h"

VIDEO_QUEUE(VIDEO_QUEUE_LENGTH);

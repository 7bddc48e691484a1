// Inside the video driver: the changes that wait for blanking, and the swap that shows them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// For code that races the end of blanking: it is compiled alike whatever a program's flags are.
#if defined(__riscv) && !defined(__clang__)
#define STEADY __attribute__((noipa, optimize("Os", "no-unroll-loops")))
#else
#define STEADY
#endif

// Makes `count` changes, at least one, in a STEADY loop with no other branch, so that each takes
// the same time. To be timed, it is first run on zeros with `to` equal to `from`.
typedef void VideoWriter(void *from, void *to, unsigned count);

// Changes of one kind. Each kind is linked only into the programs that make it.
typedef struct VideoBatch {
    struct VideoBatch *next;
    VideoWriter *write;
    void *from, *to;
    unsigned count;
    uint16_t fixed_clocks, clocks_each; // as measured
    bool open;
} VideoBatch;

// Makes a batch part of this frame, if it is not yet. Then fill `from`, and raise the count.
void video_batch_open(VideoBatch *batch, VideoWriter *write, void *from, void *to);

// Whether the display shows a frame, and is not hidden.
bool video_is_showing(void);

// Forgets how earlier frames kept time.
void video_pace_reset(void);

// Writes the batches and swaps, in the first blanking with time for both. Returns at the swap.
void video_swap(void);

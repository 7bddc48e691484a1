// The video driver's effects: what a frame adds to the layers and the screen, and the video RAM for
// their tables of lines. A table has two sides, and a frame writes the one that is not being shown.
#pragma once

#include "hal/video.h"

typedef struct {
    uint32_t shape, scroll; // as VIDEO_LAYER and VIDEO_SCROLL
    uint32_t added;         // to the shape, for this frame
    uint32_t left_out;      // all ones if this frame has neither that shape nor that scroll
} VideoLayer;

typedef enum {
    SPACE_WAVES,
    SPACE_SKY,
    SPACE_SHIFTS,
    SPACE_AFFINE,
    SPACE_CANVAS,
    SPACES
} VideoSpace;

// A program's calls of video_on_present().
enum { VIDEO_FINISHERS = 2 };

// video_reset() zeroes it all.
typedef struct {
    VideoLayer layers[LAYERS];
    uint32_t split, screen; // as VIDEO_SPRITES_SPLIT and VIDEO_SCREEN, for this frame
    void (*finish)(void);
    void (*finishers[VIDEO_FINISHERS])(void);
    uint8_t side;
    uint8_t spaces[SPACES], taken; // in units of VIDEO_TABLE_UNIT, below the end of video RAM
} VideoFrame;

extern VideoFrame video_frame;

// The first page of colours as it will be with this frame.
extern uint16_t video_colours[PALETTE_COUNT * PALETTE_COLOURS];

// Has each frame end with this call, up to and including the one that video_reset() cuts short.
void video_on_present(void (*finisher)(void));

// ---- Video RAM. Art has its start, and the spaces are handed out from its end as they are needed.

// Makes the link allow for so many bytes, if the function that this stands in is linked.
#ifdef __riscv
#define VIDEO_RESERVE(name, bytes)                                                                 \
    static char name[bytes] __attribute__((section(".bss.vram_space." #name)));                    \
    __asm__ volatile("" ::"r"(name))
#else
#define VIDEO_RESERVE(name, bytes)
#endif

// The address of a space, whose size is a multiple of VIDEO_TABLE_UNIT.
unsigned video_space(VideoSpace space, unsigned bytes);

// Takes back every space, and the effects that this frame has in them. It starts a load.
void video_forget_spaces(void);

// ---- Tables of lines.

// A side of a table that has a word for each line.
enum { VIDEO_TABLE_BYTES = 2048 };

// This frame's side of a table whose two sides lie at an address.
static inline unsigned video_side(unsigned address, unsigned side_bytes) {
    return address + video_frame.side * side_bytes;
}

typedef uint32_t __attribute__((may_alias)) VideoWord;

static inline VideoWord *video_words(unsigned address) {
    return (VideoWord *)(vram() + address);
}

// Gives a layer a table for this frame, and adds `shape`, which has a KIND or WAVE. A layer can
// have only one. Returns whether it did not have this one yet.
bool video_use_table(int layer, uint32_t shape, unsigned address);

// Shows a table of ROW or AXIS words in place of the layer's map and scroll, for this frame, and
// returns it. Lines show nothing until they are written.
VideoWord *video_replace_layer(int layer, uint32_t shape, unsigned address, unsigned line_words);

// Sets one of the words of each line.
void video_fill_table(VideoWord *table, unsigned line_words, uint32_t word);

// As SPRITE_ORIGIN and SPRITE_STEPS.
typedef struct {
    int start, across, down;
} VideoSteps;

// Fills the list up with sprites that cannot be seen, and one too many.
void video_overfill_sprites(void);

static inline void video_put_entry(uint32_t slot, uint32_t first, uint32_t second) {
    reg_write(slot, first);
    reg_write(slot + (SPRITE_LOOK - SPRITE_PLACE), second);
}

static inline void video_put_steps(uint32_t slot, VideoSteps steps) {
    video_put_entry(
        slot, TO_FIELD(SPRITE_STEPS_ACROSS, steps.across) | TO_FIELD(SPRITE_STEPS_DOWN, steps.down),
        TO_FIELD(SPRITE_ORIGIN_START, steps.start));
}

// Lists an affine sprite, unless the list has no room for all its entries.
static inline __attribute__((always_inline)) void video_affine_sprite(uint32_t place, uint32_t look,
                                                                      VideoSteps u, VideoSteps v) {
    const uint32_t slot = video_free_sprite, next = slot + SPRITE_AFFINE_ENTRIES * SPRITE_STRIDE;
    if (next > VIDEO_LIST_END) {
        video_overfill_sprites();
        return;
    }
    video_put_entry(slot, place, look | SPRITE_LOOK_AFFINE);
    video_put_steps(slot + SPRITE_STRIDE, u);
    video_put_steps(slot + 2 * SPRITE_STRIDE, v);
    video_free_sprite = next;
}

static inline void video_fade(uint16_t rgb, unsigned amount) {
    video_frame.screen = TO_FIELD(VIDEO_SCREEN_FADE_TO, rgb) | TO_FIELD(VIDEO_SCREEN_FADE, amount);
}

// The video driver's list of sprites. It names no register, since games' own code may hold it in
// line.
#pragma once

#include <stdint.h>

#include "rvcade_facts.h"

enum { VIDEO_SPRITE_MOST_PIXELS = 128 }; // a side, with zoom

// The register of the next free sprite. Hot loops keep it in a local, with video_put_sprite().
extern uint32_t video_free_sprite;

#ifdef __riscv
static inline __attribute__((always_inline)) void video_list_write(uint32_t address,
                                                                   uint32_t word) {
    *(volatile uint32_t *)address = word;
}
#else
void video_list_write(uint32_t address, uint32_t word) __asm__("reg_write");
#endif

// Lists a sprite at `slot` unless it is off the screen or the list is full. Returns the next slot.
// A list that has lost sprites counts one more than it holds, which the tools report.
static inline __attribute__((always_inline)) uint32_t video_put_sprite(uint32_t slot, int x, int y,
                                                                       uint32_t look) {
    if ((unsigned)x + VIDEO_SPRITE_MOST_PIXELS >= VIDEO_WIDTH + VIDEO_SPRITE_MOST_PIXELS ||
        (unsigned)y + VIDEO_SPRITE_MOST_PIXELS >= VIDEO_HEIGHT + VIDEO_SPRITE_MOST_PIXELS) {
        return slot;
    }
    if (__builtin_expect(slot >= VIDEO_LIST_END, 0)) {
        return VIDEO_LIST_END + VIDEO_LIST_STRIDE;
    }
    video_list_write(slot, ((uint32_t)x & VIDEO_LIST_X) | (uint32_t)y << VIDEO_LIST_Y_LSB);
    video_list_write(slot + VIDEO_LIST_LOOK, look);
    return slot + VIDEO_LIST_STRIDE;
}

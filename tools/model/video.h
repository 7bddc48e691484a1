// The video engine in C, to which tests hold hw/video equal, pixel for pixel. It has no clock; its
// owner says when blanking begins and ends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "regs.h"

enum {
    VIDEO_MODEL_VRAM_BYTES = 32768,
    VIDEO_MODEL_LAYERS = 2,
    VIDEO_MODEL_TABLE_UNIT = 1024,  // bytes in a unit of a layer's MAP and LINES
    VIDEO_MODEL_LEAST_COLUMNS = 32, // of a map, in tiles
    VIDEO_MODEL_LEAST_ROWS = 16,
    VIDEO_MODEL_BAND = 8, // lines
};

typedef struct {
    uint32_t shape, scroll; // as VIDEO_LAYER and VIDEO_SCROLL
} VideoModelLayer;

typedef struct {
    uint32_t sprites; // as VIDEO_SPRITES
    VideoModelLayer layers[VIDEO_MODEL_LAYERS];
} VideoModelRegisters;

typedef struct {
    uint32_t place, look; // as SPRITE_PLACE and SPRITE_LOOK
} VideoModelSprite;

typedef struct {
    _Alignas(uint32_t) uint8_t vram[VIDEO_MODEL_VRAM_BYTES];
    uint32_t vram_bytes; // all of it after reset; set a smaller power of two for a smaller board
    uint16_t palette[PALETTE_COUNT * PALETTE_COLOURS];

    VideoModelRegisters written, shown;
    VideoModelSprite lists[2][SPRITE_COUNT];
    unsigned shown_list;
    uint16_t sprites_kept[VIDEO_HEIGHT]; // how much of the shown list fits each line's slots
    uint64_t in_band[VIDEO_HEIGHT / VIDEO_MODEL_BAND][SPRITE_COUNT / 64]; // a bit for each sprite

    unsigned lines_left; // of blanking; an owner with a clock counts it down
    bool pending, frame, overflow, blanking, hidden;
} VideoModel;

void video_model_reset(VideoModel *m);

// A whole-word access to the VIDEO, PALETTE or SPRITE block. Other addresses do nothing and read 0.
void video_model_write(VideoModel *m, uint32_t address, uint32_t value);
uint32_t video_model_read(const VideoModel *m, uint32_t address);

// Ends a picture: sets FRAME and OVERFLOW, whether or not that picture was drawn.
void video_model_begin_blanking(VideoModel *m);

// Starts a picture. Swaps if a swap is pending, and returns whether it did.
bool video_model_end_blanking(VideoModel *m);

// Of the current picture: how many sprites it has, the slots that they would take on a line, and
// whether that is more than there are.
unsigned video_model_sprites(const VideoModel *m);
unsigned video_model_slots(const VideoModel *m, unsigned y);
bool video_model_overflows(const VideoModel *m, unsigned y);

// The current picture as it is specified, each pixel as PALETTE_COLOUR.
void video_spec_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]);

// The same picture or one line of it, many times as fast, from the memories as they are now.
void video_model_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]);
void video_model_draw_line(const VideoModel *m, unsigned y, uint16_t rgb[VIDEO_WIDTH]);

// The two halves of drawing a line, which the hardware does at different times. They ignore HIDE.
void video_model_draw_entries(const VideoModel *m, unsigned y, uint8_t entries[VIDEO_WIDTH]);
void video_model_colour(const VideoModel *m, const uint8_t *entries, uint16_t *rgb, unsigned count);

// A colour on a board with 3:3:2 bits. The top bits repeat below, as a DAC spreads them over its
// range.
static inline uint16_t video_in_eight_bits(uint16_t rgb) {
    return (rgb & 0xeec) | (rgb & 0x880) >> 3 | (rgb & 0x00c) >> 2;
}

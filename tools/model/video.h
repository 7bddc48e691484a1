// The video engine in C, to which tests hold hw/video equal, pixel for pixel. It has no clock; its
// owner says when blanking begins and ends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "regs.h"

enum {
    VIDEO_MODEL_MOST_BYTES = (1 + FACTS_MOST_LENT) * FACTS_BANK_BYTES,
    VIDEO_MODEL_REACH_BYTES = 4 * FACTS_BANK_BYTES, // addresses wrap here
    VIDEO_MODEL_PAGE_COLOURS = PALETTE_COUNT * PALETTE_COLOURS,
    VIDEO_MODEL_POINTS = 1 << VIDEO_SCROLL_X_BITS, // points on a layer wrap here
    VIDEO_MODEL_LAYERS = 2,
    VIDEO_MODEL_LEAST_COLUMNS = 32, // of a map, in tiles
    VIDEO_MODEL_LEAST_ROWS = 16,
    VIDEO_MODEL_BAND = 8, // lines
};

typedef struct {
    uint32_t shape, scroll; // as VIDEO_LAYER and VIDEO_SCROLL
} VideoModelLayer;

typedef struct {
    uint32_t sprites, screen; // as VIDEO_SPRITES and VIDEO_SCREEN
    VideoModelLayer layers[VIDEO_MODEL_LAYERS];
} VideoModelRegisters;

typedef struct {
    uint32_t place, look; // as SPRITE_PLACE and SPRITE_LOOK
} VideoModelSprite;

typedef struct {
    _Alignas(uint32_t) uint8_t vram[VIDEO_MODEL_MOST_BYTES];
    uint32_t vram_bytes; // with what is lent
    bool can_borrow;     // as after reset; clear it for a board that has no RAM to lend
    uint16_t palette[PALETTE_PAGES * VIDEO_MODEL_PAGE_COLOURS];

    VideoModelRegisters written, shown;
    VideoModelSprite lists[2][SPRITE_COUNT];
    unsigned shown_list;
    uint16_t sprites_kept[VIDEO_HEIGHT]; // how much of the shown list fits each line's slots
    uint64_t in_band[VIDEO_HEIGHT / VIDEO_MODEL_BAND][SPRITE_COUNT / 64]; // a bit for each sprite

    unsigned lines_left; // of blanking; an owner with a clock counts it down
    bool pending, frame, overflow, blanking, hidden;
} VideoModel;

// A line as the line buffer holds it. The pixels have a margin on each side, for drawing.
enum { VIDEO_MODEL_MARGIN = 8, VIDEO_MODEL_PLANE = VIDEO_WIDTH + 2 * VIDEO_MODEL_MARGIN };
typedef struct {
    uint8_t solid[VIDEO_MODEL_PLANE]; // palette entries
    bool has_glass;                   // or else the next two mean nothing
    uint8_t glass[VIDEO_MODEL_PLANE]; // the translucent entry above each, or 0
    uint8_t adds[VIDEO_MODEL_PLANE];  // not 0 if that one is added
    uint32_t screen, sky;             // as VIDEO_SCREEN, and the line's VIDEO_SKY or 0
} VideoModelLine;

void video_model_reset(VideoModel *m);

// How much of its video RAM is the program's RAM.
static inline uint32_t video_model_lent_bytes(const VideoModel *m) {
    return m->vram_bytes - VRAM_BYTES;
}

// The place in `vram` that the video reads for an address.
static inline uint32_t video_model_place(const VideoModel *m, uint32_t address) {
    if (__builtin_expect(address < m->vram_bytes, 1))
        return address;
    address %= VIDEO_MODEL_REACH_BYTES;
    return address < m->vram_bytes ? address : address % VRAM_BYTES;
}

// A whole-word access to the VIDEO, PALETTE or SPRITE block. Other addresses do nothing and read 0.
void video_model_write(VideoModel *m, uint32_t address, uint32_t value);
uint32_t video_model_read(const VideoModel *m, uint32_t address);

// Ends a picture: sets FRAME and OVERFLOW, whether or not that picture was drawn.
void video_model_begin_blanking(VideoModel *m);

// Starts a picture. Swaps if a swap is pending, and returns whether it did.
bool video_model_end_blanking(VideoModel *m);

// Of the current picture: how many entries its sprite list has, the slots that they and the layers
// would take on a line, and whether that is more than there are.
unsigned video_model_sprites(const VideoModel *m);
unsigned video_model_slots(const VideoModel *m, unsigned y);
bool video_model_overflows(const VideoModel *m, unsigned y);

// The current picture as it is specified, each pixel as PALETTE_COLOUR.
void video_spec_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]);

// The same picture or one line of it, many times as fast, from the memories as they are now.
void video_model_draw(const VideoModel *m, uint16_t rgb[VIDEO_HEIGHT][VIDEO_WIDTH]);
void video_model_draw_line(const VideoModel *m, unsigned y, uint16_t rgb[VIDEO_WIDTH]);

// The two halves of drawing a line, which the hardware does at different times. They ignore HIDE.
void video_model_draw_entries(const VideoModel *m, unsigned y, VideoModelLine *line);
void video_model_colour(const VideoModel *m, const VideoModelLine *line, unsigned x, unsigned count,
                        uint16_t *rgb);

// A colour on a board with 3:3:2 bits. The top bits repeat below, as a DAC spreads them over its
// range.
static inline uint16_t video_in_eight_bits(uint16_t rgb) {
    return (rgb & 0xeec) | (rgb & 0x880) >> 3 | (rgb & 0x00c) >> 2;
}

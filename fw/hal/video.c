// The parts of a frame that the hardware keeps two copies of: the sprite list and the layers.
#include "hal/video.h"

#include "hal/video_swap.h"

uint32_t video_free_sprite = SPRITE_BASE;
uint32_t video_wave_shapes[LAYERS];

static uint32_t shapes[LAYERS];
static uint32_t split;

static uint32_t sprites_listed(void) {
    return (video_free_sprite - SPRITE_BASE) / SPRITE_STRIDE;
}

void video_reset(void) {
    video_load_colour(0, 0x000);
    video_pace_reset();
    split = 0;
    video_free_sprite = SPRITE_BASE;
    for (int layer = 0; layer < LAYERS; layer++) {
        shapes[layer] = video_wave_shapes[layer] = 0;
        video_scroll(layer, 0, 0);
    }
}

void video_present(void) {
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, sprites_listed()) | split);
    for (int layer = 0; layer < LAYERS; layer++) {
        reg_write(VIDEO_LAYER + layer * VIDEO_LAYER_STRIDE,
                  shapes[layer] | video_wave_shapes[layer]);
        video_wave_shapes[layer] = 0;
    }
    split = 0;
    video_free_sprite = SPRITE_BASE;
    video_swap();
}

void video_load_colour(unsigned index, uint16_t rgb) {
    video_require_colour(index);
    video_hide();
    reg_write(PALETTE_COLOUR + index * sizeof(uint32_t), rgb);
}

void video_sprite(int x, int y, uint32_t look) {
    video_free_sprite = video_put_sprite(video_free_sprite, x, y, look);
}

void video_split(void) {
    split = TO_FIELD(VIDEO_SPRITES_SPLIT, sprites_listed());
}

void video_layer(int layer, uint32_t shape) {
    video_require_layer(layer);
    shapes[layer] = shape;
}

void video_scroll(int layer, int x, int y) {
    video_require_layer(layer);
    reg_write(VIDEO_SCROLL + layer * VIDEO_LAYER_STRIDE,
              TO_FIELD(VIDEO_SCROLL_X, x) | TO_FIELD(VIDEO_SCROLL_Y, y));
}

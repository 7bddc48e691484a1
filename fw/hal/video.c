// The parts of a frame that the hardware keeps two copies of: the sprite list and the layers.
#include "hal/video.h"

#include "hal/video_effects.h"
#include "hal/video_swap.h"

uint32_t video_free_sprite = SPRITE_BASE;
VideoFrame video_frame;

// Only a program that asks what its colours are has room for them.
#pragma weak video_colours

static uint32_t sprites_listed(void) {
    return (video_free_sprite - SPRITE_BASE) / SPRITE_STRIDE;
}

static void finish_frame(void) {
    if (video_frame.finish) {
        video_frame.finish();
    }
}

void video_reset(void) {
    finish_frame();
    video_load_colour(0, 0x000);
    video_pace_reset();
    video_frame = (VideoFrame){0};
    video_free_sprite = SPRITE_BASE;
}

void video_present(void) {
    VideoFrame *frame = &video_frame;
    finish_frame();
    reg_write(VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, sprites_listed()) | frame->split);
    reg_write(VIDEO_SCREEN, frame->screen);
    for (int i = 0; i < LAYERS; i++) {
        VideoLayer *layer = &frame->layers[i];
        reg_write(VIDEO_LAYER + i * VIDEO_LAYER_STRIDE,
                  (layer->shape & ~layer->left_out) | layer->added);
        reg_write(VIDEO_SCROLL + i * VIDEO_LAYER_STRIDE, layer->scroll & ~layer->left_out);
        layer->added = layer->left_out = 0;
    }
    frame->split = frame->screen = 0;
    frame->side ^= 1;
    video_free_sprite = SPRITE_BASE;
    video_swap();
}

void video_load_colour(unsigned index, uint16_t rgb) {
    video_require_colour(index);
    video_hide();
    reg_write(PALETTE_COLOUR + index * sizeof(uint32_t), rgb);
    if (video_colours) {
        video_colours[index] = rgb;
    }
}

void video_sprite(int x, int y, uint32_t look) {
    video_free_sprite = video_put_sprite(video_free_sprite, x, y, look);
}

void video_split(void) {
    video_frame.split = TO_FIELD(VIDEO_SPRITES_SPLIT, sprites_listed());
}

void video_layer(int layer, uint32_t shape) {
    video_require_layer(layer);
    video_frame.layers[layer].shape = shape;
}

void video_scroll(int layer, int x, int y) {
    video_require_layer(layer);
    video_frame.layers[layer].scroll = TO_FIELD(VIDEO_SCROLL_X, x) | TO_FIELD(VIDEO_SCROLL_Y, y);
}

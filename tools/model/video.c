// The video engine's registers, its swap, and each line's budget of slots.
#include "model/video.h"

#include <string.h>

#include "model/video_sprite.h"

enum {
    BLOCK_BYTES = 64, // the VIDEO block repeats after this
    BLANK_LINES = 44, // what LINES_LEFT starts from at 640x480
};

unsigned video_model_sprites(const VideoModel *m) {
    unsigned count = FROM_FIELD(VIDEO_SPRITES_COUNT, m->shown.sprites);
    return count < SPRITE_COUNT ? count : SPRITE_COUNT;
}

// What a sprite costs on its own lines.
static unsigned slots_of(PlacedSprite sprite) {
    return sprite.look & SPRITE_LOOK_AFFINE ? sprite.box_width
                                            : sprite.width * sprite.zoom / PATTERN_SIDE;
}

static unsigned layer_slots(const VideoModel *m) {
    unsigned slots = 0;
    for (unsigned i = 0; i < VIDEO_MODEL_LAYERS; i++) {
        uint32_t shape = m->shown.layers[i].shape;
        if (shape & VIDEO_LAYER_ENABLE && FROM_FIELD(VIDEO_LAYER_KIND, shape) == VIDEO_KIND_AFFINE)
            slots += VIDEO_AFFINE_SLOTS;
    }
    return slots;
}

static unsigned slots_on_line(PlacedSprite sprite, unsigned y) {
    return is_on_line(sprite, y) ? slots_of(sprite) : sprite.entries;
}

unsigned video_model_slots(const VideoModel *m, unsigned y) {
    unsigned slots = layer_slots(m);
    for (unsigned i = 0; i < video_model_sprites(m); i = next_sprite(m, i))
        slots += slots_on_line(shown_sprite(m, i), y);
    return slots;
}

static unsigned sprites_that_fit(const VideoModel *m, unsigned y) {
    unsigned count = video_model_sprites(m), slots = layer_slots(m);
    for (unsigned i = 0; i < count; i = next_sprite(m, i)) {
        slots += slots_on_line(shown_sprite(m, i), y);
        if (slots > VIDEO_SLOTS)
            return i;
    }
    return count;
}

// Most lists would fit even if they were all on one line, which saves asking for each.
static void budget_lines(VideoModel *m) {
    unsigned count = video_model_sprites(m), most = layer_slots(m);
    for (unsigned i = 0; i < count; i = next_sprite(m, i))
        most += slots_of(shown_sprite(m, i));
    for (unsigned y = 0; y < VIDEO_HEIGHT; y++)
        m->sprites_kept[y] = most <= VIDEO_SLOTS ? count : sprites_that_fit(m, y);
}

// Notes which sprites touch each band of lines, so that drawing a line need not ask them all.
static void sort_into_bands(VideoModel *m) {
    memset(m->in_band, 0, sizeof m->in_band);
    for (unsigned i = 0; i < video_model_sprites(m); i = next_sprite(m, i)) {
        PlacedSprite sprite = shown_sprite(m, i);
        int bottom = sprite.top + (int)(sprite.box_height * sprite.zoom);
        for (int y = sprite.top & -VIDEO_MODEL_BAND; y < bottom; y += VIDEO_MODEL_BAND)
            if (y >= 0 && y < VIDEO_HEIGHT)
                m->in_band[y / VIDEO_MODEL_BAND][i / 64] |= 1ull << i % 64;
    }
}

void video_model_reset(VideoModel *m) {
    memset(m, 0, sizeof *m);
    m->vram_bytes = VRAM_BYTES;
    m->can_borrow = true;
    m->hidden = true;
}

// The register of the VIDEO block that an address reaches, or 0.
static uint32_t register_at(uint32_t address) {
    return address >= VIDEO_BASE && address < PALETTE_BASE ? VIDEO_BASE + address % BLOCK_BYTES : 0;
}

static void write_register(VideoModel *m, uint32_t address, uint32_t value) {
    if (address == VIDEO_COMMAND) {
        m->pending |= (value & VIDEO_COMMAND_SWAP) != 0;
        m->hidden |= (value & VIDEO_COMMAND_HIDE) != 0;
        m->frame &= !(value & VIDEO_COMMAND_ACK);
    }
    if (address == VIDEO_SPRITES)
        m->written.sprites = value;
    if (address == VIDEO_SCREEN)
        m->written.screen = value;
    if (address == VIDEO_LEND && m->can_borrow) {
        unsigned banks = FROM_FIELD(VIDEO_LEND_BANKS, value);
        m->vram_bytes =
            (1 + (banks < FACTS_MOST_LENT ? banks : FACTS_MOST_LENT)) * FACTS_BANK_BYTES;
    }
    for (unsigned i = 0; i < VIDEO_MODEL_LAYERS; i++) {
        if (address == VIDEO_LAYER + i * VIDEO_LAYER_STRIDE)
            m->written.layers[i].shape = value;
        if (address == VIDEO_SCROLL + i * VIDEO_LAYER_STRIDE)
            m->written.layers[i].scroll = value;
    }
}

void video_model_write(VideoModel *m, uint32_t address, uint32_t value) {
    if (address >= SPRITE_BASE && address < SPRITE_BASE + SPRITE_COUNT * SPRITE_STRIDE) {
        unsigned index = (address - SPRITE_BASE) / SPRITE_STRIDE;
        VideoModelSprite *sprite = &m->lists[!m->shown_list][index];
        if (address == SPRITE_PLACE + index * SPRITE_STRIDE)
            sprite->place = value;
        else
            sprite->look = value;
    } else if (address >= PALETTE_BASE && address < SPRITE_BASE) {
        m->palette[(address - PALETTE_BASE) / sizeof value] =
            value & (PALETTE_COLOUR_RED | PALETTE_COLOUR_GREEN | PALETTE_COLOUR_BLUE);
    } else {
        write_register(m, register_at(address), value);
    }
}

uint32_t video_model_read(const VideoModel *m, uint32_t address) {
    if (register_at(address) != VIDEO_STATUS)
        return 0;
    return TO_FIELD(VIDEO_STATUS_PENDING, m->pending) | TO_FIELD(VIDEO_STATUS_FRAME, m->frame) |
           TO_FIELD(VIDEO_STATUS_OVERFLOW, m->overflow) |
           TO_FIELD(VIDEO_STATUS_LINES_LEFT, m->blanking ? m->lines_left : 0);
}

bool video_model_overflows(const VideoModel *m, unsigned y) {
    return m->sprites_kept[y] < video_model_sprites(m);
}

void video_model_begin_blanking(VideoModel *m) {
    m->lines_left = BLANK_LINES;
    m->blanking = m->frame = true;
    m->overflow = false;
    for (unsigned y = 0; y < VIDEO_HEIGHT && !m->hidden; y++)
        m->overflow |= video_model_overflows(m, y);
}

bool video_model_end_blanking(VideoModel *m) {
    m->blanking = false;
    if (!m->pending)
        return false;
    m->pending = m->hidden = false;
    m->shown = m->written;
    m->shown_list = !m->shown_list;
    budget_lines(m);
    sort_into_bands(m);
    return true;
}

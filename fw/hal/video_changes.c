// Holds back a frame's changes to the palette, video RAM and line scroll, which have no second copy
// in the hardware.
#include <string.h>

#include "hal/mistake.h"
#include "hal/video.h"
#include "hal/video_effects.h"
#include "hal/video_queue.h"
#include "hal/video_swap.h"

#pragma weak video_colours

typedef uint16_t __attribute__((may_alias)) Halfword;
typedef uint32_t __attribute__((may_alias)) Word;

// ---- Colours. Each has a place of its own, so there is no limit.

enum { COLOURS = PALETTE_COUNT * PALETTE_COLOURS, CHANGED = 0x8000 };

// A colour that has not changed is sent to STATUS, which ignores it, as a branch would vary.
static inline __attribute__((always_inline)) void write_page(int16_t *colour, unsigned count,
                                                             unsigned page) {
    const int16_t *end = colour + count;
    uint32_t offset = PALETTE_COLOUR + page * COLOURS * sizeof(Word) - VIDEO_STATUS;
    do {
        const int32_t value = *colour;
        *(volatile int16_t *)colour = 0;
        reg_write(VIDEO_STATUS + (offset & (uint32_t)(value >> 15)), (uint32_t)value);
        offset += sizeof(Word);
    } while (++colour != end);
}

static STEADY void write_first_page(void *from, void *to, unsigned count) {
    (void)to;
    write_page(from, count, 0);
}

static STEADY void write_second_page(void *from, void *to, unsigned count) {
    (void)to;
    write_page(from, count, 1);
}

typedef struct {
    VideoBatch batch;
    uint16_t colours[COLOURS];
} Page;

static inline void set_colour(Page *page, VideoWriter *write, unsigned index, uint16_t rgb) {
    video_require_colour(index);
    if (!page->batch.open) {
        video_batch_open(&page->batch, write, page->colours, page->colours);
    }
    page->colours[index] = rgb | CHANGED;
    if (page->batch.count <= index) {
        page->batch.count = index + 1;
    }
}

void video_set_colour(unsigned index, uint16_t rgb) {
    static Page page;
    set_colour(&page, write_first_page, index, rgb);
    if (video_colours) {
        video_colours[index] = rgb;
    }
}

void video_set_second_colour(unsigned index, uint16_t rgb) {
    static Page page;
    set_colour(&page, write_second_page, index, rgb);
}

// ---- Video RAM.

enum {
    PART_BYTES = 8192, // of video RAM, cleared of needless changes at a time, to spare the stack
    WORD_BITS = 32,
    // So many black flashes, each so soon after the last, are a strobe and no change of scene.
    STROBE_FLASHES = 8,
    STROBE_CLOCKS = FACTS_USUAL_HZ / 10,
};

static VideoBatch queue;

static STEADY void write_changes(void *from, void *to, unsigned count) {
    const VideoChange *change = from, *end = change + count;
    do {
        ((volatile Halfword *)to)[change->halfword] = change->value;
    } while (++change != end);
}

// Drops each change in a part that a later one replaces, or that leaves video RAM as it is. The
// rest keep their order, on which the other parts depend.
static void drop_needless_changes(unsigned first_address) {
    uint32_t seen[PART_BYTES / sizeof(Halfword) / WORD_BITS] = {0};
    VideoChange *const end = video_queue + queue.count, *kept = end;
    for (const VideoChange *change = end; change != video_queue;) {
        *--kept = *--change;
        const unsigned address = kept->halfword * sizeof(Halfword);
        if (address - first_address >= PART_BYTES) {
            continue;
        }
        const unsigned place = (address - first_address) / sizeof(Halfword);
        const uint32_t bit = 1u << place % WORD_BITS;
        kept += seen[place / WORD_BITS] & bit || *(Halfword *)(vram() + address) == kept->value;
        seen[place / WORD_BITS] |= bit;
    }
    for (queue.count = 0; kept != end; kept++) {
        video_queue[queue.count++] = *kept;
    }
}

static void refuse_to_strobe(void) {
    static uint32_t last_flash, flashes;
    flashes = cpu_clocks() - last_flash < STROBE_CLOCKS ? flashes + 1 : 1;
    last_flash = cpu_clocks();
    REQUIRE(flashes < STROBE_FLASHES,
            "frame after frame changes more than %d map cells, which would flash the screen "
            "black; change fewer, or scroll a larger map",
            video_queue_length);
}

// What cannot be written in one blanking is a new map, and is loaded as one. Out of line, so that
// the usual change saves no registers.
static __attribute__((noinline)) void make_room(void) {
    if (video_is_showing()) {
        for (unsigned part = 0; part < vram_bytes(); part += PART_BYTES) {
            drop_needless_changes(part);
        }
        if (queue.count <= video_queue_length) {
            return;
        }
        refuse_to_strobe();
    }
    video_hide();
}

void video_set_vram(unsigned address, uint16_t value) {
    REQUIRE(address < vram_bytes() && address % sizeof(Halfword) == 0,
            "video_set_vram: address %d is odd, or past the last, %d", address, vram_bytes() - 2);
    if (!queue.open) {
        video_batch_open(&queue, write_changes, video_queue, vram());
    }
    video_queue[queue.count++] = (VideoChange){(uint16_t)(address / sizeof(Halfword)), value};
    if (queue.count == video_queue_room) {
        make_room();
    }
}

// ---- Line scroll.

static STEADY void write_words(void *from, void *to, unsigned count) {
    const Word *word = from, *end = word + count;
    volatile Word *copy = to;
    do {
        *copy++ = *word;
    } while (++word != end);
}

unsigned video_wave_address(int layer) {
    VIDEO_RESERVE(waves, LAYERS * VIDEO_TABLE_UNIT);
    return video_space(SPACE_WAVES, LAYERS * VIDEO_TABLE_UNIT) + !layer * VIDEO_TABLE_UNIT;
}

void video_wave(int layer, const int16_t lines[VIDEO_HEIGHT]) {
    static VideoBatch batches[LAYERS];
    static uint32_t tables[LAYERS][VIDEO_HEIGHT / 2];
    const unsigned address = video_wave_address(layer);
    video_use_table(layer, VIDEO_LAYER_WAVE, address);
    video_batch_open(&batches[layer], write_words, tables[layer], vram() + address);
    batches[layer].count = VIDEO_HEIGHT / 2;
    memcpy(tables[layer], lines, sizeof tables[layer]);
}

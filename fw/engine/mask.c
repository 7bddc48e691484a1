#include "engine/mask.h"

#include "engine/art_checks.h"
#include "engine/motion.h"

// Zoom is 1 or 2, so dividing by it is a shift.
static int unzoomed(int pixels, int zoom) {
    return pixels >> (zoom - 1);
}

static int words_in_row(int width, int zoom) {
    return (int)((unsigned)(unzoomed(width, zoom) + 31) / 32);
}

Mask mask_of(const Sheet *sheet, int frame, int x, int y, bool mirrored) {
    REQUIRE(sheet->mask, "mask_of: the sheet needs `mask` in art.txt");
    require_frame(sheet, frame);
    const int words =
        words_in_row(sheet->width, sheet->zoom) * unzoomed(sheet->height, sheet->zoom);
    return (Mask){
        &sheet->mask[frame * words], {x, y, sheet->width, sheet->height}, sheet->zoom, mirrored};
}

// Pixels are compared a column of this many at a time: a word, less what zoom needs to line up.
#define RUN 30

// Reads one such column of a mask, row by row.
typedef struct {
    const uint32_t *first; // the word that the column starts in, on the top row
    int top, words, bit;
    bool straddles, zoomed, odd;
} Column;

static Column column_of(const Mask *mask, int x, int count) {
    const int from = mask->mirrored ? mask->box.x + mask->box.width - x - count : x - mask->box.x;
    const int first = unzoomed(from, mask->zoom), last = unzoomed(from + count - 1, mask->zoom);
    return (Column){
        .first = &mask->rows[first >> 5],
        .top = mask->box.y,
        .words = words_in_row(mask->box.width, mask->zoom),
        .bit = first & 31,
        .straddles = first >> 5 != last >> 5,
        .zoomed = mask->zoom == 2,
        .odd = from & 1,
    };
}

static uint32_t double_each_bit(uint32_t bits) {
    bits &= 0xffff;
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    bits = (bits | bits << 1) & 0x55555555;
    return bits | bits << 1;
}

// The column's pixels on screen line y, in the art's own order from bit 0. Junk follows them.
static uint32_t read_row(const Column *column, int y) {
    const uint32_t *word = &column->first[((y - column->top) >> column->zoomed) * column->words];
    uint32_t bits = word[0] >> column->bit;
    if (column->straddles) {
        bits |= word[1] << 1 << (31 - column->bit);
    }
    return column->zoomed ? double_each_bit(bits) >> column->odd : bits;
}

static uint32_t reverse(uint32_t bits) {
    bits = (bits >> 1 & 0x55555555) | (bits & 0x55555555) << 1;
    bits = (bits >> 2 & 0x33333333) | (bits & 0x33333333) << 2;
    bits = (bits >> 4 & 0x0f0f0f0f) | (bits & 0x0f0f0f0f) << 4;
    bits = (bits >> 8 & 0x00ff00ff) | (bits & 0x00ff00ff) << 8;
    return bits >> 16 | bits << 16;
}

bool mask_at(const Mask *mask, int x, int y) {
    if (!boxes_overlap(&mask->box, &(Box){x, y, 1, 1})) {
        return false;
    }
    const Column column = column_of(mask, x, 1);
    return read_row(&column, y) & 1;
}

bool masks_overlap(const Mask *a, const Mask *b, int pixels) {
    if (!boxes_overlap(&a->box, &b->box)) {
        return false;
    }
    const int right = min(a->box.x + a->box.width, b->box.x + b->box.width);
    const int bottom = min(a->box.y + a->box.height, b->box.y + b->box.height);
    for (int x = max(a->box.x, b->box.x); x < right; x += RUN) {
        const int count = min(RUN, right - x);
        const Column of_a = column_of(a, x, count), of_b = column_of(b, x, count);
        for (int y = max(a->box.y, b->box.y); y < bottom; y++) {
            uint32_t both = read_row(&of_a, y) & ((1u << count) - 1);
            if (!both) {
                continue;
            }
            if (a->mirrored != b->mirrored) {
                both = reverse(both) >> (32 - count);
            }
            for (both &= read_row(&of_b, y); both; both &= both - 1) {
                if (--pixels <= 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

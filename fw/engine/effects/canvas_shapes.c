// Pixels, lines, rectangles and circles on the canvas.
#include <string.h>

#include "engine/effects/canvas.h"
#include "engine/effects/canvas_page.h"
#include "engine/motion.h"

enum { WORD_BITS = 32, MOST_RADIUS = 32767 };

static inline bool in_clip(int x, int y) {
    const CanvasPage *page = &canvas_page;
    return x >= page->left && x < page->right && y >= page->top && y < page->bottom;
}

// Out of line, so that the usual pixel saves no registers.
static __attribute__((noinline)) void first_pixel(int x, int y, unsigned colour) {
    canvas_require(colour);
    canvas_pixel(x, y, colour);
}

void canvas_pixel(int x, int y, unsigned colour) {
    if (colour >= canvas_page.colours) {
        first_pixel(x, y, colour);
    } else if (in_clip(x, y)) {
        canvas_put(canvas_page.pixels, canvas_page.bits, y * canvas_page.width + x, colour);
    }
}

unsigned canvas_pixel_at(int x, int y) {
    canvas_require(0);
    const CanvasPage *page = &canvas_page;
    if ((unsigned)x >= (unsigned)page->width || (unsigned)y >= (unsigned)page->height) {
        return 0;
    }
    const unsigned bit = (y * page->width + x) * page->bits;
    return page->pixels[bit / 8] >> bit % 8 & (page->colours - 1);
}

// ---- Rectangles, a word at a time.

static inline void fill_words(CanvasWord *word, const CanvasWord *end, uint32_t ink) {
    for (; end - word >= 4; word += 4) {
        word[0] = word[1] = word[2] = word[3] = ink;
    }
    while (word < end) {
        *word++ = ink;
    }
}

void canvas_fill_rectangle(int x, int y, int width, int height, unsigned colour) {
    canvas_require(colour);
    const CanvasPage *page = &canvas_page;
    const CanvasSpan across = canvas_span(x, width, page->left, page->right);
    const CanvasSpan down = canvas_span(y, height, page->top, page->bottom);
    if (across.first >= across.end || down.first >= down.end) {
        return;
    }
    const uint32_t ink = colour * (page->bits == 8 ? 0x01010101u : 0x11111111u);
    const unsigned stride = page->width * page->bits / WORD_BITS;
    CanvasWord *row = (CanvasWord *)page->pixels + down.first * stride;
    const CanvasWord *end = row + (down.end - down.first) * stride;
    if (across.end - across.first == page->width) {
        memset(row, (uint8_t)ink, (end - row) * sizeof *row);
        return;
    }
    const unsigned first_bit = across.first * page->bits, last_bit = across.end * page->bits - 1;
    const unsigned first = first_bit / WORD_BITS, last = last_bit / WORD_BITS;
    uint32_t first_mask = ~0u << first_bit % WORD_BITS, last_mask = ~0u >> ~last_bit % WORD_BITS;
    if (first == last) {
        first_mask = last_mask &= first_mask;
    }
    for (; row < end; row += stride) {
        row[first] ^= (row[first] ^ ink) & first_mask;
        fill_words(row + first + 1, row + last, ink);
        row[last] ^= (row[last] ^ ink) & last_mask;
    }
}

void canvas_clear(unsigned colour) {
    const CanvasPage *page = &canvas_page;
    canvas_prepare(colour, page->right - page->left == page->width &&
                               page->bottom - page->top == page->height);
    canvas_fill_rectangle(0, 0, page->width, page->height, colour);
}

// The last of `length` pixels from `start`, or one that is as surely off the canvas.
static int last_of(int start, int length) {
    return canvas_span(start, length, -1, INT16_MAX).end - 1;
}

void canvas_rectangle(int x, int y, int width, int height, unsigned colour) {
    canvas_require(colour);
    if (width > 0 && height > 0) {
        canvas_fill_rectangle(x, y, width, 1, colour);
        canvas_fill_rectangle(x, last_of(y, height), width, 1, colour);
        canvas_fill_rectangle(x, y, 1, height, colour);
        canvas_fill_rectangle(last_of(x, width), y, 1, height, colour);
    }
}

// ---- Lines.

typedef struct {
    int from, to;  // the line's ends
    int low, high; // the clip
    int stride;    // in pixels
} Axis;

static uint32_t length_of(const Axis *axis) {
    return (uint32_t)max(axis->from, axis->to) - (uint32_t)min(axis->from, axis->to);
}

// Bresenham's walk along the longer axis. It begins at the clip, as if it had come from afar.
static inline void walk(Axis along, Axis aside, unsigned bits, unsigned colour) {
    const uint32_t run = length_of(&along), rise = length_of(&aside);
    const int first = max(along.from, along.low), last = min(along.to, along.high - 1);
    if (first > last) {
        return;
    }
    const int way = aside.to < aside.from ? -1 : 1;
    uint32_t beside = (uint32_t)aside.from - aside.low, carried = run / 2;
    if (run && first != along.from) {
        const uint64_t sum = (uint64_t)((uint32_t)first - along.from) * rise + carried;
        const uint32_t risen = (uint32_t)(sum / run);
        beside += risen * way;
        carried = (uint32_t)sum - risen * run;
    }
    uint8_t *pixels = canvas_page.pixels;
    const unsigned room = aside.high - aside.low, sidestep = way * aside.stride;
    unsigned place = first * along.stride + (beside + aside.low) * aside.stride;
    for (int left = last - first; left >= 0; left--, place += along.stride, carried += rise) {
        if (beside < room) {
            canvas_put(pixels, bits, place, colour);
        }
        if (carried >= run - rise) {
            carried -= run;
            beside += way;
            place += sidestep;
        }
    }
}

void canvas_line(int x0, int y0, int x1, int y1, unsigned colour) {
    canvas_require(colour);
    const CanvasPage *page = &canvas_page;
    const Axis x = {x0, x1, page->left, page->right, 1};
    const Axis y = {y0, y1, page->top, page->bottom, page->width};
    const bool is_steep = length_of(&y) > length_of(&x);
    const Axis along = is_steep ? y : x, aside = is_steep ? x : y;
    if (along.from > along.to) {
        canvas_line(x1, y1, x0, y0, colour);
    } else if (page->bits == 8) {
        walk(along, aside, 8, colour);
    } else {
        walk(along, aside, 4, colour);
    }
}

// ---- Circles. A pixel is inside if its middle is within radius + 1/2 of the centre's.

static bool may_show(int x, int y, int radius, unsigned colour) {
    canvas_require(colour);
    REQUIRE(radius <= MOST_RADIUS, "a circle's radius is %d, and can be %d", radius, MOST_RADIUS);
    const CanvasPage *page = &canvas_page;
    return radius >= 0 && x >= page->left - radius && x < page->right + radius &&
           y >= page->top - radius && y < page->bottom + radius;
}

void canvas_fill_circle(int x, int y, int radius, unsigned colour) {
    if (!may_show(x, y, radius, colour)) {
        return;
    }
    // Rows of one width are filled together. `slack` is how far inside (across, down) is.
    for (int across = radius, down = 0, slack = radius; down <= radius;) {
        const int first = down;
        for (; slack >= 0; down++) {
            slack -= 2 * down + 1;
        }
        canvas_fill_rectangle(x - across, y + first, 2 * across + 1, down - first, colour);
        canvas_fill_rectangle(x - across, y - down + 1, 2 * across + 1, down - first, colour);
        for (; slack < 0 && across > 0; across--) {
            slack += 2 * across - 1;
        }
    }
}

static inline void mirrored_pixels(int x, int y, int across, int down, unsigned colour) {
    if (in_clip(x - across, y - down) && in_clip(x + across, y + down)) {
        const CanvasPage page = canvas_page;
        const unsigned above = (y - down) * page.width + x, below = above + 2 * down * page.width;
        canvas_put(page.pixels, page.bits, above - across, colour);
        canvas_put(page.pixels, page.bits, above + across, colour);
        canvas_put(page.pixels, page.bits, below - across, colour);
        canvas_put(page.pixels, page.bits, below + across, colour);
        return;
    }
    canvas_pixel(x - across, y - down, colour);
    canvas_pixel(x + across, y - down, colour);
    canvas_pixel(x - across, y + down, colour);
    canvas_pixel(x + across, y + down, colour);
}

void canvas_circle(int x, int y, int radius, unsigned colour) {
    if (!may_show(x, y, radius, colour)) {
        return;
    }
    for (int across = radius, down = 0, slack = radius; down <= across;) {
        mirrored_pixels(x, y, across, down, colour);
        mirrored_pixels(x, y, down, across, colour);
        slack -= 2 * down++ + 1;
        if (slack < 0) {
            slack += 2 * across-- - 1;
        }
    }
}

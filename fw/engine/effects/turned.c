// Covers each piece of a frame with the hardware's boxes. All of them share one grid of texels and
// one rounding of the steps, so that no seam shows.
#include "engine/effects/turned_parts.h"

#include <stdlib.h>

#include "engine/art_checks.h"
#include "engine/styles.h"
#include "hal/video_effects.h"

enum {
    PIXEL = 256,      // in the hardware's steps
    MOST_STEP = 12,   // pixels; with more, a box would reach where the picture repeats
    MOST_SIDE = 1024, // of a frame, so that no product overflows
    BOX_UNIT = 8,     // texels
    MOST_BOX = BOX_UNIT << SPRITE_PLACE_BOX_WIDTH_BITS,
};

// Texels, counted from the frame's middle. It holds `first` but not `end`.
typedef struct {
    int first, end;
} Run;

typedef struct {
    VideoSteps u, v;   // which start at the frame's middle
    int shift;         // as texel_shift()
    int x, y;          // of the middle, on the screen
    Run columns, rows; // that may be drawn
} Mapping;

// What follows is compiled twice: once for any angle, and once for upright sprites, most of whose
// terms are 0.
#define INLINE static inline __attribute__((always_inline))

INLINE int step_of(Fixed way, Fixed magnified) {
    const int halves = way * 2 * PIXEL / magnified;
    return (halves + sign(halves)) / 2;
}

INLINE int rounded_ratio(int over, int under) {
    const int sum = 2 * over + under;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): MOST_SCALE leaves every texel some area
    return sum >= 0 ? sum / (2 * under) : ~(~sum / (2 * under));
}

// The texels, each of this size, whose middles are within `reach` of `middle`, and within a limit.
INLINE Run run_of(int size, int middle, int reach, Run limit) {
    return (Run){max(-rounded_ratio((reach - middle) * (PIXEL / 2), size), limit.first),
                 min(rounded_ratio((reach + middle) * (PIXEL / 2), size), limit.end)};
}

// The side of the box that covers a run from `first` on. It overlaps the last box before it passes
// the limit, and is empty if the limit is too narrow for any.
INLINE Run box_side(int first, Run run, Run limit) {
    const int size = min(min((run.end - first + BOX_UNIT - 1) & -BOX_UNIT, MOST_BOX),
                         (limit.end - limit.first) & -BOX_UNIT);
    first = min(first, limit.end - size);
    return (Run){first, first + size};
}

// `corner` is the piece's, in halves of a pixel from the frame's middle.
INLINE VideoSteps steps_from(VideoSteps steps, int corner, Run columns, Run rows) {
    steps.start = (steps.across * (2 * columns.first + 1) + steps.down * (2 * rows.first + 1) -
                   corner * PIXEL) >>
                  1;
    return steps;
}

INLINE void put_box(const Mapping *mapping, uint32_t look, int left, int top, Run columns,
                    Run rows) {
    const int texel = 1 << mapping->shift;
    video_affine_sprite(
        TO_FIELD(SPRITE_PLACE_X, mapping->x + columns.first * texel) |
            TO_FIELD(SPRITE_PLACE_Y, mapping->y + rows.first * texel) |
            (uint32_t)(columns.end - columns.first - 1) / BOX_UNIT << SPRITE_PLACE_BOX_WIDTH_LSB |
            (uint32_t)(rows.end - rows.first - 1) / BOX_UNIT << SPRITE_PLACE_BOX_HEIGHT_LSB,
        look, steps_from(mapping->u, left, columns, rows),
        steps_from(mapping->v, top, columns, rows));
}

INLINE void cover(const Mapping *mapping, bool upright, uint32_t look, int left, int top) {
    const VideoSteps u = mapping->u, v = mapping->v;
    const int width = look_width(look), height = look_height(look);
    const int area = u.across * v.down - u.down * v.across; // of a texel, in the picture
    const Run across = upright
                           ? run_of(u.across, left + width, width, mapping->columns)
                           : run_of(area, v.down * (left + width) - u.down * (top + height),
                                    abs(v.down) * width + abs(u.down) * height, mapping->columns);
    const Run down = upright
                         ? run_of(v.down, top + height, height, mapping->rows)
                         : run_of(area, u.across * (top + height) - v.across * (left + width),
                                  abs(u.across) * height + abs(v.across) * width, mapping->rows);
    look = (look & ~SPRITE_LOOK_ZOOM) | TO_FIELD(SPRITE_LOOK_ZOOM, mapping->shift);
    const Run all_columns = {across.first, across.first + ((across.end - across.first + 7) & -8)};
    const Run all_rows = {down.first, down.first + ((down.end - down.first + 7) & -8)};
    if ((unsigned)((across.end - across.first - 1) | (down.end - down.first - 1)) < MOST_BOX &&
        all_columns.end <= mapping->columns.end && all_rows.end <= mapping->rows.end) {
        put_box(mapping, look, left, top, all_columns, all_rows); // as nearly always
        return;
    }
    for (Run rows = {0, down.first}; rows.end < down.end;) {
        rows = box_side(rows.end, down, mapping->rows);
        if (rows.first == rows.end) {
            return;
        }
        for (Run columns = {0, across.first}; columns.end < across.end;) {
            columns = box_side(columns.end, across, mapping->columns);
            put_box(mapping, look, left, top, columns, rows);
        }
    }
}

// The whole texels of a span of the screen; or at the screen's edges, those that touch it.
INLINE Run texels_in(int first, int end, int screen, int middle, int shift) {
    first = first > 0 ? first + shift : 0;
    end = end < screen ? end : screen + shift;
    return (Run){(first - middle) >> shift, (end - middle) >> shift};
}

INLINE void place(const Sheet *sheet, int frame, const Placing *at, bool upright, Style style) {
    REQUIRE(max(sheet->width, sheet->height) <= MOST_SIDE,
            "the %dx%d sheet is too large to turn or scale; a side can be %d", sheet->width,
            sheet->height, MOST_SIDE);
    style = style_for(sheet, style);
    const int shift = texel_shift(sheet, at->scale, at->is_coarse), doubled = sheet->zoom - 1;
    const Vector magnified = {at->scale.x << doubled, at->scale.y << doubled};
    if (min(magnified.x, magnified.y) < FIXED_ONE / MOST_STEP) {
        return;
    }
    const Vector way =
        upright ? (Vector){FIXED_ONE << shift, 0} : angle_vector(at->angle, FIXED_ONE << shift);
    const VideoSteps u = {0, step_of(way.x, magnified.x),
                          upright ? 0 : step_of(way.y, magnified.x)};
    const VideoSteps v = {0, -u.down,
                          magnified.x == magnified.y ? u.across : step_of(way.x, magnified.y)};
    const Mapping mapping = {u,
                             v,
                             shift,
                             at->x,
                             at->y,
                             texels_in(0, VIDEO_WIDTH, VIDEO_WIDTH, at->x, shift),
                             texels_in(at->top, at->bottom, VIDEO_HEIGHT, at->y, shift)};
    const Piece *piece = sheet_pieces(sheet, frame);
    for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
        if (piece->look != PIECE_EMPTY) {
            cover(&mapping, upright, look_in_style(piece->look, style),
                  (2 * piece_left(sheet, piece, style) - sheet->width) >> doubled,
                  (2 * piece_top(sheet, piece, style) - sheet->height) >> doubled);
        }
    }
}

void place_upright(const Sheet *sheet, int frame, const Placing *at, Style style) {
    place(sheet, frame, at, true, style);
}

static bool may_show(const Sheet *sheet, int frame, const Placing *at) {
    require_frame(sheet, frame);
    REQUIRE(
        (uint32_t)at->scale.x <= PIXELS(MOST_SCALE) && (uint32_t)at->scale.y <= PIXELS(MOST_SCALE),
        "a sprite's scale is a Fixed from 0 to PIXELS(%d); to mirror it, use FLIP_X", MOST_SCALE);
    const int reach = fixed_times(sheet->width + sheet->height, max(at->scale.x, at->scale.y)) + 2;
    return at->x > -reach && at->x < VIDEO_WIDTH + reach && at->y > -reach &&
           at->y < VIDEO_HEIGHT + reach;
}

void draw_turned(const Sheet *sheet, int frame, int x, int y, Angle angle, Fixed scale,
                 Style style) {
    const Placing at = {x, y, angle, {scale, scale}, 0, VIDEO_HEIGHT, false};
    if (may_show(sheet, frame, &at)) {
        place(sheet, frame, &at, false, style);
    }
}

void draw_stretched(const Sheet *sheet, int frame, int x, int y, Fixed scale_x, Fixed scale_y,
                    Style style) {
    const Placing at = {x, y, 0, {scale_x, scale_y}, 0, VIDEO_HEIGHT, false};
    if (may_show(sheet, frame, &at)) {
        place_upright(sheet, frame, &at, style);
    }
}

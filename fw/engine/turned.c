// Covers each piece of a frame with the hardware's boxes. All of them share one grid of texels and
// one rounding of the steps, so that no seam shows.
#include "engine/turned_parts.h"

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
    int area;          // of a texel, in the picture
    int shift;         // as texel_shift()
    int x, y;          // of the middle, on the screen
    Run columns, rows; // that may be drawn
} Mapping;

static int step_of(Fixed way, Fixed magnified) {
    const int halves = way * 2 * PIXEL / magnified;
    return (halves + sign(halves)) / 2;
}

static int rounded_ratio(int over, int under) {
    const int sum = 2 * over + under;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): MOST_SCALE leaves every texel some area
    return sum >= 0 ? sum / (2 * under) : ~(~sum / (2 * under));
}

// The texels whose middles are within `reach` of `middle`, and within a limit.
static Run run_of(const Mapping *mapping, int middle, int reach, Run limit) {
    return (Run){max(-rounded_ratio((reach - middle) * (PIXEL / 2), mapping->area), limit.first),
                 min(rounded_ratio((reach + middle) * (PIXEL / 2), mapping->area), limit.end)};
}

// The side of the box that covers a run from `first` on. It overlaps the last box before it passes
// the limit, and is empty if the limit is too narrow for any.
static Run box_side(int first, Run run, Run limit) {
    const int size = min(min((run.end - first + BOX_UNIT - 1) & -BOX_UNIT, MOST_BOX),
                         (limit.end - limit.first) & -BOX_UNIT);
    first = min(first, limit.end - size);
    return (Run){first, first + size};
}

// `corner` is the piece's, in halves of a pixel from the frame's middle.
static VideoSteps steps_from(VideoSteps steps, int corner, Run columns, Run rows) {
    steps.start = (steps.across * (2 * columns.first + 1) + steps.down * (2 * rows.first + 1) -
                   corner * PIXEL) >>
                  1;
    return steps;
}

static void cover(const Mapping *mapping, uint32_t look, int left, int top) {
    const VideoSteps u = mapping->u, v = mapping->v;
    const int width = look_width(look), height = look_height(look), shift = mapping->shift;
    const Run across = run_of(mapping, v.down * (left + width) - u.down * (top + height),
                              abs(v.down) * width + abs(u.down) * height, mapping->columns);
    const Run down = run_of(mapping, u.across * (top + height) - v.across * (left + width),
                            abs(u.across) * height + abs(v.across) * width, mapping->rows);
    look = (look & ~SPRITE_LOOK_ZOOM) | TO_FIELD(SPRITE_LOOK_ZOOM, shift);
    for (Run rows = {0, down.first}; rows.end < down.end;) {
        rows = box_side(rows.end, down, mapping->rows);
        if (rows.first == rows.end) {
            return;
        }
        for (Run columns = {0, across.first}; columns.end < across.end;) {
            columns = box_side(columns.end, across, mapping->columns);
            video_affine_sprite(
                TO_FIELD(SPRITE_PLACE_X, mapping->x + columns.first * (1 << shift)) |
                    TO_FIELD(SPRITE_PLACE_Y, mapping->y + rows.first * (1 << shift)) |
                    TO_FIELD(SPRITE_PLACE_BOX_WIDTH, (columns.end - columns.first) / BOX_UNIT - 1) |
                    TO_FIELD(SPRITE_PLACE_BOX_HEIGHT, (rows.end - rows.first) / BOX_UNIT - 1),
                look, steps_from(u, left, columns, rows), steps_from(v, top, columns, rows));
        }
    }
}

// The whole texels of a span of the screen; or at the screen's edges, those that touch it.
static Run texels_in(int first, int end, int screen, int middle, int shift) {
    first = first > 0 ? first + shift : 0;
    end = end < screen ? end : screen + shift;
    return (Run){(first - middle) >> shift, (end - middle) >> shift};
}

static bool may_show(const Sheet *sheet, const Placing *at) {
    const int reach = fixed_times(sheet->width + sheet->height, max(at->scale.x, at->scale.y)) + 2;
    return min(at->scale.x, at->scale.y) * sheet->zoom >= FIXED_ONE / MOST_STEP && at->x > -reach &&
           at->x < VIDEO_WIDTH + reach && at->y > at->top - reach && at->y < at->bottom + reach;
}

void place_sprite(const Sheet *sheet, int frame, const Placing *at, Style style) {
    require_frame(sheet, frame);
    REQUIRE(
        (uint32_t)at->scale.x <= PIXELS(MOST_SCALE) && (uint32_t)at->scale.y <= PIXELS(MOST_SCALE),
        "a sprite's scale is a Fixed from 0 to PIXELS(%d); to mirror it, use FLIP_X", MOST_SCALE);
    REQUIRE(max(sheet->width, sheet->height) <= MOST_SIDE,
            "the %dx%d sheet is too large to turn or scale; a side can be %d", sheet->width,
            sheet->height, MOST_SIDE);
    style = style_for(sheet, style);
    if (!may_show(sheet, at)) {
        return;
    }
    const int shift = texel_shift(sheet, at->scale), zoom = sheet->zoom;
    const Vector way = angle_vector(at->angle, FIXED_ONE << shift);
    const VideoSteps u = {0, step_of(way.x, at->scale.x * zoom),
                          step_of(way.y, at->scale.x * zoom)};
    const VideoSteps v = {0, -u.down, at->angle ? u.across : step_of(way.x, at->scale.y * zoom)};
    const Mapping mapping = {u,
                             v,
                             u.across * v.down - u.down * v.across,
                             shift,
                             at->x,
                             at->y,
                             texels_in(0, VIDEO_WIDTH, VIDEO_WIDTH, at->x, shift),
                             texels_in(at->top, at->bottom, VIDEO_HEIGHT, at->y, shift)};
    const Piece *piece = sheet_pieces(sheet, frame);
    for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
        if (piece->look != PIECE_EMPTY) {
            cover(&mapping, look_in_style(piece->look, style),
                  (2 * piece_left(sheet, piece, style) - sheet->width) >> (zoom - 1),
                  (2 * piece_top(sheet, piece, style) - sheet->height) >> (zoom - 1));
        }
    }
}

void draw_turned(const Sheet *sheet, int frame, int x, int y, Angle angle, Fixed scale,
                 Style style) {
    place_sprite(sheet, frame, &(Placing){x, y, angle, {scale, scale}, 0, VIDEO_HEIGHT}, style);
}

void draw_stretched(const Sheet *sheet, int frame, int x, int y, Fixed scale_x, Fixed scale_y,
                    Style style) {
    place_sprite(sheet, frame, &(Placing){x, y, 0, {scale_x, scale_y}, 0, VIDEO_HEIGHT}, style);
}

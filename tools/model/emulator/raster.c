// Turns places on the screen into system clocks. The two clocks' edges keep the order that
// tools/sim/fpga.cpp gives them.
#include "model/emulator/raster.h"

#include <string.h>

// VESA's timings, in pixels and rows. A row begins with its sync pulse.
static const struct Mode {
    uint32_t usual_hz, fastest_khz;
    unsigned before, visible, after; // across
    unsigned visible_rows, rows;
} MODES[RASTER_MODES] = {
    [RASTER_640X480] = {25200000, 25175, 96 + 48, 640, 16, 480, 525},
    [RASTER_1280X1024] = {108000000, 108334, 112 + 248, 1280, 48, 1024, 1066},
    [RASTER_1280X800] = {83333333, 83500, 128 + 200, 1280, 72, 800, 831},
};

enum {
    LEAD_CLOCKS = 1401,  // from the start of a line's drawing to its first pixel
    PAD_LINES = 8,       // from the pads' reading to blanking
    CROSSING_CLOCKS = 3, // from an edge of the pixel clock to its effect on the registers
    RESET_PIXELS = 3,    // from the end of reset to the raster's first step
    PALETTE_PIXELS = 4,  // from a pixel's place to the reading of its colour
    MONITOR_PIXELS = 9,  // and to the monitor
};

// The first system clock that begins after this edge of the pixel clock.
static uint64_t clock_after(const Raster *raster, uint64_t edge) {
    const uint64_t hz = raster->pixel_hz;
    return edge / hz * SYSTEM_CLOCK_HZ + (edge % hz * SYSTEM_CLOCK_HZ + hz - 1) / hz;
}

// The first edge of the pixel clock to see what changes at the end of this system clock.
static int64_t edge_after(const Raster *raster, uint64_t clock) {
    const uint64_t hz = raster->pixel_hz;
    return (int64_t)(clock / SYSTEM_CLOCK_HZ * hz +
                     clock % SYSTEM_CLOCK_HZ * hz / SYSTEM_CLOCK_HZ) +
           1;
}

static void find_next(Raster *raster) {
    raster->next = RASTER_LINE;
    for (RasterEvent event = RASTER_READ_PADS; event <= RASTER_END; event++) {
        raster->next = raster->places[event] < raster->places[raster->next] ? event : raster->next;
    }
    raster->next_at = clock_after(raster, raster->origin + raster->places[raster->next]) +
                      (raster->next == RASTER_COMPLETE ? 0 : CROSSING_CLOCKS);
}

void raster_reset(Raster *raster, RasterMode mode, uint32_t pixel_hz, bool eight_bit,
                  uint64_t clock) {
    const struct Mode *m = &MODES[mode];
    const unsigned scale = m->visible / VIDEO_WIDTH, row = m->before + m->visible + m->after;
    const unsigned room = m->visible_rows / scale,
                   lines = room < VIDEO_HEIGHT ? room : VIDEO_HEIGHT;
    const unsigned border = (m->visible_rows - lines * scale) / 2,
                   system_khz = FACTS_USUAL_HZ / 1000;
    *raster = (Raster){.pixel_hz = pixel_hz ? pixel_hz : m->usual_hz,
                       .eight_bit = eight_bit,
                       .scale = scale,
                       .first_line = (VIDEO_HEIGHT - lines) / 2,
                       .lines = lines,
                       .turns = m->rows / scale,
                       .line_pixels = scale * row,
                       .picture_pixels = m->rows * row,
                       .first_pixel = scale * row + m->before,
                       .scanned = lines * VIDEO_WIDTH};

    // The raster starts on the row after the last visible one, so all but lines are a picture away.
    const uint32_t start = (scale + lines * scale + border) * row;
    const uint32_t end = start - border * row - m->after - 1 + MONITOR_PIXELS;
    const uint32_t lead = (LEAD_CLOCKS * m->fastest_khz + system_khz - 1) / system_khz;
    raster->origin = edge_after(raster, clock - 1) + RESET_PIXELS - 1 - start;
    raster->turn = start / raster->line_pixels;
    raster->places[RASTER_LINE] = start + raster->first_pixel - lead;
    raster->places[RASTER_END] = end + raster->picture_pixels;
    raster->places[RASTER_READ_PADS] = raster->places[RASTER_END] - PAD_LINES * scale * row;
    raster->places[RASTER_COMPLETE] = raster->places[RASTER_END] + border * row;
    find_next(raster);
}

static void colour_pixels(const Raster *raster, const VideoModel *video, const VideoModelLine *line,
                          unsigned x, unsigned count, uint16_t *rgb) {
    if (video->hidden) {
        memset(rgb, 0, count * sizeof *rgb);
        return;
    }
    video_model_colour(video, line, x, count, rgb);
    for (unsigned i = 0; raster->eight_bit && i < count; i++) {
        rgb[i] = video_in_eight_bits(rgb[i]);
    }
}

// Gives their colours to the picture's first `pixels`.
static void scan_out(Raster *raster, const VideoModel *video, const EmulatorHost *host,
                     unsigned pixels) {
    while (raster->scanned < pixels) {
        const unsigned line = raster->scanned / VIDEO_WIDTH, x = raster->scanned % VIDEO_WIDTH;
        const unsigned left = pixels - raster->scanned;
        const unsigned count = left < VIDEO_WIDTH - x ? left : VIDEO_WIDTH - x;
        if (host->picture) {
            colour_pixels(raster, video, &raster->drawn[line % 2], x, count,
                          &host->picture[raster->first_line + line][x]);
        }
        raster->scanned += count;
    }
}

// How many of the picture's pixels read their colour before this edge.
static unsigned pixels_before(const Raster *raster, int64_t edge) {
    const int64_t place = edge - raster->origin - raster->first_pixel - PALETTE_PIXELS;
    if (place <= 0) {
        return 0;
    }
    const unsigned line = place / raster->line_pixels;
    const unsigned x = (place % raster->line_pixels + raster->scale - 1) / raster->scale;
    return line < raster->lines ? line * VIDEO_WIDTH + (x < VIDEO_WIDTH ? x : VIDEO_WIDTH)
                                : raster->lines * VIDEO_WIDTH;
}

static void tell_probe(const Raster *raster, const VideoModel *video, const EmulatorHost *host) {
    if (host->probe.video) {
        host->probe.video(raster->next_at, video->blanking, video->shown_list);
    }
}

static void draw_line(Raster *raster, VideoModel *video, const EmulatorHost *host) {
    const unsigned line = raster->turn, y = raster->first_line + line;
    if (line == 0) {
        raster->scanned = 0;
        if (video->blanking) {
            video_model_end_blanking(video);
            tell_probe(raster, video, host);
        }
    } else {
        scan_out(raster, video, host, (line - 1) * VIDEO_WIDTH); // frees this line's buffer
    }
    if (!video->hidden) {
        raster->overflowing |= video_model_overflows(video, y);
        if (host->picture) {
            video_model_draw_entries(video, y, &raster->drawn[line % 2]);
        }
    }
}

static void take_turn(Raster *raster, VideoModel *video, const EmulatorHost *host) {
    if (raster->turn == raster->turns) {
        raster->turn = 0;
        raster->origin += raster->picture_pixels;
        for (RasterEvent event = RASTER_LINE; event <= RASTER_END; event++) {
            raster->places[event] -= raster->picture_pixels;
        }
    }
    if (raster->turn < raster->lines) {
        draw_line(raster, video, host);
    }
    video->lines_left = raster->turns - 1 - raster->turn;
    raster->places[RASTER_LINE] += raster->line_pixels;
    if (++raster->turn == raster->turns) { // an odd row is left over, and has no turn
        raster->places[RASTER_LINE] += raster->picture_pixels % raster->line_pixels;
    }
}

RasterEvent raster_advance(Raster *raster, VideoModel *video, const EmulatorHost *host) {
    const RasterEvent event = raster->next;
    if (event == RASTER_LINE) {
        take_turn(raster, video, host);
    } else {
        raster->places[event] += raster->picture_pixels;
    }
    if (event == RASTER_COMPLETE || event == RASTER_END) {
        scan_out(raster, video, host, raster->lines * VIDEO_WIDTH);
    }
    if (event == RASTER_END) {
        video_model_begin_blanking(video);
        video->lines_left = raster->turns - raster->turn;
        video->overflow = raster->overflowing; // only of the lines that were drawn
        raster->overflowing = false;
        tell_probe(raster, video, host);
    }
    find_next(raster);
    return event;
}

// The pixels that the beam has passed keep the old colour. HIDE reaches them one edge later.
void raster_write(Raster *raster, VideoModel *video, const EmulatorHost *host, uint64_t clock,
                  uint32_t address, uint32_t value) {
    if (address < SPRITE_BASE && !video->blanking) {
        const int64_t edge = edge_after(raster, clock) + (address < PALETTE_BASE);
        scan_out(raster, video, host, pixels_before(raster, edge));
    }
    video_model_write(video, address, value);
}

uint32_t raster_picture_clocks(const Raster *raster) {
    return ((uint64_t)raster->picture_pixels * SYSTEM_CLOCK_HZ + raster->pixel_hz / 2) /
           raster->pixel_hz;
}

// The video engine's timing: hw/video/video_timing.sv and video_scanout.sv, over the video model.
// Each line is drawn as its turn comes, and each pixel takes its colour as the beam reaches it.
#pragma once

#include "model/emulator/host.h"
#include "model/video.h"

// In the order of soc's VIDEO_MODE.
typedef enum { RASTER_640X480, RASTER_1280X1024, RASTER_1280X800, RASTER_MODES } RasterMode;

typedef enum {
    RASTER_LINE,      // the renderer's turn to start a line, or to rest for one
    RASTER_READ_PADS, // a pulse to the pad reader, on the clock before
    RASTER_COMPLETE,  // the monitor has the last pixel
    RASTER_END,       // blanking begins
} RasterEvent;

// Places are in pixel clocks, from the start of the row in which the first line is drawn.
typedef struct {
    uint64_t next_at; // the first system clock to see `next`
    RasterEvent next;

    uint32_t pixel_hz;
    bool eight_bit;
    unsigned scale, first_line, lines, turns;
    uint32_t line_pixels, picture_pixels, first_pixel;
    uint32_t places[RASTER_END + 1]; // of each kind of event's next

    int64_t origin; // the pixel clock's edge at place 0 of this picture
    unsigned turn;
    bool overflowing;
    unsigned scanned;        // pixels of the picture that have their colour
    VideoModelLine drawn[2]; // the line buffer
} Raster;

// `clock` is the first on which reset is low.
void raster_reset(Raster *raster, RasterMode mode, uint32_t pixel_hz, bool eight_bit,
                  uint64_t clock);

// Does what is due at `next_at`, and says what that was.
RasterEvent raster_advance(Raster *raster, VideoModel *video, const EmulatorHost *host);

// A write to the VIDEO, PALETTE or SPRITE block.
void raster_write(Raster *raster, VideoModel *video, const EmulatorHost *host, uint64_t clock,
                  uint32_t address, uint32_t value);

uint32_t raster_picture_clocks(const Raster *raster);

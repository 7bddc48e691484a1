// When a frame begins, and when its changes are written. Nothing here assumes how long code takes
// or what the video mode is: both are measured, in a way that can only err on the safe side.
#include "hal/video_swap.h"

#include <stddef.h>

#include "hal/hardware.h"
#include "hal/interrupt.h"
#include "hal/video.h"

enum {
    // At either rate of the system clock, these lie between whole numbers of pictures.
    UNDER_A_PICTURE = FACTS_USUAL_HZ / 120,
    UNDER_TWO_PICTURES = (FACTS_FAST_HZ + 2 * FACTS_USUAL_HZ) / 120,
    UNDER_THREE_PICTURES = 5 * UNDER_A_PICTURE,
    REHEARSED_CHANGES = 64,
    SETTLING_FRAMES = 240,
    // Behind a cache: how many changes a line holds, at the least, and the lines that a commit
    // uses.
    CHANGES_A_LINE = 4,
    COMMIT_LINES = 12,
    TIME_TO_HIDE = COMMIT_LINES * FACTS_MISS_CLOCKS,
    // What every blanking is known to have room for, with 480 lines shown and with 400.
    LONG_BLANKING = 43 * VIDEO_LINE_CLOCKS,
    SHORT_BLANKING = 13 * VIDEO_LINE_CLOCKS,
};

volatile bool video_frame_handled;

static struct {
    VideoBatch *batches;
    bool showing;
    uint32_t before_swap, after_swap; // the last swap came between these two clocks
    uint32_t period;                  // no more than the clocks between swaps; 0 until known
} raster;

static struct {
    uint32_t began;
    uint32_t picture; // the clocks from a swap to the start of a frame that waited for blanking
    bool in_frame, behind, wary;
    uint8_t unsettled; // counts down from the last frame that outlasted blanking
} pace;

static inline __attribute__((always_inline)) bool blanking_has_begun(uint32_t status) {
    return status & VIDEO_STATUS_FRAME || video_frame_handled;
}

static void forget_blanking(void) {
    // An ACK that came just as FRAME was set would rob the frame interrupt's handler.
    if (reg_read(VIDEO_STATUS) & VIDEO_STATUS_FRAME) {
        reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
    }
    video_frame_handled = false;
}

// Whether this is blanking, with more than `clocks` of it left. LINES_LEFT tells at any time, to
// within a line. In the blanking that follows a swap, the period tells to within a few clocks.
static STEADY bool has_room(uint32_t clocks) {
    const uint32_t status = reg_read(VIDEO_STATUS);
    if (FROM_FIELD(VIDEO_STATUS_LINES_LEFT, status) * VIDEO_LINE_CLOCKS > clocks) {
        return true;
    }
    const uint32_t elapsed = cpu_clocks() - raster.before_swap;
    return blanking_has_begun(status) && elapsed < raster.period &&
           clocks < raster.period - elapsed;
}

// Writes the batches and then the command, unless `clocks` of blanking are needed and not left.
static STEADY bool commit(uint32_t clocks, uint32_t command) {
    if (clocks && !has_room(clocks)) {
        return false;
    }
    for (VideoBatch *batch = raster.batches; batch; batch = batch->next) {
        if (batch->count) {
            batch->write(batch->from, batch->to, batch->count);
        }
        batch->count = 0;
        batch->open = false;
    }
    raster.batches = NULL;
    reg_write(VIDEO_COMMAND, command);
    return true;
}

// Each batch was timed with a whole commit round it. The predictor's guesses vary that by less than
// it takes at its best, so one more covers them, and the return from has_room().
static uint32_t clocks_needed(void) {
    uint32_t clocks = raster.batches ? raster.batches->fixed_clocks : 0;
    for (const VideoBatch *batch = raster.batches; batch; batch = batch->next) {
        clocks += batch->fixed_clocks + batch->count * batch->clocks_each;
    }
    return clocks;
}

// Interrupts are held while the changes are written, and not while waiting for room. Returns the
// clocks that were allowed for writing.
static uint32_t commit_in_blanking(uint32_t command) {
    const bool were_on = interrupts_hold();
    uint32_t clocks;
    for (bool waited = false;; waited = true) {
        // Even with nothing to write, hiding outside blanking would cut a picture short.
        clocks =
            raster.showing ? clocks_needed() + TIME_TO_HIDE * (command == VIDEO_COMMAND_HIDE) : 0;
        // Only behind a cache can they be too many for any blanking. Then the frame is a load.
        const bool too_many =
            clocks > (hardware_has(FACTS_HAS_ALL_LINES) ? LONG_BLANKING : SHORT_BLANKING);
        clocks = too_many ? TIME_TO_HIDE : clocks;
        if (waited && !has_room(clocks)) {
            cpu_sleep();
        }
        if (too_many && has_room(clocks)) {
            reg_write(VIDEO_COMMAND, VIDEO_COMMAND_HIDE);
            commit(0, command);
            break;
        }
        if (!too_many && commit(clocks, command)) {
            break;
        }
        interrupts_release(were_on);
        forget_blanking();
        interrupts_hold();
    }
    interrupts_release(were_on);
    return clocks;
}

static STEADY uint32_t rehearse(VideoBatch *batch, unsigned count) {
    raster.batches = batch;
    batch->count = count;
    const uint32_t began = cpu_clocks();
    commit(0, 0);
    return cpu_clocks() - began;
}

void video_batch_open(VideoBatch *batch, VideoWriter *write, void *from, void *to) {
    const bool were_on = interrupts_hold();
    VideoBatch *others = raster.batches;
    if (!batch->write) {
        batch->write = write;
        batch->from = batch->to = from;
        // A cache is filled first, and then every line is allowed to miss.
        const unsigned miss = hardware_has(FACTS_HAS_CACHE) ? FACTS_MISS_CLOCKS : 0;
        if (miss) {
            rehearse(batch, 1 + REHEARSED_CHANGES);
        }
        // A turn of the loop is a whole number of clocks, so rounding removes the rest.
        const uint32_t one = rehearse(batch, 1);
        const uint32_t more = rehearse(batch, 1 + REHEARSED_CHANGES) - one;
        batch->clocks_each =
            (uint16_t)((more + REHEARSED_CHANGES / 2) / REHEARSED_CHANGES + miss / CHANGES_A_LINE);
        batch->fixed_clocks = (uint16_t)(one + miss * COMMIT_LINES);
    }
    if (!batch->open) {
        batch->open = true;
        batch->to = to;
        batch->next = others;
        raster.batches = batch;
    }
    interrupts_release(were_on);
}

bool video_is_showing(void) {
    return raster.showing;
}

void video_hide(void) {
    commit_in_blanking(VIDEO_COMMAND_HIDE);
    raster.showing = false;
}

void video_pace_reset(void) {
    pace.behind = false;
    pace.unsettled = 0;
    forget_blanking();
}

void video_begin_frame(void) {
    if (pace.in_frame) {
        forget_blanking(); // the last frame was never presented, and has had that one
    }
    while ((pace.in_frame || !pace.behind) && !blanking_has_begun(reg_read(VIDEO_STATUS))) {
        const bool were_on = interrupts_hold();
        if (!video_frame_handled) {
            cpu_sleep();
        }
        interrupts_release(were_on);
        if (raster.showing && !pace.in_frame) {
            pace.picture = cpu_clocks() - raster.after_swap;
        }
    }
    pace.in_frame = true;
    pace.began = cpu_clocks();
}

// `asked` is a clock from before the swap was asked for.
static STEADY void wait_for_swap(uint32_t asked) {
    uint32_t before = asked, after = cpu_clocks();
    while (reg_read(VIDEO_STATUS) & VIDEO_STATUS_PENDING) {
        before = after;
        after = cpu_clocks();
    }
    after = cpu_clocks();
    const uint32_t apart = before - raster.after_swap;
    const uint32_t doubt = after - raster.before_swap - apart; // large if a handler ran then
    if (raster.after_swap && doubt < VIDEO_LINE_CLOCKS && apart < UNDER_THREE_PICTURES) {
        raster.period = apart >> (apart > UNDER_TWO_PICTURES);
    }
    raster.before_swap = before;
    raster.after_swap = after;
}

// Falling behind repeats one picture, and catching up is free. So a program catches up with its
// first short frame; but if it soon falls behind again, it stays there until its frames settle.
static void keep_pace(bool outlasted_blanking) {
    if (outlasted_blanking) {
        pace.wary = pace.behind ? pace.wary : pace.unsettled > 0;
        pace.behind = true;
        pace.unsettled = SETTLING_FRAMES;
    } else {
        pace.unsettled -= pace.unsettled > 0;
        pace.behind = pace.behind && pace.wary && pace.unsettled;
    }
}

void video_swap(void) {
    const uint32_t ended = cpu_clocks();
    const uint32_t clocks = commit_in_blanking(VIDEO_COMMAND_SWAP);
    wait_for_swap(ended);
    forget_blanking();
    // A frame that is behind began in the picture, so ask how it would have done in blanking, with
    // a line to spare. A load may take as long as it likes.
    const uint32_t would_end = pace.picture + (ended - pace.began) + clocks;
    const bool outlasted_blanking = pace.behind ? would_end + VIDEO_LINE_CLOCKS > raster.period
                                                : raster.after_swap - pace.began > UNDER_A_PICTURE;
    keep_pace(raster.showing && outlasted_blanking);
    raster.showing = true;
    pace.in_frame = false;
}

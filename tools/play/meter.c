// Two bars at the foot of the picture, each of what was spent against what there is.
#include <inttypes.h>

#include "play/overlays.h"
#include "play/paint.h"
#include "run/probe.h"

enum { MARGIN = 4, BAR_WIDTH = 160, BAR_HEIGHT = 10, TEXT_X = BAR_WIDTH + 3 * MARGIN };
enum { TOP = VIDEO_HEIGHT - 2 * PAINT_LINE - MARGIN - 1, FIRST = TOP + MARGIN };
enum { GREEN = 0x3c4, AMBER = 0xfb2, RED = 0xf33, TRACK = 0x556, MARK_WIDTH = 12 };

static void paint_bar(Screen *picture, int y, uint64_t spent, uint64_t budget, uint16_t rgb) {
    paint_block(picture, MARGIN, y, BAR_WIDTH, BAR_HEIGHT, TRACK);
    if (spent > budget) {
        paint_block(picture, MARGIN, y, BAR_WIDTH, BAR_HEIGHT, RED);
    } else if (spent) {
        paint_block(picture, MARGIN, y, (int)(BAR_WIDTH * spent / budget), BAR_HEIGHT, rgb);
    }
}

static void paint_cycles(Screen *picture, int y) {
    const FrameCost last = probe.last;
    paint_bar(picture, y, last.cycles, probe_budget(last), last.is_late ? AMBER : GREEN);
    if (!last.cycles) {
        paint_text(picture, TEXT_X, y, PAINT_GREY, "no frame of play yet");
        return;
    }
    paint_text(picture, TEXT_X, y, PAINT_WHITE,
               "%7" PRIu64 " of %6" PRIu64 " cycles in %s, worst %" PRIu64, last.cycles,
               probe_budget(last), last.is_late ? "a picture" : "blanking", probe.slowest.cycles);
}

// The line itself is marked at both edges of the picture.
static void paint_slots(Screen *picture, int y, const VideoModel *video) {
    unsigned most = 0, busiest = 0;
    for (unsigned line = 0; line < VIDEO_HEIGHT; line++) {
        const unsigned slots = video_model_slots(video, line);
        busiest = slots > most ? line : busiest;
        most = slots > most ? slots : most;
    }
    paint_bar(picture, y, most, VIDEO_SLOTS, GREEN);
    paint_text(picture, TEXT_X, y, PAINT_WHITE, "%7u of %6d sprite slots on line %u", most,
               VIDEO_SLOTS, busiest);
    for (int x = 0; most && busiest < TOP && x < VIDEO_WIDTH; x += VIDEO_WIDTH - MARK_WIDTH) {
        paint_block(picture, x, (int)busiest - 1, MARK_WIDTH, 3, most > VIDEO_SLOTS ? RED : GREEN);
    }
}

void overlay_meter(Screen *picture, const VideoModel *video) {
    paint_block(picture, 0, TOP, VIDEO_WIDTH, VIDEO_HEIGHT - TOP, PAINT_DARK);
    paint_cycles(picture, FIRST);
    paint_slots(picture, FIRST + PAINT_LINE, video);
}

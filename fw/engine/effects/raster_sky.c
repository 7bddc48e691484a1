// The sky: each line's backdrop, fade and page of colours.
#include "engine/effects/effects_parts.h"
#include "engine/effects/raster.h"
#include "engine/motion.h"

// A bit that the hardware ignores. It marks the lines that do not show the plain backdrop.
#define OWN_BACKDROP 0x80000000u

enum { MOST_LINES = 4096 };

static struct {
    VideoWord *table; // if this frame has one
    uint16_t backdrop, fog;
    bool has_fog, has_second_colours;
    unsigned key; // as given to keep_sky() in this frame, or 0
} sky;

// What each side of the table was last given.
static struct {
    unsigned key;
    uint16_t backdrop, fog;
    bool has_fog;
} sides[2];

static unsigned sky_address(void) {
    VIDEO_RESERVE(sky_lines, 2 * VIDEO_TABLE_BYTES);
    if (!video_frame.spaces[SPACE_SKY]) {
        sides[0].key = sides[1].key = 0;
    }
    return video_side(above_art(video_space(SPACE_SKY, 2 * VIDEO_TABLE_BYTES)), VIDEO_TABLE_BYTES);
}

static void finish_sky(void) {
    if (!sky.table) {
        return;
    }
    for (int y = 0; sky.backdrop != video_colours[0] && y < VIDEO_HEIGHT; y++) {
        if (!(sky.table[y] & OWN_BACKDROP)) {
            sky.table[y] ^= (sky.backdrop ^ video_colours[0]) & VIDEO_SKY_BACKDROP;
        }
    }
    if (sky.has_fog) { // the hardware fades toward one colour, so a fade takes that over gradually
        const unsigned amount = FROM_FIELD(VIDEO_SCREEN_FADE, video_frame.screen);
        const uint16_t rgb = FROM_FIELD(VIDEO_SCREEN_FADE_TO, video_frame.screen);
        video_fade(colour_between(sky.fog, rgb, amount, FADE_FULL), amount);
    }
    video_frame.screen |=
        VIDEO_SCREEN_SKY | TO_FIELD(VIDEO_SCREEN_LINES, sky_address() / VIDEO_TABLE_UNIT);
    sides[video_frame.side] = (typeof(*sides)){sky.key, video_colours[0], sky.fog, sky.has_fog};
    sky.table = NULL;
    sky.key = 0;
}

static VideoWord *sky_table(void) {
    if (!sky.table) {
        sky.table = video_words(sky_address());
        sky.backdrop = video_colours[0];
        sky.has_fog = false;
        video_fill_table(sky.table, 1, TO_FIELD(VIDEO_SKY_BACKDROP, sky.backdrop));
        video_on_present(finish_sky);
    }
    return sky.table;
}

bool keep_sky(unsigned key) {
    REQUIRE(key && !sky.table, "keep_sky: call it before what it keeps, and not with 0");
    VideoWord *table = video_words(sky_address());
    const typeof(*sides) *side = &sides[video_frame.side];
    sky.key = key;
    if (side->key != key) {
        sky_table();
        return false;
    }
    sky.table = table;
    sky.backdrop = side->backdrop;
    sky.fog = side->fog;
    sky.has_fog = side->has_fog;
    return true;
}

static inline void set_backdrop(VideoWord *line, uint32_t rgb) {
    *line = (*line & ~VIDEO_SKY_BACKDROP) | rgb | OWN_BACKDROP;
}

void draw_backdrops(const uint16_t lines[VIDEO_HEIGHT]) {
    VideoWord *table = sky_table();
    for (int y = 0; y < VIDEO_HEIGHT; y++) {
        set_backdrop(&table[y], lines[y] & VIDEO_SKY_BACKDROP);
    }
}

// A value that goes straight from the first line of a band to its last.
typedef struct {
    Fixed value, step;
} Slope;

// It begins at the band's first line on the screen.
static Slope slope_of(int from, int to, int top, int bottom) {
    const Fixed step = PIXELS(to - from) / (Fixed)max(bottom - 1 - top, 1);
    return (Slope){PIXELS(from) - step * min(top, 0), step};
}

// Rounds by a threshold that differs from line to line, so that neighbours mingle.
static inline unsigned next_level(Slope *slope, int y) {
    static const uint16_t THRESHOLDS[] = {0x2000, 0xa000, 0x6000, 0xe000};
    const Fixed value = slope->value;
    slope->value += slope->step;
    return (unsigned)whole(value + THRESHOLDS[y & 3]);
}

static bool band_shows(int top, int bottom) {
    if (top >= bottom || top >= VIDEO_HEIGHT || bottom <= 0) {
        return false;
    }
    REQUIRE((unsigned)bottom - (unsigned)top <= MOST_LINES,
            "the band from line %d to %d is more than %d high", top, bottom, MOST_LINES);
    return true;
}

void draw_gradient(int top, int bottom, uint16_t top_rgb, uint16_t bottom_rgb) {
    if (!band_shows(top, bottom)) {
        return;
    }
    VideoWord *table = sky_table();
    Slope red = slope_of(top_rgb >> 8 & 0xf, bottom_rgb >> 8 & 0xf, top, bottom);
    Slope green = slope_of(top_rgb >> 4 & 0xf, bottom_rgb >> 4 & 0xf, top, bottom);
    Slope blue = slope_of(top_rgb & 0xf, bottom_rgb & 0xf, top, bottom);
    for (int y = max(top, 0), end = min(bottom, VIDEO_HEIGHT); y < end; y++) {
        set_backdrop(&table[y],
                     next_level(&red, y) << 8 | next_level(&green, y) << 4 | next_level(&blue, y));
    }
}

void draw_fog(int top, int bottom, uint16_t rgb, int top_amount, int bottom_amount) {
    if (!band_shows(top, bottom)) {
        return;
    }
    VideoWord *table = sky_table();
    Slope amount =
        slope_of(clamp(top_amount, 0, FADE_FULL), clamp(bottom_amount, 0, FADE_FULL), top, bottom);
    for (int y = max(top, 0), end = min(bottom, VIDEO_HEIGHT); y < end; y++) {
        table[y] = (table[y] & ~VIDEO_SKY_FADE) | next_level(&amount, y) << VIDEO_SKY_FADE_LSB;
    }
    sky.fog = rgb;
    sky.has_fog = true;
}

void draw_second_colours(uint16_t (*change)(uint16_t rgb)) {
    for (int i = 0; i < COUNT_OF(video_colours); i++) {
        video_set_second_colour(i, change(video_colours[i]));
    }
    sky.has_second_colours = true;
}

void draw_second_band(int top, int bottom) {
    REQUIRE(sky.has_second_colours, "draw_second_band: call draw_second_colours first");
    VideoWord *table = sky_table();
    for (int y = max(top, 0), end = min(bottom, VIDEO_HEIGHT); y < end; y++) {
        table[y] |= VIDEO_SKY_OTHER_PAGE;
    }
}

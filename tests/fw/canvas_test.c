// The canvas, against a plain array on which each shape is a test for one pixel.
#include <rvcade_kit.h>

#include "fw/effects.h"

typedef struct {
    void (*start)(void);
    int zoom, colours;
} Kind;

static const Kind KINDS[] = {
    {canvas_start, 2, 16}, {canvas_start_small, 4, 256}, {canvas_start_direct, 2, 256}};

static uint8_t expected[CANVAS_HEIGHT][CANVAS_WIDTH];
static int width, height;
static Box clip;

static void start_canvas(const Kind *kind) {
    kind->start();
    memset(expected, 0, sizeof expected);
    width = VIDEO_WIDTH / kind->zoom;
    height = VIDEO_HEIGHT / kind->zoom;
    clip = (Box){0, 0, width, height};
}

// Sets each pixel (x, y) within the clip for which the condition holds.
#define EXPECT(condition, colour)                                                                  \
    for (int64_t y = max(clip.y, 0); y < min(clip.y + clip.height, height); y++)                   \
        for (int64_t x = max(clip.x, 0); x < min(clip.x + clip.width, width); x++)                 \
    expected[y][x] = (condition) ? (colour) : expected[y][x]

static void assert_pixels(void) {
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (canvas_pixel_at(x, y) != expected[y][x]) {
                fail_msg("(%d, %d) is %u, not %u", x, y, canvas_pixel_at(x, y), expected[y][x]);
            }
        }
    }
}

static bool in_box(int64_t x, int64_t y, int64_t left, int64_t top, int64_t across, int64_t down) {
    return x >= left && x < left + across && y >= top && y < top + down;
}

static bool in_circle(int64_t x, int64_t y, int radius) {
    return radius >= 0 && 4 * (x * x + y * y) <= (2 * (int64_t)radius + 1) * (2 * radius + 1);
}

static bool on_circle(int64_t x, int64_t y, int radius) {
    return in_circle(x, y, radius) &&
           !(in_circle(llabs(x) + 1, y, radius) && in_circle(x, llabs(y) + 1, radius));
}

// The nearest pixel in each column, or if it is steep in each row. A tie goes on from the first
// end.
static bool on_line(int64_t x, int64_t y, int64_t x0, int64_t y0, int64_t x1, int64_t y1) {
    if (llabs(y1 - y0) > llabs(x1 - x0)) {
        return on_line(y, x, y0, x0, y1, x1);
    }
    if (x1 < x0) {
        return on_line(x, y, x1, y1, x0, y0);
    }
    const __int128 run = x1 - x0, off = 2 * (run * (y1 < y0 ? y0 - y : y - y0) -
                                             (__int128)(x - x0) * llabs(y1 - y0));
    return x >= x0 && x <= x1 && (run ? off <= run && off > -run : y == y0);
}

// Mostly near the canvas, and sometimes as far from it as an int goes.
static int place(void) {
    const int kind = between(0, 19);
    return kind > 2        ? between(-60, 340)
           : kind          ? (int)random_next(&dice)
           : between(0, 1) ? INT32_MAX
                           : INT32_MIN;
}

static void draw_at_random(int shape, unsigned colour) {
    const int a = place(), b = place(), c = place(), d = place();
    const int radius = between(0, 9) ? between(-1, 90) : between(90, 400);
    switch (shape) {
    case 0:
        canvas_pixel(a, b, colour);
        EXPECT(x == a && y == b, colour);
        break;
    case 1:
        canvas_line(a, b, c, d, colour);
        EXPECT(on_line(x, y, a, b, c, d), colour);
        break;
    case 2: // through the canvas, from afar
        canvas_line(a / 2, b / 2, 200 - a / 2, 150 - b / 2, colour);
        EXPECT(on_line(x, y, a / 2, b / 2, 200 - a / 2, 150 - b / 2), colour);
        break;
    case 3:
        canvas_fill_rectangle(a, b, c >> colour % 6, d, colour);
        EXPECT(in_box(x, y, a, b, c >> colour % 6, d), colour);
        break;
    case 4:
        canvas_rectangle(a, b, c, d, colour);
        EXPECT(in_box(x, y, a, b, c, d) && !in_box(x, y, a + 1LL, b + 1LL, c - 2LL, d - 2LL),
               colour);
        break;
    case 5:
        canvas_fill_circle(a % 999, b % 999, radius, colour);
        EXPECT(in_circle(x - a % 999, y - b % 999, radius), colour);
        break;
    default:
        canvas_circle(a % 999, b % 999, radius, colour);
        EXPECT(on_circle(x - a % 999, y - b % 999, radius), colour);
    }
}

static void clip_at_random(void) {
    clip = (Box){between(-40, 90), between(-40, 60), between(-5, 400), between(-5, 300)};
    canvas_clip(clip.x, clip.y, clip.width, clip.height);
}

TEST(every_shape_has_the_pixels_of_its_formula_within_the_clip) {
    start(NULL);
    for (const Kind *kind = KINDS; kind < KINDS + 2; kind++) {
        start_canvas(kind);
        for (int i = 0; i < (rig_long_run ? 2800 : 98); i++) {
            if (i % 28 == 27) {
                clip_at_random();
            }
            draw_at_random(i % 7, between(0, kind->colours - 1));
            if (i % 7 == 6 || i % 7 == 2) {
                assert_pixels();
            }
        }
        canvas_clear(3);
        EXPECT(true, 3);
        assert_pixels();
        assert_int_equal(canvas_pixel_at(-1, 0) + canvas_pixel_at(0, height), 0);
    }
}

TEST(a_blit_copies_all_but_its_zeros) {
    uint8_t block[23][37];
    start(NULL);
    for (const Kind *kind = KINDS; kind < KINDS + 2; kind++) {
        start_canvas(kind);
        for (int i = 0; i < 20; i++) {
            const int left = between(-40, width), top = between(-25, height);
            for (size_t at = 0; at < sizeof block; at++) {
                ((uint8_t *)block)[at] = max(0, between(-8, kind->colours - 1));
            }
            canvas_blit((uint8_t *)block, left, top, 37, 23);
            EXPECT(in_box(x, y, left, top, 37, 23) && block[y - top][x - left],
                   block[y - top][x - left]);
            clip_at_random();
        }
        assert_pixels();
    }
}

static uint16_t rgb_of(int colour) {
    return colour ? colour * 0x9d % 0x1000 : BACKDROP;
}

TEST(each_kind_fills_the_screen_in_its_colours) {
    start(NULL);
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        start_canvas(kind);
        for (int colour = 1; colour < kind->colours; colour++) {
            canvas_colour(colour, rgb_of(colour));
        }
        for (int i = 0; i < width * height; i++) {
            canvas_pixel(i % width, i / width, i * 7 / 5 % kind->colours);
        }
        draw_canvas(kind != KINDS);
        show();
        assert_each_pixel(
            rgb == rgb_of((y / kind->zoom * width + x / kind->zoom) * 7 / 5 % kind->colours));
    }
}

TEST(it_keeps_its_drawing_and_shows_none_before_the_swap) {
    start(NULL);
    start_canvas(KINDS);
    show();
    for (int frame = 0; frame < 12; frame++) {
        const uint32_t before = screen_hash();
        if (frame % 2) {
            draw_canvas(BACK_LAYER);
        }
        if (frame == 4 || frame == 9) {
            canvas_clip(0, 0, width, frame == 4 ? height : 1);
            canvas_clear(CANVAS_CLEAR);
            canvas_clip(0, 0, width, height);
            EXPECT(frame == 4 || y == 0, 0);
        }
        if (frame % 3) {
            canvas_fill_rectangle(20 * frame, 0, 10, 10, CANVAS_WHITE);
            EXPECT(in_box(x, y, 20 * frame, 0, 10, 10), CANVAS_WHITE);
        }
        if (frame % 2 == 0 && frame != 10) {
            draw_canvas(BACK_LAYER);
        }
        assert_int_equal(screen_hash(), before);
        show();
        assert_each_pixel(rgb == (expected[y / 2][x / 2] && frame != 10 ? 0xfff : BACKDROP));
    }
    assert_int_equal(canvas_pixels()[110 + 160], 0x55);
}

static int distance(uint16_t a, uint16_t b) {
    int sum = 0;
    for (; a | b; a >>= 4, b >>= 4) {
        sum += (a % 16 - b % 16) * (a % 16 - b % 16);
    }
    return sum;
}

static bool is_nearest(uint16_t rgb, uint16_t wanted) {
    for (int colour = 1; colour < 16 && wanted != BACKDROP; colour++) {
        if (distance(rgb_of(colour), wanted) < distance(rgb, wanted)) {
            return false;
        }
    }
    return (rgb == BACKDROP) == (wanted == BACKDROP);
}

TEST(a_sprite_is_copied_without_zoom_in_its_own_colours_or_the_nearest) {
    const Sheet *sheets[] = {&spin_brass, &spin_ship, &spin_steel};
    start(&spin_assets);
    for (int i = 0; i < 12; i++) {
        const Kind *kind = &KINDS[i / 8];
        const Style style = (i & 1 ? FLIP_X : 0) | (i & 2 ? FLIP_Y : 0) | (i == 5 ? FLASH : 0);
        take_sprite(sheets[i % 3], 0, style);
        start_canvas(kind);
        const int left = i % 2 ? between(-20, 8) : width - between(5, 30), top = between(-9, 100);
        for (int colour = 1; i && colour < 16 && kind == KINDS; colour++) {
            canvas_colour(colour, rgb_of(colour));
        }
        canvas_sprite(sheets[i % 3], 0, left, top, style);
        canvas_sprite(sheets[i % 3], 0, INT32_MAX, INT32_MIN, style);
        draw_canvas(BACK_LAYER);
        show();
        if (kind == KINDS) {
            assert_each_pixel(!i || is_nearest(rgb, picture_at((x >> 1) - left, (y >> 1) - top)));
        } else {
            assert_each_pixel(rgb == picture_at((x >> 2) - left, (y >> 2) - top));
        }
    }
}

TEST(text_is_the_built_in_font_without_its_shadow) {
    static Screen sprites;
    const char *text = "Az 09 é~!\n  next line, which runs off the right of the canvas";
    start(NULL);
    draw_text(-3, 5, text, TEXT_SMALL);
    show();
    memcpy(sprites, rig_screen(), sizeof sprites);
    for (const Kind *kind = KINDS; kind < KINDS + 2; kind++) {
        start_canvas(kind);
        canvas_clear(2);
        canvas_text(-3, 5, text, 9);
        EXPECT(true, sprites[y][x] == BACKDROP || sprites[y][x] == 0x113 ? 2 : 9);
        assert_pixels();
    }
}

TEST(misuse_is_named) {
    static const int16_t wave[VIDEO_HEIGHT];
    start(&spin_assets);
    assert_stops(canvas_pixel(0, 0, 1), "call canvas_start first");
    assert_stops(draw_canvas(BACK_LAYER), "call canvas_start first");
    canvas_start();
    assert_stops(canvas_line(0, 0, 1, 1, 16), "the canvas has no colour 16; its last is 15");
    assert_stops(canvas_colour(0xf00, 1), "has no colour 3840");
    assert_stops(canvas_blit((const uint8_t[]){1, 200}, 0, 0, 2, 1), "has no colour 200");
    assert_stops(canvas_circle(0, 0, 40000, 1), "radius is 40000");
    assert_stops(canvas_text(0, 0, "A", 0), "colour 0 is transparent");
    assert_stops(canvas_sprite(&spin_ship, 0, 0, 0, ADDITIVE), "cannot blend");
    assert_stops(draw_canvas(2), "layer 2 is not");
    draw_wave(BACK_LAYER, wave);
    assert_stops(draw_canvas(BACK_LAYER), "layer 0 has two of");
    console_start(NULL);
    assert_stops(canvas_pixel(0, 0, 1), "call canvas_start first");
}

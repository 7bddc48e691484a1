// Pictures that are layers.
#include "check.h"

static Image enlarged(Image image, int times) {
    Image large = image_blank("", image.width * times, image.height * times);
    for (int i = 0; i < large.width * large.height; i++)
        large.pixels[i] = *image_at(&image, i % large.width / times, i / large.width / times);
    return large;
}

static int zoom_of(const Art *art) {
    return 1 << FROM_FIELD(VIDEO_BITMAP_ZOOM, art->bitmaps.items->bitmap.shape);
}

static size_t pixel_bytes(const Art *art) {
    return art->bitmaps.items->bytes - BITMAP_TABLES_BYTES;
}

TEST(a_picture_that_fills_the_screen_is_a_bitmap_of_4_or_8_bits) {
    const int counts[] = {15, 16, 191};
    for (int i = 0; i < COUNT(counts); i++) {
        Image title = noise(320, 240, 0, counts[i], false);
        save_png("title.png", title);
        Art art = compile();
        assert_same_picture(draw_art_bitmap(art.bitmaps.items), title);
        assert_int_equal(zoom_of(&art), 2);
        assert_int_equal(pixel_bytes(&art), i ? 76800 : 38400);
        assert_string_equal(notes(), "");
    }
}

TEST(one_with_holes_or_frames_stays_a_sheet) {
    Image flat = enlarged(noise(4, 3, 0, 2, false), 80);
    save_png("framed.png", flat);
    flat.pixels[0] = PIXEL_CLEAR;
    save_png("holed.png", flat);
    save_text("art.txt", "framed.png frame 80x80");
    Art art = compile();
    assert_int_equal(art.sheets.count, 2);
    assert_int_equal(art.bitmaps.count, 0);
}

TEST(doubled_pixels_and_repeated_rows_are_stored_once) {
    Image small = noise(160, 120, 0, 40, false);
    save_png("title.png", enlarged(small, 4));
    Art art = compile();
    assert_same_picture(draw_art_bitmap(art.bitmaps.items), small);
    assert_int_equal(zoom_of(&art), 4);

    Image band = noise(640, 96, 0, 9, false), fine = image_blank("", 640, 480);
    for (int y = 0; y < fine.height; y += band.height)
        paste(fine, 0, y, band);
    save_png("title.png", fine);
    art = compile();
    assert_same_picture(draw_art_bitmap(art.bitmaps.items), fine);
    assert_int_equal(zoom_of(&art), 1);
    assert_int_equal(pixel_bytes(&art), 320 * 96);
}

TEST(a_photograph_is_halved_and_rounded_to_fit_and_the_build_says_so) {
    static uint32_t rgba[480][640];
    for (uint32_t y = 0; y < 480; y++)
        for (uint32_t x = 0; x < 640; x++)
            rgba[y][x] = rgba_of(x * 2 / 5, y / 2, (x + y) / 5, UINT8_MAX);
    save_rgba("photo.png", rgba[0], 640, 480);
    save_png("hero.png", noise(16, 16, 0, 15, true));
    const char *said = notes();
    assert_holds(said, "photo.png: video RAM cannot hold it whole, so it is halved");
    assert_holds(said, "rounded to the 175 that there is room for");
    Art art = compile();
    Image shown = draw_art_bitmap(art.bitmaps.items);
    assert_int_equal(art.bitmaps.items->bitmap.first_colour, 17);
    for (int i = 0; i < 320 * 240; i++)
        for (int shift = 0; shift < 3; shift++)
            assert_between(17 * (shown.pixels[i] >> 4 * shift & 0xf) -
                               (int)(rgba[i / 320 * 2][i % 320 * 2] >> (8 + 8 * shift) & 0xff),
                           -34, 34);
}

TEST(dither_mingles_two_colours_in_proportion) {
    static uint32_t rgba[8 * 8];
    for (int i = 0; i < COUNT(rgba); i++)
        rgba[i] = rgba_of(0x44 + 4, 0xff, 0, UINT8_MAX);
    save_rgba("a.png", rgba, 8, 8);
    save_text("art.txt", "a.png bitmap zoom 4 dither");
    Art art = compile();
    Image got = draw_art_bitmap(art.bitmaps.items);
    int brighter = 0;
    for (int i = 0; i < COUNT(rgba); i++) {
        assert_int_equal(got.pixels[i] & ~0x100, 0x4f0);
        brighter += got.pixels[i] == 0x5f0;
    }
    assert_int_equal(brighter, COUNT(rgba) / 4);
}

TEST(layers_and_the_art_that_they_are_shown_with_share_no_room_and_no_colour) {
    Image pictures[] = {noise(101, 30, 0, 40, true), noise(701, 9, 50, 7, true),
                        noise(33, 20, 60, 30, true), noise(55, 40, 90, 3, true)};
    for (int i = 0; i < COUNT(pictures); i++)
        save_png(format("%c.png", 'a' + i), pictures[i]);
    save_png("hero.png", noise(16, 16, 100, 15, true));
    save_png("bat.png", noise(16, 16, 120, 15, true));
    save_text("art.txt",
              "a.png bitmap zoom 2\nb.png bitmap front repeat xy\n"
              "c.png bitmap set cave\nd.png bitmap front zoom 4 set cave\nbat.png set cave");
    Art art = compile();
    EACH (one, art.bitmaps) {
        const Bitmap *a = &one->bitmap;
        assert_same_picture(draw_art_bitmap(one), pictures[one - art.bitmaps.items]);
        assert_true(a->first_colour > 2 * PALETTE_COLOURS);
        assert_true(a->address >= ENGINE_VRAM_BYTES + 2 * 128);
        assert_true(a->address + one->bytes <= art.assets.vram_end);
        for (const ArtBitmap *other = art.bitmaps.items; other < one; other++) {
            const Bitmap *b = &other->bitmap;
            assert_true(a->address >= b->address + other->bytes ||
                        b->address >= a->address + one->bytes);
            assert_true(a->first_colour >= b->first_colour + b->colour_count ||
                        b->first_colour >= a->first_colour + a->colour_count);
        }
    }
}

TEST(what_cannot_be_a_bitmap_is_refused_with_the_cure) {
    save_png("a.png", noise(320, 240, 0, 20, false));
    save_png("b.png", noise(320, 240, 0, 20, false));
    save_text("art.txt", "b.png bitmap front");
    assert_refused("with `reduce`");
    save_text("art.txt", "b.png zoom 2 bitmap");
    assert_refused("put `bitmap` before the other settings of b.png");
    save_text("art.txt", "b.png bitmap mask");
    assert_refused("'mask' is not a setting of b.png");
    save_text("art.txt", "b.png bitmap zoom 3");
    assert_refused("zoom is 1, 2 or 4");
    save_png("b.png", noise(2000, 1, 0, 2, false));
    save_text("art.txt", "b.png bitmap zoom 4");
    assert_refused("a bitmap can be 7552");
}

// PNG files as artists save them.
#include "check.h"

static Image picture_of(const Pixel *colours, int count) {
    Image image = image_blank("", 21, 13);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = colours[below(count)];
    return image;
}

static void assert_encodings_agree(Image image, const Encoding *encodings, int count) {
    save_png("a.png", image);
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0), image);
    char *expected = source_of(art);
    for (int i = 0; i < 4 * count; i++) {
        Encoding encoding = encodings[i / 4];
        encoding.interlaced = i & 1;
        encoding.colour_chunks = i & 2;
        save_encoded("a.png", image, encoding);
        assert_string_equal(source_of(compile()), expected);
    }
}

#define AS(mode_, depth_) ((Encoding){.mode = (mode_), .depth = (depth_)})

TEST(every_mode_depth_interlace_and_colour_chunk_compiles_to_the_same_c) {
    const Encoding encodings[] = {AS(AS_INDEXED, 2), AS(AS_INDEXED, 4),     AS(AS_INDEXED, 8),
                                  AS(AS_GREY, 2),    AS(AS_GREY, 4),        AS(AS_GREY, 8),
                                  AS(AS_GREY, 16),   AS(AS_GREY_ALPHA, 8),  AS(AS_RGB, 8),
                                  AS(AS_RGB, 16),    AS(AS_GREY_ALPHA, 16), AS(AS_RGBA, 8),
                                  AS(AS_RGBA, 16)};
    const Pixel greys[] = {0x000, 0xaaa, 0xfff, PIXEL_CLEAR};
    assert_encodings_agree(picture_of(greys, COUNT(greys)), encodings, COUNT(encodings));
}

TEST(a_one_bit_picture_compiles_like_any_other) {
    const Pixel colours[] = {0xfff, PIXEL_CLEAR};
    assert_encodings_agree(picture_of(colours, 2), &AS(AS_INDEXED, 1), 1);
}

TEST(a_coloured_picture_survives_any_palette_order) {
    const Encoding encodings[] = {AS(AS_INDEXED, 4), AS(AS_INDEXED, 8), AS(AS_RGB, 16)};
    assert_encodings_agree(noise(30, 30, 0, 15, true), encodings, COUNT(encodings));
}

TEST(transparency_on_any_index_leaves_black_and_white_solid) {
    for (int clear = 0; clear < 3; clear++) {
        Pixel order[3];
        order[clear] = PIXEL_CLEAR;
        order[(clear + 1) % 3] = 0x000;
        order[(clear + 2) % 3] = 0xfff;
        Image image = picture_of(order, 3);
        save_encoded("a.png", image, (Encoding){AS_INDEXED, .order = order, .order_length = 3});
        Art art = compile();
        assert_same_picture(sheet_picture(&art, 0, 0), image);
    }
}

TEST(colours_round_to_the_nearest_of_sixteen_levels) {
    save_rgba("a.png", (uint32_t[]){0x080900ff, 0xf6f7ffff, 0x7f8019ff, 0x3468fcff}, 4, 1);
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0),
                        (Image){"", 4, 1, .pixels = (Pixel[]){0x010, 0xeff, 0x781, 0x36f}});
}

TEST(alpha_must_round_to_clear_or_solid) {
    save_rgba("a.png", (uint32_t[]){0xff000008, 0x00ff00f7}, 2, 1);
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0),
                        (Image){"", 2, 1, .pixels = (Pixel[]){PIXEL_CLEAR, 0x0f0}});
    save_rgba("a.png", (uint32_t[]){0, 0xff000009}, 2, 1);
    assert_refused("a.png: the pixel at (1, 0) is partly transparent");
    save_rgba("a.png", (uint32_t[]){0, 0xff0000f6}, 1, 2);
    assert_refused("a.png: the pixel at (0, 1) is partly transparent");
}

TEST(colours_under_clear_pixels_affect_neither_palettes_nor_sharing) {
    Image image = noise(16, 16, 0, 15, true);
    save_png("a.png", image);
    save_png("b.png", image);
    assert_memory_not_equal(file_read("a.png").data, file_read("b.png").data, 100);
    Art art = compile();
    assert_int_equal(art.assets.palettes, 1);
    assert_int_equal(pattern_bytes(&art), 4 * VIDEO_PATTERN_BYTES);
}

TEST(keep_order_keeps_duplicate_and_unused_colours_in_a_palette_of_their_own) {
    const Pixel order[] = {PIXEL_CLEAR, 0xf00, 0x123, 0xf00, 0x00f};
    Image image = {"", 2, 1, .pixels = (Pixel[]){0xf00, 0x00f}}; // saved as indices 3 and 4
    save_encoded("a.png", image, (Encoding){AS_INDEXED, .order = order, .order_length = 5});
    save_png("b.png", image);
    save_text("art.txt", "a.png keep-order");
    Art art = compile();
    int palette = art.sheets.items[0].sheet.recolours[0];
    Pixel *colours = (Pixel *)art.assets.colours + (size_t)palette * PALETTE_COLOURS;
    assert_memory_equal(colours + 1, order + 1, 4 * sizeof(Pixel));
    colours[1] = 0x111;
    colours[3] = 0x333;
    assert_int_equal(sheet_picture(&art, 0, 0).pixels[0], 0x333);
    assert_same_picture(sheet_picture(&art, 1, 0), image);
}

TEST(keep_order_refuses_true_colour_and_a_solid_index_0) {
    save_text("art.txt", "a.png keep-order");
    save_png("a.png", noise(8, 8, 0, 1, false));
    assert_refused("save it in indexed mode");
    save_encoded("a.png", noise(8, 8, 0, 1, false), AS(AS_INDEXED, 8));
    assert_refused("the pixel at (0, 0) is drawn with index 0");
}

TEST(too_many_colours_in_a_square_is_refused_with_its_place_and_colours) {
    Image image = noise(64, 32, 0, 3, false);
    paste(image, 32, 16, noise(8, 8, 0, 16, false));
    save_png("hero.png", image);
    assert_refused("hero.png: the 8x8 square at (32, 16) has 16 colours; it can have 15");
    for (int i = 0; i < 16; i++)
        assert_refused(format(" %03x", colour_number(i)));
}

TEST(a_file_that_is_not_a_whole_png_is_refused) {
    save_text("a.png", "<svg>");
    assert_refused("a.png: this is not a PNG, BMP, GIF or JPEG file");
    save_png("a.png", noise(32, 32, 0, 9, true));
    Bytes file = file_read("a.png");
    file_write("a.png", file.data, file.size / 2);
    assert_refused("a.png: the PNG is damaged (it is cut short)");
    file.data[file.size / 2] ^= 1;
    file_write("a.png", file.data, file.size);
    assert_refused("a.png: the PNG is damaged");
}

TEST(a_picture_past_the_limit_is_refused_from_its_header) {
    save_png("a.png", image_blank("", IMAGE_MOST_SIDE, 1));
    assert_null(refusal(NULL));
    save_png("a.png", image_blank("", IMAGE_MOST_SIDE + 1, 1));
    file_write("a.png", file_read("a.png").data, 41); // up to where its pixels would begin
    assert_refused("16385 x 1 pixels; it can have 16777216 pixels, and 16384 to a side");
}

// Pictures that are not PNG, that have a colour for a background, or that have too many colours.
#include "check.h"

#include <SDL_image.h>
#include <unistd.h>

enum { MAGENTA = 0xf0f };

static SDL_Surface *surface_of(Image image) {
    save_png("temporary.png", image);
    SDL_Surface *loaded = IMG_Load("temporary.png");
    remove("temporary.png");
    return SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_BGR24, 0);
}

static void assert_sheet_is(Image expected) {
    Art art = compile();
    assert_same_picture(sheet_picture(&art, 0, 0), expected);
}

// A figure with holes, and the same on a background.
static Image figure(Pixel background) {
    random_seed(7);
    Image image = image_blank("", 16, 16);
    paste(image, 2, 2, noise(12, 12, 0, 5, true));
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = image.pixels[i] == PIXEL_CLEAR ? background : image.pixels[i];
    return image;
}

TEST(a_bmp_is_read_by_its_contents_with_its_settings_and_is_refused_if_cut_short) {
    Image image = noise(18, 9, 0, 12, false);
    SDL_SaveBMP(surface_of(image), "Cat.BMP");
    assert_sheet_is(image);
    save_text("art.txt", "cat.bmp frame 9x9");
    assert_int_equal(compile().sheets.items[0].sheet.frames, 2);
    assert_false(remove("art.txt") || rename("Cat.BMP", "cat.png"));
    assert_sheet_is(image);
    assert_false(truncate("cat.png", 300));
    assert_refused("cat.png: the picture is damaged");
}

// 2 x 1 pixels of 4 bits, indices 0 and 1, which are both red.
static const uint8_t SMALL_BMP[] = {'B', 'M', 66, 0, 0, 0,   0, 0, 0, 0,   62, 0, 0, 0, 40, 0, 0,
                                    0,   2,   0,  0, 0, 1,   0, 0, 0, 1,   0,  4, 0, 0, 0,  0, 4,
                                    0,   0,   0,  0, 0, 0,   0, 0, 0, 0,   0,  0, 2, 0, 0,  0, 0,
                                    0,   0,   0,  0, 0, 255, 0, 0, 0, 255, 0,  1, 0, 0, 0};

TEST(transparent_first_goes_by_the_index_and_not_by_its_colour) {
    file_write("a.bmp", SMALL_BMP, sizeof SMALL_BMP);
    save_text("art.txt", "a.bmp transparent first keep-order");
    assert_sheet_is((Image){"", 2, 1, .pixels = (Pixel[]){PIXEL_CLEAR, 0xf00}});
    save_png("a.bmp", noise(2, 2, 0, 2, false));
    assert_refused("`transparent first` needs a palette");
}

TEST(a_header_that_claims_a_huge_picture_is_refused) {
    uint8_t bmp[sizeof SMALL_BMP];
    memcpy(bmp, SMALL_BMP, sizeof bmp);
    bmp[19] = bmp[23] = 0x70;
    file_write("a.bmp", bmp, sizeof bmp);
    assert_refused("a.bmp: the picture is too large; it can have 16777216 pixels");
}

TEST(a_gif_keeps_its_transparent_index) {
    file_write("a.gif", SMALL_GIF, SMALL_GIF_BYTES);
    assert_sheet_is((Image){"", 2, 1, .pixels = (Pixel[]){PIXEL_CLEAR, 0x00f}});
}

TEST(a_jpeg_is_read_and_is_refused_if_cut_short) {
    Image image = image_blank("", 64, 16);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = i % image.width < 32 ? 0x444 : 0xbbb;
    IMG_SaveJPG(surface_of(image), "a.jpg", 100);
    assert_sheet_is(image);
    assert_false(truncate("a.jpg", (off_t)file_read("a.jpg").size - 8));
    assert_refused("a.jpg: the picture is damaged");
}

TEST(one_setting_clears_the_background_of_a_file_or_of_a_folder) {
    static const char *const SETTINGS[] = {
        "hero.png transparent ff00ff", "hero.png transparent #F0F # a remark",
        "*.PNG transparent corner", "* transparent 00ff00\nhero.png transparent f0f",
        "hero.png transparent f0f\n* transparent none"};
    save_png("hero.png", figure(MAGENTA));
    for (int i = 0; i < COUNT(SETTINGS); i++) {
        save_text("art.txt", "%s", SETTINGS[i]);
        assert_sheet_is(figure(PIXEL_CLEAR));
    }
    save_text("art.txt", "hero.png transparent pink");
    assert_refused("art.txt:1: after 'transparent', write a colour");
}

TEST(a_picture_that_looks_as_if_it_needs_that_is_noted_with_its_colour) {
    save_png("hero.png", figure(0x0ff));
    assert_holds(notes(),
                 "hero.png: nothing in it is transparent; if its background should be, give "
                 "it `transparent 00ffff`");
    save_text("art.txt", "hero.png transparent none");
    assert_string_equal(notes(), "");
    remove("art.txt");
    save_png("hero.png", figure(PIXEL_CLEAR));
    save_png("wall.png", noise(16, 16, 0, 5, false));
    assert_string_equal(notes(), "");
}

static int worst_error(Image got, Image original) {
    int worst = 0;
    for (int i = 0; i < got.width * got.height; i++)
        for (int shift = 0; shift < 12; shift += 4)
            worst =
                MAX(worst, abs((got.pixels[i] >> shift & 15) - (original.pixels[i] >> shift & 15)));
    return worst;
}

TEST(reduce_is_named_by_the_refusal_and_keeps_each_colour_near) {
    Image ramp = image_blank("", 16, 16);
    for (int i = 0; i < 256; i++)
        ramp.pixels[i] = i << 4;
    save_png("tiles.png", ramp);
    assert_refused("so give the file `reduce` in art.txt");
    save_text("art.txt", "tiles.png reduce");
    Art art = compile();
    assert_int_equal(art.assets.palettes, 1);
    assert_in_range(worst_error(sheet_picture(&art, 0, 0), ramp), 1, 3);

    save_map("m.tmx", 1, 1, 16, "", csv_layer("", (uint32_t[]){1}, 1));
    save_text("art.txt", "m.tmx reduce 60 tile 8");
    art = compile();
    assert_in_range(art.assets.palettes, 2, 4);
    assert_in_range(worst_error(map_picture(&art, 0), ramp), 1, 2);
}

TEST(reduce_makes_faint_pixels_solid_or_clear) {
    save_rgba("a.png", (uint32_t[]){0xff00007f, 0x00ff0080}, 2, 1);
    assert_refused("or give the file `reduce`");
    save_text("art.txt", "a.png reduce");
    assert_sheet_is((Image){"", 2, 1, .pixels = (Pixel[]){PIXEL_CLEAR, 0x0f0}});
}

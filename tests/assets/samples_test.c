// Other people's files: PngSuite and a Kenney map, from the folder that ART_SAMPLES names.
#include "check.h"

#include <glob.h>
#include <unistd.h>

static char *sample(const char *name) {
    const char *folder = getenv("ART_SAMPLES");
    if (!folder || access(folder, F_OK) != 0) {
        print_message("skipped: ART_SAMPLES names no folder of samples\n");
        skip();
    }
    return format("%s/%s", folder, name);
}

// Decodes by another route than the compiler's: through 16 bits and floating point.
static Image reference(const char *path) {
    FILE *file = fopen(path, "rb");
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_png(png, info, PNG_TRANSFORM_EXPAND_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    fclose(file);
    Image image = image_blank(path, (int)png_get_image_width(png, info),
                              (int)png_get_image_height(png, info));
    int channels = png_get_channels(png, info);
    for (int y = 0; y < image.height; y++) {
        const uint8_t *at = png_get_rows(png, info)[y];
        for (int x = 0; x < image.width; x++) {
            int levels[] = {0, 0, 0, 15};
            for (int i = 0; i < channels; i++, at += 2)
                levels[i] = (int)((at[0] << 8 | at[1]) * 15.0 / 65535 + 0.5);
            *image_at(&image, x, y) = levels[3] == 15 ? levels[0] << 8 | levels[1] << 4 | levels[2]
                                      : levels[3]     ? PIXEL_FAINT
                                                      : PIXEL_CLEAR;
        }
    }
    return image;
}

static int colour_count(Image image) {
    bool seen[PIXEL_CLEAR + 1] = {false};
    seen[PIXEL_CLEAR] = true;
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        count += !seen[image.pixels[i]];
        seen[image.pixels[i]] = true;
    }
    return count;
}

// The place that the message names is as it says.
static void assert_true_reason(const char *reason, Image image) {
    assert_holds(reason, " at (");
    char *at = strstr(reason, " at (") + strlen(" at (");
    int x = (int)strtol(at, &at, 10);
    int y = (int)strtol(at + 1, &at, 10);
    if (strstr(at, "partly transparent")) {
        assert_int_equal(*image_at(&image, x, y), PIXEL_FAINT);
        return;
    }
    int count = colour_count(cropped(image, (Box){x / 8 * 8, y / 8 * 8, 8, 8}));
    assert_true(count > MOST_COLOURS);
    assert_holds(at, format("has %d colours", count));
}

TEST(every_sample_picture_previews_exactly_or_is_refused_for_a_true_reason) {
    glob_t found;
    assert_int_equal(glob(sample("pngsuite/*.png"), 0, NULL, &found), 0);
    assert_int_equal(glob(sample("kenney*/Tilemap/*.png"), GLOB_APPEND, NULL, &found), 0);
    int drawn = 0;
    for (char **path = found.gl_pathv; *path; path++) {
        Image expected = reference(*path);
        assert_same_picture(image_read(*path, KEY_NONE, NULL), expected);
        const char *reason = refusal(*path);
        if (reason) {
            assert_true_reason(reason, expected);
            continue;
        }
        Art art = art_of_file(*path);
        assert_same_picture(sheet_picture(&art, 0, 0), expected);
        drawn++;
    }
    print_message("%d of %zu drawn\n", drawn, found.gl_pathc);
}

TEST(the_kenney_map_previews_as_its_tiles_laid_in_order) {
    const char *path = sample("kenney-tiny-dungeon/Tiled/sampleMap.tmx");
    Image tiles = reference(sample("kenney-tiny-dungeon/Tilemap/tilemap.png"));
    Image expected = image_blank(path, 32 * 16, 20 * 16);
    for (char *at = (char *)file_read(path).data; (at = strstr(at, "\"csv\">"));) {
        at += strlen("\"csv\"");
        for (int i = 0; i < 32 * 20; i++) {
            uint32_t cell = strtoul(at + 1, &at, 10);
            int tile = (int)(cell & 0xffff) - 1;
            int flips = (int)((cell >> 31 & 1) | (cell >> 29 & 2) | (cell >> 27 & 4));
            if (cell)
                paste(
                    expected, i % 32 * 16, i / 32 * 16,
                    flipped(cropped(tiles, (Box){tile % 12 * 17, tile / 12 * 17, 16, 16}), flips));
        }
    }
    Art art = art_of_file(path);
    assert_same_picture(map_picture(&art, 0), expected);
}

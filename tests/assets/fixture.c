// Makes art files in a scratch folder.
#include "fixture.h"

#include <dirent.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/random.h"

const uint8_t SMALL_GIF[] = {'G', 'I', 'F', '8',  '9', 'a',  2, 0, 1, 0,    0x80, 0, 0,   0, 0xff,
                             0,   0,   0,   0xff, '!', 0xf9, 4, 1, 0, 0,    0,    0, ',', 0, 0,
                             0,   0,   2,   0,    1,   0,    0, 2, 2, 0x44, 0x0a, 0, ';'};

static int scratch = -1;

// The compiler leaves its memory to exit(), and a small quarantine keeps the fuzzer's forks cheap.
const char *__asan_default_options(void);  // NOLINT: the sanitizer's name for it
const char *__asan_default_options(void) { // NOLINT
    return "detect_leaks=0:quarantine_size_mb=8";
}

void enter_scratch(const char *path) {
    DIR *opened = opendir(path);
    if (!opened)
        fail("%s: there is no such folder", path);
    scratch = dirfd(opened);
}

void start_afresh(uint32_t seed) {
    char folder[] = "XXXXXX";
    if (fchdir(scratch) != 0 || !mkdtemp(folder) || chdir(folder) != 0)
        fail("cannot make a scratch folder");
    random_seed(seed);
}

int below(int bound) {
    return (int)random_below((uint32_t)bound);
}

Pixel colour_number(int number) {
    return (number * 0x2a7 + 0x135) & 0xfff;
}

Image noise(int width, int height, int first, int count, bool holes) {
    Image image = image_blank("", width, height);
    for (int i = 0; i < width * height; i++)
        if (!holes || below(4))
            image.pixels[i] = colour_number(first + (i < count ? i : below(count)));
    return image;
}

static Image flipped_once(Image image, int flip) {
    bool swap = flip == MIRROR_DIAGONAL;
    Image to =
        image_blank("", swap ? image.height : image.width, swap ? image.width : image.height);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *(swap               ? image_at(&to, y, x)
              : flip == MIRROR_X ? image_at(&to, to.width - 1 - x, y)
                                 : image_at(&to, x, to.height - 1 - y)) = *image_at(&image, x, y);
    return to;
}

Image flipped(Image image, int flips) {
    for (int flip = MIRROR_DIAGONAL; flip; flip /= 2)
        image = flips & flip ? flipped_once(image, flip) : image;
    return image;
}

Image cropped(Image image, Box box) {
    Image part = image_blank("", box.width, box.height);
    paste(part, -box.x, -box.y, image);
    return part;
}

void paste(Image canvas, int x, int y, Image image) {
    for (int to_y = MAX(y, 0); to_y < MIN(canvas.height, y + image.height); to_y++)
        for (int to_x = MAX(x, 0); to_x < MIN(canvas.width, x + image.width); to_x++)
            if (*image_at(&image, to_x - x, to_y - y) != PIXEL_CLEAR)
                *image_at(&canvas, to_x, to_y) = *image_at(&image, to_x - x, to_y - y);
}

void save_text(const char *name, const char *pattern, ...) {
    FILE *file = fopen(name, "wb");
    va_list arguments;
    va_start(arguments, pattern);
    if (!file || vfprintf(file, pattern, arguments) < 0 || fclose(file) != 0)
        fail("%s: cannot write it", name);
    va_end(arguments);
}

void save_json(const char *name, const char *text) {
    char *json = format("%s", text);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    save_text(name, "%s", json);
}

void save_png(const char *name, Image image) {
    save_encoded(name, image, (Encoding){0});
}

void save_rgba(const char *name, const uint32_t *pixels, int width, int height) {
    Bytes samples = {0};
    for (int i = 0; i < width * height; i++)
        bytes_add_number(&samples, pixels[i], sizeof *pixels);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_ABGR};
    png_image_write_to_file(&image, name, 0, samples.data, 0, NULL);
}

void save_map(const char *name, int columns, int rows, int size, const char *attributes,
              const char *body) {
    save_text(name,
              "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              "<map width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" %s>\n"
              " <tileset firstgid=\"1\" tilewidth=\"%d\" tileheight=\"%d\">\n"
              "  <image source=\"tiles.png\"/>\n </tileset>\n%s\n</map>\n",
              columns, rows, size, size, attributes, size, size, body);
}

char *csv_layer(const char *attributes, const uint32_t *cells, int count) {
    Bytes text = {0};
    bytes_print(&text, "<layer %s><data encoding=\"csv\">", attributes);
    for (int i = 0; i < count; i++)
        bytes_print(&text, "%s%u", i ? "," : "\n", cells[i]);
    bytes_print(&text, "\n</data></layer>");
    return (char *)text.data;
}

Art compile(void) {
    return art_of_folder(".", FOR_PROGRAM);
}

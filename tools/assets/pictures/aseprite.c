// The JSON that Aseprite or TexturePacker exports beside a sprite sheet, as a hash or an array,
// trimmed or not.
#define _GNU_SOURCE // NOLINT: for strverscmp
#include "assets/pictures/aseprite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets/json.h"
#include "assets/names.h"
#include "assets/notes.h"

enum { USUAL_MS = 100, MOST_MS = 65535 };

static void read_frame(const char *path, const json_t *frame, const char *name,
                       Settings *settings) {
    if (json_is_true(json_object_get(frame, "rotated")))
        fail("%s: a frame is rotated; export the sheet without rotation", path);
    const json_t *box = json_object_get(frame, "frame");
    const json_t *size = json_object_get(frame, "sourceSize");
    const json_t *place = json_object_get(frame, "spriteSourceSize");
    Cel cel = {.box = {json_whole(path, box, "x", 0, IMAGE_MOST_SIDE),
                       json_whole(path, box, "y", 0, IMAGE_MOST_SIDE),
                       json_whole(path, box, "w", 0, IMAGE_MOST_SIDE),
                       json_whole(path, box, "h", 0, IMAGE_MOST_SIDE)},
               .x = json_whole(path, place, "x", 0, IMAGE_MOST_SIDE),
               .y = json_whole(path, place, "y", 0, IMAGE_MOST_SIDE),
               .ms = json_object_get(frame, "duration")
                         ? json_whole(path, frame, "duration", 0, MOST_MS)
                         : USUAL_MS};
    // Frames without times are an atlas of separate pictures, which are known by their names.
    if (name && !json_object_get(frame, "duration"))
        cel.name = is_picture(name) ? format("%.*s", (int)(strrchr(name, '.') - name), name) : name;
    // Inner padding makes the box larger than the part that it holds, by as much on each side.
    int across = MAX(0, cel.box.width - json_whole(path, place, "w", 0, IMAGE_MOST_SIDE)) / 2;
    int down = MAX(0, cel.box.height - json_whole(path, place, "h", 0, IMAGE_MOST_SIDE)) / 2;
    cel.box = (Box){cel.box.x + across, cel.box.y + down, cel.box.width - 2 * across,
                    cel.box.height - 2 * down};
    int width = MAX(cel.x + cel.box.width, json_whole(path, size, "w", 1, IMAGE_MOST_SIDE));
    int height = MAX(cel.y + cel.box.height, json_whole(path, size, "h", 1, IMAGE_MOST_SIDE));
    if (settings->cels.count &&
        (width != settings->frame_width || height != settings->frame_height))
        note("%s: its frames differ in size, so each is at the top left of the largest", path);
    settings->frame_width = MAX(settings->frame_width, width);
    settings->frame_height = MAX(settings->frame_height, height);
    APPEND(settings->cels, cel);
    if ((double)settings->cels.count * settings->frame_width * settings->frame_height >
        IMAGE_MOST_PIXELS)
        fail("%s: its frames have over %d pixels in all; export fewer", path, IMAGE_MOST_PIXELS);
}

static int common_divisor(int a, int b) {
    return b ? common_divisor(b, a % b) : a;
}

// An Animation's steps are all as long, so a longer frame takes several.
static void add_steps(AnimationSetting *animation, const Settings *settings, Numbers order) {
    EACH (frame, order)
        animation->ticks =
            common_divisor(ticks_of(settings->cels.items[*frame].ms), animation->ticks);
    for (animation->ticks = MIN(animation->ticks, UINT8_MAX);; animation->ticks++) {
        if (animation->ticks > UINT8_MAX)
            fail("%s: the tag '%.40s' is too long; an animation has at most %d steps",
                 animation->place, animation->name, UINT8_MAX);
        animation->frames.size = 0;
        EACH (frame, order) {
            int ticks = ticks_of(settings->cels.items[*frame].ms);
            int steps = MAX(1, (ticks + animation->ticks / 2) / animation->ticks);
            memset(bytes_grow(&animation->frames, steps), *frame, steps);
        }
        if (animation->frames.size <= UINT8_MAX)
            return;
    }
}

static void read_tag(const char *path, const json_t *tag, Settings *settings) {
    int most = MIN((int)settings->cels.count - 1, UINT8_MAX);
    int from = json_whole(path, tag, "from", 0, most);
    int to = json_whole(path, tag, "to", from, most);
    const char *way = json_string_value(json_object_get(tag, "direction"));
    const char *name = json_string_value(json_object_get(tag, "name"));
    int span = to - from;
    int steps = way && strstr(way, "pingpong") ? MAX(1, 2 * span) : span + 1;
    Numbers order = {0};
    for (int step = 0; step < steps; step++) {
        int along = MIN(step, 2 * span - step);
        APPEND(order, way && strstr(way, "reverse") ? to - along : from + along);
    }
    AnimationSetting animation = {name ? name : "", .place = path};
    add_steps(&animation, settings, order);
    APPEND(settings->animations, animation);
}

// The last number in a frame's name, or -1.
static long number_in(const char *name) {
    long number = -1;
    for (char *at = (char *)name; *(at += strcspn(at, "0123456789"));)
        number = strtol(at, &at, 10);
    return number;
}

static int by_number(const void *first, const void *second) {
    long a = number_in(*(char *const *)first), b = number_in(*(char *const *)second);
    return (a > b) - (a < b);
}

static int by_name(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

// Whether the frames lie in the picture row by row, or column by column.
static bool lie_in_order(const Settings *settings) {
    bool by_rows = true, by_columns = true;
    for (size_t i = 1; i < settings->cels.count; i++) {
        Box a = settings->cels.items[i - 1].box, b = settings->cels.items[i].box;
        by_rows &= a.y != b.y ? a.y < b.y : a.x <= b.x;
        by_columns &= a.x != b.x ? a.x < b.x : a.y <= b.y;
    }
    return by_rows || by_columns;
}

// Tools that rewrite JSON may reorder its keys, so their order counts only if nothing else tells.
static void read_hash(const char *path, json_t *frames, Settings *settings) {
    bool is_atlas = !json_object_get(json_object_iter_value(json_object_iter(frames)), "duration");
    Keys names = json_keys(frames, is_atlas ? by_name : by_number);
    bool is_certain = true;
    for (size_t i = 1; i < names.count && !is_atlas; i++)
        is_certain &= number_in(names.items[i - 1]) >= 0 &&
                      number_in(names.items[i - 1]) != number_in(names.items[i]);
    if (!is_certain)
        names = json_keys(frames, NULL);
    EACH (name, names)
        read_frame(path, json_object_get(frames, *name), *name, settings);
    if (!is_certain && !lie_in_order(settings))
        note("%s: its frames' names do not number them, so they are taken in the file's order; to "
             "be sure of it, export the JSON as an Array",
             path);
}

void aseprite_read(const char *path, Settings *settings) {
    struct stat status;
    if (stat(path, &status) == 0 && !status.st_size)
        fail("%s: it is empty; export it and its picture again, or delete it", path);
    if (!is_file(path) || !json_mentions(path, "spriteSourceSize"))
        return;
    const json_t *root = json_read(path);
    json_t *frames = json_object_get(root, "frames");
    size_t i = 0;
    json_t *item = NULL;
    read_hash(path, frames, settings);
    json_array_foreach(frames, i, item)
        read_frame(path, item, json_string_value(json_object_get(item, "filename")), settings);
    const json_t *tags = json_object_get(json_object_get(root, "meta"), "frameTags");
    json_array_foreach(tags, i, item) read_tag(path, item, settings);
}

Image aseprite_unpack(const Image *image, const Settings *settings) {
    int height = settings->frame_height;
    Image frames =
        image_canvas(image->path, settings->frame_width, height * (int)settings->cels.count);
    EACH (cel, settings->cels) {
        if (cel->box.x + cel->box.width > image->width ||
            cel->box.y + cel->box.height > image->height)
            fail("%s: its .json has a frame outside the picture; export both again", image->path);
        image_copy(&frames, cel->x, cel->y + height * (int)(cel - settings->cels.items), image,
                   cel->box);
    }
    return frames;
}

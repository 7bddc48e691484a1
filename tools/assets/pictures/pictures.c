// Loads pictures as art.txt asks, and remembers which of them the maps draw from.
#include "assets/pictures/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/notes.h"
#include "assets/pictures/aseprite.h"
#include "assets/pictures/reduce.h"

enum { MAGENTA = 0xf0f, SQUARE = 8 };

static void add_recolour(Family *family, const Settings *settings,
                         const RecolourSetting *recolour) {
    const Palette *own = &family->rows[0];
    Palette *row = &family->rows[family->count];
    family->fill[family->count++] = recolour->others;
    *row = *own;
    for (int slot = 1; slot < PALETTE_COLOURS; slot++)
        if (own->slots[slot] != PIXEL_CLEAR && recolour->others != PIXEL_CLEAR)
            row->slots[slot] = recolour->others;
    EACH (change, recolour->changes) {
        if (!palette_slot(own, change->from))
            fail("%s:%d: %s has no colour that rounds to %03x; pick one from the picture",
                 settings->path, recolour->line, settings->file, change->from);
        for (int slot = 1; slot < PALETTE_COLOURS; slot++)
            if (own->slots[slot] == change->from)
                row->slots[slot] = change->to;
    }
}

static int frames_in_grid(const Picture *picture, const Settings *settings) {
    return picture_tiles_along(picture, picture->image.width, settings->frame_width) *
           picture_tiles_along(picture, picture->image.height, settings->frame_height);
}

int picture_frames(const Picture *picture, const Settings *settings) {
    if (!settings->frame_width)
        return 1;
    return settings->frames.count ? (int)settings->frames.count : frames_in_grid(picture, settings);
}

Box picture_frame(const Picture *picture, const Settings *settings, int frame) {
    if (!settings->frame_width)
        return image_box(&picture->image);
    return picture_tile(picture, settings->frame_width, settings->frame_height,
                        settings->frames.count ? settings->frames.items[frame] : frame);
}

static void check_frames(const Picture *picture, const Settings *settings) {
    const Image *image = &picture->image;
    int count = frames_in_grid(picture, settings);
    bool has_spare = image->width % settings->frame_width || image->height % settings->frame_height;
    if (!count || (has_spare && !picture->margin && !picture->spacing))
        fail("%s:%d: %s is %d x %d pixels, which is not a whole number of %dx%d frames; if there "
             "are gaps, give their `spacing` and `margin`",
             settings->path, settings->line, settings->file, image->width, image->height,
             settings->frame_width, settings->frame_height);
    EACH (frame, settings->frames)
        if (*frame >= count)
            fail("%s:%d: %s has no frame %d; its frames are 0 to %d", settings->path,
                 settings->line, settings->file, *frame, count - 1);
}

// Clears the gaps and the frames that are not taken, so that their colours and alpha do not count.
static void keep_only_frames(Picture *picture, const Settings *settings) {
    Image whole = picture->image;
    picture->image = image_canvas(whole.path, whole.width, whole.height);
    for (int frame = 0; frame < picture_frames(picture, settings); frame++) {
        Box box = picture_frame(picture, settings, frame);
        image_copy(&picture->image, box.x, box.y, &whole, box);
    }
    image_free(&whole);
}

// A picture with nothing clear may have been drawn on a colour that is meant to be: magenta, or for
// a sheet whatever colour lies round most of its edge.
static void note_missing_key(const Image *image, bool for_map) {
    int count = image->width * image->height;
    int magenta = 0, a_magenta = 0, like_corner = 0, edge = 0, edge_like_corner = 0;
    for (int y = 0, i = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++, i++) {
            if (image->pixels[i] == PIXEL_CLEAR)
                return;
            bool on_edge = !x || !y || x == image->width - 1 || y == image->height - 1;
            a_magenta = pixel_from_rgba(image->rgba[i]) == MAGENTA && ++magenta ? i : a_magenta;
            like_corner += image->rgba[i] == image->rgba[0];
            edge += on_edge;
            edge_like_corner += on_edge && image->rgba[i] == image->rgba[0];
        }
    bool is_magenta = magenta > count / 50 && magenta < count;
    if (is_magenta || (!for_map && edge_like_corner > edge / 2 && like_corner < count))
        note("%s: nothing in it is transparent; if its background should be, give it `transparent "
             "%06x` in art.txt, and otherwise `transparent none`",
             image->path, image->rgba[is_magenta ? a_magenta : 0] >> 8);
}

// `picture` comes with its key, margin and spacing.
static Picture load(Pictures *pictures, const char *path, const Settings *settings, Picture picture,
                    bool for_map) {
    Family family = {{palette_empty()}, {PIXEL_CLEAR}, 1, settings->keep_order};
    Pixel *own = family.rows[0].slots;
    picture.image = image_read(path, picture.key, family.keep_order ? own : NULL);
    picture.palette = -1;
    const Image *image = &picture.image;
    if (picture.key == KEY_UNSAID)
        note_missing_key(image, for_map);
    if (!for_map && settings->cels.count)
        picture = (Picture){aseprite_unpack(image, settings), .palette = -1};
    if (!for_map && settings->frame_width) {
        check_frames(&picture, settings);
        keep_only_frames(&picture, settings);
    }
    if (settings->reduce)
        reduce(image, settings->reduce, SQUARE);
    if (!for_map) {
        image_check_alpha(image, image_box(image));
        free(picture.image.rgba);
        picture.image.rgba = NULL;
    }
    bool recoloured = !for_map && settings->recolours.count;
    if (recoloured && !family.keep_order) {
        ColourSet set = colours_of(image, image_box(image), "recoloured picture", REDUCE);
        memcpy(&own[1], set.colours, set.count * sizeof(Pixel));
    }
    if (recoloured)
        EACH (recolour, settings->recolours)
            add_recolour(&family, settings, recolour);
    if (recoloured || family.keep_order)
        picture.palette = palettes_place(pictures->palettes, &family, image);
    return picture;
}

static Picture layout_of(const Settings *settings, long key) {
    return (Picture){.margin = settings->margin,
                     .spacing = settings->spacing,
                     .key = key == KEY_UNSAID ? settings->key : key};
}

Picture pictures_load(Pictures *pictures, const char *path, const Settings *settings) {
    const Picture *in_map = pictures_in_map(pictures, path);
    Picture layout = layout_of(settings, in_map ? in_map->key : KEY_UNSAID);
    if (in_map && !layout.margin && !layout.spacing) {
        layout.margin = in_map->margin;
        layout.spacing = in_map->spacing;
    }
    return load(pictures, path, settings, layout, false);
}

Picture *pictures_in_map(const Pictures *pictures, const char *path) {
    char *resolved = whole_path(path);
    int number = table_find(&pictures->paths, resolved, strlen(resolved));
    free(resolved);
    return number < 0 ? NULL : pictures->in_maps.items[number];
}

Picture *pictures_for_map(Pictures *pictures, const char *path, long key) {
    Picture *known = pictures_in_map(pictures, path);
    const Settings *settings = settings_for(&pictures->settings, path);
    if (known && known->key == layout_of(settings, key).key)
        return known;
    Picture *picture = allocate(1, sizeof(Picture));
    *picture = load(pictures, path, settings, layout_of(settings, key), true);
    char *resolved = whole_path(path);
    if (!known) {
        table_add(&pictures->paths, resolved, strlen(resolved));
        APPEND(pictures->in_maps, picture);
    }
    free(resolved);
    return picture;
}

// As in Tiled, the margin counts at the top and the left only, and spare pixels are ignored.
int picture_tiles_along(const Picture *picture, int length, int size) {
    return MAX(0, length - picture->margin + picture->spacing) / (size + picture->spacing);
}

int picture_columns(const Picture *picture, int width) {
    int room = picture_tiles_along(picture, picture->image.width, width);
    return width == picture->tile_width && picture->columns ? picture->columns : room;
}

Box picture_tile(const Picture *picture, int width, int height, int number) {
    int columns = MAX(1, picture_columns(picture, width));
    return (Box){picture->margin + number % columns * (width + picture->spacing),
                 picture->margin + number / columns * (height + picture->spacing), width, height};
}

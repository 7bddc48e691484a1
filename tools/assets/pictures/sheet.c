// Cuts a picture's frames into hardware sprites: as few as their size and colours allow.
#include "assets/pictures/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "assets/pack.h"
#include "assets/pictures/reduce.h"
#include "engine/streams/art_sources.h"
#include "engine/styles.h"

enum { SPRITE_MOST_SIDE = PATTERN_SIDE << SPRITE_LOOK_WIDTH_BITS, MASK_WORD_BITS = 32, KIB = 1024 };

typedef struct {
    Box box;
    ColourSet set;
} Part;

typedef struct {
    const Image *image;
    Box frame;
    int grain;
    const Palettes *packed; // if given, a part must suit one of these
    ColourSet all;          // the picture's colours, if one palette holds them
    LIST(Part) parts;
} Cutter;

ArtSheet sheet_load(Pictures *pictures, const char *path, const Settings *settings) {
    Picture picture = pictures_load(pictures, path, settings);
    Box first = picture_frame(&picture, settings, 0);
    int frames = picture_frames(&picture, settings);
    if (frames > UINT16_MAX)
        fail("%s: it has %d frames; a sheet can have %d", path, frames, UINT16_MAX);
    EACH (animation, settings->animations)
        for (size_t i = 0; i < animation->frames.size; i++)
            if (animation->frames.data[i] >= frames)
                fail("%s: %s has no frame %d; its frames are 0 to %d", animation->place,
                     settings->frames.count ? settings->name : settings->file,
                     animation->frames.data[i], frames - 1);
    Sheet sheet = {.width = first.width * settings->zoom,
                   .height = first.height * settings->zoom,
                   .frames = frames,
                   .zoom = settings->zoom};
    return (ArtSheet){settings->name, settings, picture, sheet,
                      .is_streamed = settings->stream && !settings->font};
}

Box sheet_frame(const ArtSheet *sheet, int frame) {
    return picture_frame(&sheet->picture, sheet->settings, frame);
}

// The largest power of two, 8 or more, with a multiple inside a span; 0 if there is none. Cutting
// at that multiple follows the grid that an artist is likely to have drawn on.
static int coarsest_grid(int start, int length) {
    int grid = IMAGE_MOST_SIDE;
    while (grid >= PATTERN_SIDE && start / grid == (start + length - 1) / grid)
        grid /= 2;
    return grid >= PATTERN_SIDE ? grid : 0;
}

static void cut(Cutter *cutter, Box box);

static void cut_at_x(Cutter *cutter, Box box, int width) {
    cut(cutter, (Box){box.x, box.y, width, box.height});
    cut(cutter, (Box){box.x + width, box.y, box.width - width, box.height});
}

static void cut_at_y(Cutter *cutter, Box box, int height) {
    cut(cutter, (Box){box.x, box.y, box.width, height});
    cut(cutter, (Box){box.x, box.y + height, box.width, box.height - height});
}

// Takes a box that is small enough for a sprite, or halves it if its colours will not do.
static void cut_by_colour(Cutter *cutter, Box box) {
    int x = box.x - cutter->frame.x;
    int y = box.y - cutter->frame.y;
    int grid_x = coarsest_grid(x, box.width);
    int grid_y = coarsest_grid(y, box.height);
    int grid = MAX(grid_x, grid_y);
    ColourSet set;
    if (!grid)
        APPEND(cutter->parts, (Part){box, colours_of(cutter->image, box, "8x8 square", REDUCE)});
    else if (grid < cutter->grain && colours_in(cutter->image, box, &set) &&
             (!cutter->packed || palettes_find(cutter->packed, &set) >= 0))
        APPEND(cutter->parts, (Part){box, set});
    else if (grid_x > grid_y)
        cut_at_x(cutter, box, grid - x % grid);
    else
        cut_at_y(cutter, box, grid - y % grid);
}

static void cut(Cutter *cutter, Box box) {
    box = image_trim(cutter->image, box);
    if (box.height > SPRITE_MOST_SIDE)
        cut_at_y(cutter, box, SPRITE_MOST_SIDE);
    else if (box.width > SPRITE_MOST_SIDE)
        cut_at_x(cutter, box, SPRITE_MOST_SIDE);
    else if (box.width)
        cut_by_colour(cutter, box);
}

static void cut_frame(Cutter *cutter, const ArtSheet *sheet, int frame) {
    cutter->frame = sheet_frame(sheet, frame);
    cutter->parts.count = 0;
    cut(cutter, cutter->frame);
}

void sheet_wish(const ArtSheet *sheet, Palettes *palettes, int grain) {
    const Image *image = &sheet->picture.image;
    ColourSet whole;
    if (colours_in(image, image_box(image), &whole)) {
        palettes_wish(palettes, &whole, image, image_box(image));
        return;
    }
    Cutter cutter = {.image = image, .grain = grain};
    for (int frame = 0; frame < sheet->sheet.frames; frame++) {
        cut_frame(&cutter, sheet, frame);
        EACH (part, cutter.parts)
            palettes_wish(palettes, &part->set, image, part->box);
    }
    free(cutter.parts.items);
}

static Piece make_piece(Patterns *patterns, const Cutter *cutter, Box box, int palette, int zoom) {
    uint32_t look = look_of(patterns_add(patterns, cutter->image, box, palette));
    int columns = DIVIDE_UP(box.width, PATTERN_SIDE);
    int rows = DIVIDE_UP(box.height, PATTERN_SIDE);
    if (look & SPRITE_LOOK_FLIP_X)
        box.x -= columns * PATTERN_SIDE - box.width;
    if (look & SPRITE_LOOK_FLIP_Y)
        box.y -= rows * PATTERN_SIDE - box.height;
    look |= TO_FIELD(SPRITE_LOOK_WIDTH, columns - 1) | TO_FIELD(SPRITE_LOOK_HEIGHT, rows - 1) |
            TO_FIELD(SPRITE_LOOK_ZOOM, zoom - 1);
    return (Piece){look, (int16_t)((box.x - cutter->frame.x) * zoom),
                   (int16_t)((box.y - cutter->frame.y) * zoom)};
}

static void measure(Cutter *cutter, ArtSheet *sheet) {
    size_t most = 1;
    for (int frame = 0; frame < sheet->sheet.frames; frame++) {
        cut_frame(cutter, sheet, frame);
        size_t bytes = 0;
        EACH (part, cutter->parts)
            bytes += (size_t)DIVIDE_UP(part->box.width, PATTERN_SIDE) *
                     DIVIDE_UP(part->box.height, PATTERN_SIDE) * VIDEO_PATTERN_BYTES;
        sheet->frame_bytes = MAX(sheet->frame_bytes, bytes);
        most = MAX(most, cutter->parts.count);
        if (most > UINT8_MAX)
            fail("%s: the frame at (%d, %d) takes %zu sprites; a frame can take %d, so give a "
                 "smaller frame size in art.txt, or `map`",
                 cutter->image->path, cutter->frame.x, cutter->frame.y, most, UINT8_MAX);
    }
    sheet->sheet.pieces_per_frame = most;
}

static void make_pieces(Piece *piece, const ArtSheet *art, const Cutter *cutter,
                        Patterns *patterns) {
    EACH (part, cutter->parts) {
        int palette =
            palettes_find(patterns->palettes, cutter->all.count ? &cutter->all : &part->set);
        *piece++ = make_piece(patterns, cutter, part->box, palette, art->sheet.zoom);
    }
    for (size_t i = cutter->parts.count; i < art->sheet.pieces_per_frame; i++)
        *piece++ = (Piece){.look = PIECE_EMPTY};
}

size_t sheet_mask_words(const Sheet *sheet) {
    size_t rows = (size_t)sheet->frames * (sheet->height / sheet->zoom);
    return rows * DIVIDE_UP(sheet->width / sheet->zoom, MASK_WORD_BITS);
}

static const uint32_t *make_mask(const ArtSheet *sheet) {
    uint32_t *mask = allocate(sheet_mask_words(&sheet->sheet), sizeof(uint32_t));
    uint32_t *row = mask;
    for (int frame = 0; frame < sheet->sheet.frames; frame++) {
        Box box = sheet_frame(sheet, frame);
        for (int y = 0; y < box.height; y++, row += DIVIDE_UP(box.width, MASK_WORD_BITS))
            for (int x = 0; x < box.width; x++)
                if (*image_at(&sheet->picture.image, box.x + x, box.y + y) != PIXEL_CLEAR)
                    row[x / MASK_WORD_BITS] |= 1U << x % MASK_WORD_BITS;
    }
    return mask;
}

// The first time, fills in all that does not depend on where the patterns go.
static Cutter prepare(ArtSheet *sheet, const Palettes *palettes) {
    const Image *image = &sheet->picture.image;
    Cutter cutter = {.image = image, .grain = IMAGE_MOST_SIDE, .packed = palettes};
    if (!colours_in(image, image_box(image), &cutter.all))
        cutter.all.count = 0;
    if (sheet->sheet.pieces_per_frame)
        return cutter;
    measure(&cutter, sheet);
    if (sheet->settings->mask)
        sheet->sheet.mask = make_mask(sheet);
    if (sheet->picture.palette >= 0) {
        uint8_t *recolours = allocate(PALETTE_COUNT, 1);
        for (size_t i = 0; i <= sheet->settings->recolours.count; i++)
            recolours[i] = palettes->first + sheet->picture.palette + i;
        sheet->sheet.recolours = recolours;
        sheet->sheet.recolourings = sheet->settings->recolours.count;
    }
    return cutter;
}

void sheet_compile(ArtSheet *art, Patterns *patterns) {
    Cutter cutter = prepare(art, patterns->palettes);
    Sheet *sheet = &art->sheet;
    free((void *)sheet->pieces);
    Piece *pieces = allocate((size_t)sheet->frames * sheet->pieces_per_frame, sizeof(Piece));
    sheet->pieces = pieces;
    for (int frame = 0; frame < sheet->frames; frame++, pieces += sheet->pieces_per_frame) {
        cut_frame(&cutter, art, frame);
        make_pieces(pieces, art, &cutter, patterns);
    }
    free(cutter.parts.items);
}

void sheet_stream(ArtSheet *art, const Palettes *palettes) {
    if (art->frames.size)
        return;
    palettes = art->palettes ? art->palettes : palettes;
    Cutter cutter = prepare(art, palettes);
    size_t record_bytes = sizeof(StreamedFrame) + art->sheet.pieces_per_frame * sizeof(Piece);
    uint8_t *record = bytes_grow(&art->frames, art->sheet.frames * record_bytes);
    Table different = {0};
    art->frame_bytes = 0;
    for (int frame = 0; frame < art->sheet.frames; frame++, record += record_bytes) {
        Patterns patterns = {.palettes = palettes};
        cut_frame(&cutter, art, frame);
        make_pieces((Piece *)(record + sizeof(StreamedFrame)), art, &cutter, &patterns);
        const Bytes *bytes = &patterns.blocks.keys;
        if (bytes->size > BANK_BYTES)
            fail("%s: the frame at (%d, %d) takes %zu bytes, and a streamed one can take %d; give "
                 "a smaller frame size in art.txt, or take `stream` away",
                 cutter.image->path, cutter.frame.x, cutter.frame.y, bytes->size, BANK_BYTES);
        if (bytes->size) {
            int number = table_add(&different, bytes->data, bytes->size);
            *(StreamedFrame *)record = (StreamedFrame){
                art->frames.size + different.entries.items[number].start, bytes->size};
        }
        art->frame_bytes = MAX(art->frame_bytes, bytes->size);
        table_free(&patterns.blocks);
    }
    bytes_add(&art->frames, different.keys.data, different.keys.size);
    table_free(&different);
    free(cutter.parts.items);
}

Sheet sheet_simplify(const Sheet *sheet) {
    if (sheet->has_source || sheet->pieces_per_frame != 1)
        return *sheet;
    Piece *pieces = allocate(sheet->frames, sizeof(Piece));
    for (int frame = 0; frame < sheet->frames; frame++) {
        const Piece *piece = &sheet->pieces[frame];
        const int right = piece_left(sheet, piece, FLIP_X),
                  bottom = piece_top(sheet, piece, FLIP_Y);
        if (piece->look != PIECE_EMPTY &&
            MAX(MAX(piece->x, right), MAX(piece->y, bottom)) > INT8_MAX) {
            free(pieces);
            return *sheet;
        }
        pieces[frame] = (Piece){piece->look, (int16_t)((uint8_t)piece->x + right * 256),
                                (int16_t)((uint8_t)piece->y + bottom * 256)};
    }
    Sheet simple = *sheet;
    simple.pieces = pieces;
    simple.simple_frames = sheet->frames;
    return simple;
}

bool sheet_may_stream(const ArtSheet *sheet) {
    return !sheet->settings->whole && !sheet->settings->font;
}

int sheet_at_once(const ArtSheet *sheet, int usual) {
    usual = MAX(usual, usual * KIB / (int)MAX(sheet->frame_bytes, 1));
    return sheet->settings->at_once ? sheet->settings->at_once : MIN(sheet->sheet.frames, usual);
}

Icon icon_compile(const char *path, const Settings *settings, bool is_dense) {
    if (settings->wants_sheet || settings->keep_order || settings->tileset)
        fail("%s:%d: the icon has no settings but `transparent` and `reduce`; remove the rest",
             settings->path, settings->line);
    Image image = image_read(path, settings->key, NULL);
    if (settings->reduce)
        reduce(&image, MIN(settings->reduce, MOST_COLOURS), ICON_SIZE);
    if (image.width != ICON_SIZE || image.height != ICON_SIZE)
        fail("%s: the icon is %d x %d pixels; make it %d x %d, or give it `ignore` in art.txt",
             path, image.width, image.height, ICON_SIZE, ICON_SIZE);
    image_check_alpha(&image, image_box(&image));
    ColourSet set = colours_of(&image, image_box(&image), "icon", REDUCE);
    Palette palette = {0};
    memcpy(&palette.slots[1], set.colours, sizeof set.colours);
    Bytes bytes = {0};
    patterns_encode(&bytes, &image, image_box(&image), 0, &palette);
    Icon icon = {.patterns = (is_dense ? pack_dense : pack)(&bytes)};
    memcpy(icon.colours, palette.slots, sizeof icon.colours);
    return icon;
}

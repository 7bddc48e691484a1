// Draws compiled art on the model of the video engine, a screenful at a time.
#include "assets/draw.h"

#include <stdlib.h>
#include <string.h>

#include "assets/maps/map.h"
#include "engine/streams/map_view.h"
#include "engine/unpack.h"
#include "model/video.h"

enum { WHITE = 0xfff, LARGEST_SPRITE = 128 };

static VideoModel video;

static void set_colours(int first, const uint16_t *colours, int palettes) {
    for (int i = 0; i < palettes * PALETTE_COLOURS; i++)
        video_model_write(&video, PALETTE_COLOUR + (first * PALETTE_COLOURS + i) * sizeof(uint32_t),
                          colours[i]);
}

static void load(const Assets *assets) {
    video_model_reset(&video);
    memset(video.vram, UINT8_MAX,
           sizeof video.vram); // on a console it holds other things, not zeros
    video_model_write(&video, VIDEO_LEND, VIDEO_LEND_BANKS);
    if (assets->set)
        unpack_blocks(assets->set->shared->patterns, video.vram + assets->set->shared->vram_start);
    (assets->set ? unpack_blocks : unpack)(assets->patterns, video.vram + assets->vram_start);
    set_colours(assets->first_palette, assets->colours, assets->palettes);
}

// Copies the screen to the canvas at (left, top). A pixel that follows the backdrop is not drawn.
static void capture(const Image *canvas, int left, int top) {
    static uint16_t on_black[VIDEO_HEIGHT][VIDEO_WIDTH];
    static uint16_t on_white[VIDEO_HEIGHT][VIDEO_WIDTH];
    video_model_begin_blanking(&video);
    video_model_write(&video, VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    video_model_end_blanking(&video);
    video_model_write(&video, PALETTE_COLOUR, 0);
    video_model_draw(&video, on_black);
    video_model_write(&video, PALETTE_COLOUR, WHITE);
    video_model_draw(&video, on_white);
    for (int y = 0; y < MIN(VIDEO_HEIGHT, canvas->height - top); y++)
        for (int x = 0; x < MIN(VIDEO_WIDTH, canvas->width - left); x++)
            if (on_black[y][x] == on_white[y][x])
                *image_at(canvas, left + x, top + y) = on_black[y][x];
}

typedef struct {
    const Image *canvas;
    int left, top;
    uint32_t sprites;
    uint32_t streamed_bytes; // which fill video RAM from its start
} Screen;

static void show_sprites(Screen *screen) {
    video_model_write(&video, VIDEO_SPRITES, TO_FIELD(VIDEO_SPRITES_COUNT, screen->sprites));
    capture(screen->canvas, screen->left, screen->top);
    screen->sprites = 0;
}

static bool is_on(const Screen *screen, Box box) {
    return box.x + box.width > screen->left && box.x < screen->left + VIDEO_WIDTH &&
           box.y + box.height > screen->top && box.y < screen->top + VIDEO_HEIGHT;
}

// Sprites go in batches that are small enough never to run a line out of slots.
static void add_sprite(Screen *screen, uint32_t look, int x, int y) {
    if (!is_on(screen, (Box){x, y, LARGEST_SPRITE, LARGEST_SPRITE}))
        return;
    x -= screen->left;
    y -= screen->top;
    uint32_t offset = screen->sprites++ * SPRITE_STRIDE;
    video_model_write(&video, SPRITE_LOOK + offset, look);
    video_model_write(&video, SPRITE_PLACE + offset,
                      TO_FIELD(SPRITE_PLACE_X, x) | TO_FIELD(SPRITE_PLACE_Y, y));
    if (screen->sprites == VIDEO_SLOTS / (LARGEST_SPRITE / 8))
        show_sprites(screen);
}

// Returns a frame's pieces, and the address that their patterns count from.
static const Piece *load_frame(Screen *screen, const Sheet *sheet, int frame, uint32_t *address) {
    size_t first = (size_t)frame * sheet->pieces_per_frame;
    if (!sheet->has_source || !sheet->source->spare)
        return (const Piece *)(sheet->has_source ? sheet->source->data : sheet->pieces) + first;
    const uint8_t *data = sheet->source->data;
    const StreamedFrame *streamed =
        (const void *)(data + frame * sizeof(StreamedFrame) + first * sizeof(Piece));
    if (screen->streamed_bytes + streamed->bytes > sizeof video.vram) {
        show_sprites(screen);
        screen->streamed_bytes = 0;
    }
    *address = screen->streamed_bytes;
    memcpy(video.vram + *address, data + streamed->offset, streamed->bytes);
    screen->streamed_bytes += streamed->bytes;
    return (const Piece *)(streamed + 1);
}

static void add_frames(Screen *screen, const Sheet *sheet, int columns, int recolour) {
    for (int frame = 0; frame < sheet->frames; frame++) {
        int x = frame % columns * sheet->width, y = frame / columns * sheet->height;
        if (!is_on(screen, (Box){x, y, sheet->width, sheet->height}))
            continue;
        uint32_t address = 0;
        const Piece *piece = load_frame(screen, sheet, frame, &address);
        for (const Piece *end = piece + sheet->pieces_per_frame; piece < end; piece++) {
            uint32_t look = look_moved(piece->look, address);
            if (recolour)
                look = (look & ~SPRITE_LOOK_PALETTE) |
                       TO_FIELD(SPRITE_LOOK_PALETTE, sheet->recolours[recolour]);
            if (piece->look != PIECE_EMPTY)
                add_sprite(screen, look, x + piece->x, y + piece->y);
        }
    }
}

Image draw_sheet(const Assets *assets, const Sheet *sheet, int columns, int recolour) {
    Image canvas = image_blank("", columns * sheet->width, sheet->frames / columns * sheet->height);
    load(sheet->has_source ? sheet->source->assets : assets);
    const void *const *palettes = sheet->has_source ? sheet->source->palettes : NULL;
    for (int i = 0; palettes && i < GAME_PALETTES && palettes[i]; i++)
        set_colours(i, palettes[i], 1);
    for (int top = 0; top < canvas.height; top += VIDEO_HEIGHT)
        for (int left = 0; left < canvas.width; left += VIDEO_WIDTH) {
            Screen screen = {&canvas, left, .top = top};
            add_frames(&screen, sheet, columns, recolour);
            show_sprites(&screen);
        }
    return canvas;
}

Image draw_art_sheet(const Assets *assets, const ArtSheet *sheet, int recolour) {
    const Picture *picture = &sheet->picture;
    int across = picture_tiles_along(picture, picture->image.width, sheet_frame(sheet, 0).width);
    int columns = sheet->settings->frames.count ? sheet->sheet.frames : MAX(across, 1);
    return draw_sheet(assets, &sheet->sheet, columns, recolour);
}

Image draw_map(const Assets *assets, const Map *map, Box box, uint32_t clock) {
    Image canvas = image_blank("", box.width, box.height);
    load(map->source ? map->source->assets : assets);
    bool is_streamed = map->source && map->source->stream;
    MapStream stream = is_streamed ? *map->source->stream : (MapStream){0};
    MapView views[LAYERS];
    for (int i = 0; i < LAYERS; i++) {
        const MapLayer *layer = &map->layers[i];
        (map->source ? unpack_blocks : unpack)(layer->cells,
                                               video.vram + cells_address(layer->shape));
        if (stream.layers[i].data) {
            stream.layers[i].memory = allocate(view_memory_bytes(&stream, i, layer->shape), 1);
            view_start(&views[i], &stream, i, layer->shape, video.vram);
        }
    }
    for (int top = 0; top < box.height; top += VIDEO_HEIGHT)
        for (int left = 0; left < box.width; left += VIDEO_WIDTH) {
            for (int i = 0; i < LAYERS; i++) {
                ViewPlace place = {map->layers[i].shape, box.x + left, box.y + top};
                if (stream.layers[i].data && !view_show(&views[i], place.x, place.y, clock, &place))
                    view_show(&views[i], place.x, place.y, clock, &place);
                video_model_write(&video, VIDEO_LAYER + i * VIDEO_LAYER_STRIDE, place.shape);
                video_model_write(&video, VIDEO_SCROLL + i * VIDEO_LAYER_STRIDE,
                                  TO_FIELD(VIDEO_SCROLL_X, place.x) |
                                      TO_FIELD(VIDEO_SCROLL_Y, place.y));
            }
            capture(&canvas, left, top);
        }
    for (int i = 0; i < LAYERS; i++)
        free(stream.layers[i].memory);
    return canvas;
}

Image draw_art_bitmap(const ArtBitmap *art) {
    const Bitmap *bitmap = &art->bitmap;
    Image canvas = image_blank("", art->image.width, art->image.height);
    uint32_t pixels = bitmap->address + BITMAP_TABLES_BYTES;
    load(bitmap->assets);
    unpack_blocks(bitmap->pixels, video.vram + pixels);
    for (int i = 0; i < bitmap->colour_count; i++)
        video_model_write(&video, PALETTE_COLOUR + (bitmap->first_colour + i) * sizeof(uint32_t),
                          bitmap->colours[i]);
    video_model_write(&video, VIDEO_LAYER,
                      (bitmap->shape & ~VIDEO_BITMAP_ZOOM) |
                          TO_FIELD(VIDEO_LAYER_LINES, bitmap->address / VIDEO_TABLE_UNIT));
    for (int top = 0; top < canvas.height; top += VIDEO_HEIGHT)
        for (int left = 0; left < canvas.width; left += VIDEO_WIDTH) {
            for (int y = 0; y < VIDEO_HEIGHT; y++) {
                uint32_t row = top + y < canvas.height ? bitmap->rows[top + y] : BITMAP_CLEAR_ROW;
                row = TO_FIELD(VIDEO_ROW_X, left + bitmap->margin / art->zoom) |
                      TO_FIELD(VIDEO_ROW_ADDRESS, pixels / sizeof row + row) |
                      TO_FIELD(VIDEO_ROW_SKIP, row == BITMAP_CLEAR_ROW);
                memcpy(video.vram + bitmap->address + y * sizeof row, &row, sizeof row);
            }
            capture(&canvas, left, top);
        }
    return canvas;
}

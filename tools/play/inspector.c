// Video RAM and the palettes side by side, and under them the layers and the sprite list.
#include <string.h>

#include "model/video_sprite.h"
#include "play/overlays.h"
#include "play/paint.h"

enum { PATTERNS = VIDEO_MODEL_MOST_BYTES / VIDEO_PATTERN_BYTES, SHEET_COLUMNS = 32, SWATCH = 16 };
enum { MARGIN = 8, SHEET_X = 48, PALETTES_X = 368, HEADING_Y = 6, SHEETS_Y = 22 };
enum { LAYERS_Y = 288, LIST_Y = LAYERS_Y + 2 * PAINT_LINE + 6, LIST_ROWS = 10, LIST_COLUMNS = 2 };
enum { HEADING = 0xfd5, CHEQUER = 0x334, TABLE = 0x46b };

static const struct {
    const char *remark;
    unsigned line_bytes;
} KINDS[] = {
    [VIDEO_KIND_TILES] = {", line scroll", 2},
    [VIDEO_KIND_SHIFTED] = {", line scroll both ways", 4},
    [VIDEO_KIND_AFFINE] = {", affine", 8},
    [VIDEO_KIND_BITMAP] = {"", 4},
};

// What a pattern's place in video RAM is used for: a palette's number, or one of these.
enum { UNSEEN = PALETTE_COUNT, IN_TABLE };
typedef struct {
    uint8_t of[PATTERNS];
} Uses;

static void note_use(Uses *uses, const VideoModel *video, unsigned address, unsigned bytes,
                     unsigned use) {
    for (unsigned at = address; at < address + bytes; at += VIDEO_PATTERN_BYTES) {
        uses->of[video_model_place(video, at) / VIDEO_PATTERN_BYTES] = use;
    }
}

static void note_look(Uses *uses, const VideoModel *video, uint32_t look, unsigned bank,
                      unsigned patterns) {
    const unsigned first = bank * VIDEO_BANK_PATTERNS + FROM_FIELD(VIDEO_TILE_PATTERN, look);
    note_use(uses, video, first * VIDEO_PATTERN_BYTES, patterns * VIDEO_PATTERN_BYTES,
             FROM_FIELD(VIDEO_TILE_PALETTE, look));
}

static void note_table(Uses *uses, const VideoModel *video, unsigned table, unsigned bytes) {
    note_use(uses, video, table * VIDEO_TABLE_UNIT, bytes, IN_TABLE);
}

static unsigned columns_of(uint32_t shape) {
    return VIDEO_MODEL_LEAST_COLUMNS << FROM_FIELD(VIDEO_LAYER_WIDTH, shape);
}

static unsigned rows_of(uint32_t shape) {
    return VIDEO_MODEL_LEAST_ROWS << FROM_FIELD(VIDEO_LAYER_HEIGHT, shape);
}

static void note_layer(Uses *uses, const VideoModel *video, uint32_t shape) {
    const unsigned kind = FROM_FIELD(VIDEO_LAYER_KIND, shape),
                   map = FROM_FIELD(VIDEO_LAYER_MAP, shape);
    const unsigned cells = kind == VIDEO_KIND_BITMAP ? 0 : columns_of(shape) * rows_of(shape);
    for (unsigned i = 0; i < cells; i++) {
        uint16_t tile;
        const unsigned address = map * VIDEO_TABLE_UNIT + i * sizeof tile;
        memcpy(&tile, &video->vram[video_model_place(video, address)], sizeof tile);
        note_look(uses, video, tile, FROM_FIELD(VIDEO_LAYER_BANK, shape),
                  shape & VIDEO_LAYER_BIG ? 4 : 1);
    }
    note_table(uses, video, map, cells * sizeof(uint16_t));
    if (kind != VIDEO_KIND_TILES || shape & VIDEO_LAYER_WAVE) {
        note_table(uses, video, FROM_FIELD(VIDEO_LAYER_LINES, shape),
                   VIDEO_HEIGHT * KINDS[kind].line_bytes);
    }
}

static Uses find_uses(const VideoModel *video) {
    Uses uses;
    memset(&uses, UNSEEN, sizeof uses);
    for (unsigned i = 0; i < VIDEO_MODEL_LAYERS; i++) {
        if (video->shown.layers[i].shape & VIDEO_LAYER_ENABLE) {
            note_layer(&uses, video, video->shown.layers[i].shape);
        }
    }
    if (video->shown.screen & VIDEO_SCREEN_SKY) {
        note_table(&uses, video, FROM_FIELD(VIDEO_SCREEN_LINES, video->shown.screen),
                   VIDEO_HEIGHT * sizeof(uint32_t));
    }
    for (unsigned i = 0; i < video_model_sprites(video); i = next_sprite(video, i)) {
        const PlacedSprite sprite = shown_sprite(video, i);
        note_look(&uses, video, sprite.look, FROM_FIELD(SPRITE_LOOK_BANK, sprite.look),
                  sprite.width * sprite.height / (PATTERN_SIDE * PATTERN_SIDE));
    }
    return uses;
}

static uint16_t shown_colour(const VideoModel *video, unsigned palette, unsigned colour) {
    const unsigned page = FROM_FIELD(VIDEO_SCREEN_PAGE, video->shown.screen);
    return video->palette[page * VIDEO_MODEL_PAGE_COLOURS + palette * PALETTE_COLOURS + colour];
}

static uint16_t colour_of(const VideoModel *video, unsigned use, unsigned colour, bool odd) {
    if (use == IN_TABLE) {
        return colour ? TABLE : TABLE / 2 & 0x777;
    }
    if (!colour) {
        return odd ? CHEQUER : 0;
    }
    return use == UNSEEN ? 0x111 * (4 + colour * 2 / 3) : shown_colour(video, use, colour);
}

// Patterns go in pairs, one above the other, so that a 16x16 tile looks like itself. A page is a
// bank.
static void paint_vram(Screen *screen, const VideoModel *video, unsigned page) {
    const Uses uses = find_uses(video);
    const unsigned banks = 1 + video_model_lent_bytes(video) / FACTS_BANK_BYTES,
                   bank = page % banks;
    paint_text(screen, MARGIN, HEADING_Y, HEADING, "bank %u (blue: maps, grey: not shown)", bank);
    for (int n = 0; n < (int)(video->vram_bytes / banks) / VIDEO_PATTERN_BYTES; n++) {
        const unsigned pattern = bank * VIDEO_BANK_PATTERNS + n;
        const int left = SHEET_X + n / 2 % SHEET_COLUMNS * PATTERN_SIDE;
        const int top = SHEETS_Y + (n / 2 / SHEET_COLUMNS * 2 + n % 2) * PATTERN_SIDE;
        if (n % (2 * SHEET_COLUMNS) == 0) {
            paint_text(screen, MARGIN, top + 3, PAINT_GREY, "%4d", n);
        }
        for (int i = 0; i < PATTERN_SIDE * PATTERN_SIDE; i++) {
            const unsigned colour =
                video->vram[pattern * VIDEO_PATTERN_BYTES + i / 2] >> i % 2 * 4 & 15;
            screen->pixels[top + i / PATTERN_SIDE][left + i % PATTERN_SIDE] =
                colour_of(video, uses.of[pattern], colour, (n ^ n / 2) & 1);
        }
    }
}

static void paint_palettes(Screen *screen, const VideoModel *video) {
    paint_text(screen, PALETTES_X, HEADING_Y, HEADING, "palettes");
    for (int palette = 0; palette < PALETTE_COUNT; palette++) {
        const int top = SHEETS_Y + palette * SWATCH;
        paint_text(screen, PALETTES_X - 3 * PAINT_LETTER, top + 3, PAINT_GREY, "%2d", palette);
        for (int colour = 0; colour < PALETTE_COLOURS; colour++) {
            paint_block(screen, PALETTES_X + colour * SWATCH, top, SWATCH - 1, SWATCH - 1,
                        shown_colour(video, palette, colour));
        }
    }
}

static void paint_layer(Screen *screen, int y, unsigned number, VideoModelLayer layer) {
    const uint32_t shape = layer.shape;
    const int x = MARGIN + 9 * PAINT_LETTER;
    paint_text(screen, MARGIN, y, HEADING, "layer %u", number);
    if (!(shape & VIDEO_LAYER_ENABLE)) {
        paint_text(screen, x, y, PAINT_GREY, "off");
        return;
    }
    const unsigned kind = FROM_FIELD(VIDEO_LAYER_KIND, shape);
    if (kind == VIDEO_KIND_BITMAP) {
        paint_text(screen, x, y, PAINT_WHITE, "a bitmap of %d bits a pixel, at %u",
                   shape & VIDEO_BITMAP_DEEP ? 8 : 4, FROM_FIELD(VIDEO_SCROLL_X, layer.scroll));
        return;
    }
    paint_text(screen, x, y, PAINT_WHITE, "%u by %u tiles of %d, at %u,%u%s%s", columns_of(shape),
               rows_of(shape), shape & VIDEO_LAYER_BIG ? 2 * PATTERN_SIDE : PATTERN_SIDE,
               FROM_FIELD(VIDEO_SCROLL_X, layer.scroll), FROM_FIELD(VIDEO_SCROLL_Y, layer.scroll),
               shape & VIDEO_LAYER_ZOOM ? ", zoomed" : "",
               kind != VIDEO_KIND_TILES || shape & VIDEO_LAYER_WAVE ? KINDS[kind].remark : "");
}

static void paint_sprite(Screen *screen, int x, int y, unsigned index, PlacedSprite sprite) {
    paint_text(screen, x, y, PAINT_WHITE, "%3u %4d %4d %2ux%-2u %4u %3u %c%c%c%c", index,
               sprite.left, sprite.top, sprite.width, sprite.height,
               FROM_FIELD(SPRITE_LOOK_BANK, sprite.look) * VIDEO_BANK_PATTERNS +
                   FROM_FIELD(SPRITE_LOOK_PATTERN, sprite.look),
               FROM_FIELD(SPRITE_LOOK_PALETTE, sprite.look),
               sprite.look & SPRITE_LOOK_FLIP_X ? 'x' : '-',
               sprite.look & SPRITE_LOOK_FLIP_Y ? 'y' : '-', sprite.zoom > 1 ? '2' : '-',
               sprite.look & SPRITE_LOOK_AFFINE ? 'a' : '-');
}

static void paint_list(Screen *screen, const VideoModel *video, unsigned page) {
    const unsigned split = FROM_FIELD(VIDEO_SPRITES_SPLIT, video->shown.sprites);
    unsigned indices[SPRITE_COUNT], count = 0, behind = 0;
    for (unsigned i = 0; i < video_model_sprites(video); i = next_sprite(video, i)) {
        indices[count++] = i;
        behind += i < split;
    }
    const unsigned each = LIST_ROWS * LIST_COLUMNS;
    const unsigned pages = count ? (count + each - 1) / each : 1, first = page % pages * each;
    paint_text(screen, MARGIN, LIST_Y, HEADING,
               "%u sprites, %u behind layer 1; page %u of %u (page up, page down)", count, behind,
               page % pages + 1, pages);
    for (unsigned i = 0; i < each && first + i < count; i++) {
        const int x = MARGIN + (int)(i / LIST_ROWS * VIDEO_WIDTH / LIST_COLUMNS);
        if (i % LIST_ROWS == 0) {
            paint_text(screen, x, LIST_Y + PAINT_LINE, PAINT_GREY, "  #    x    y size   pat pal");
        }
        paint_sprite(screen, x, LIST_Y + (int)(i % LIST_ROWS + 2) * PAINT_LINE, indices[first + i],
                     shown_sprite(video, indices[first + i]));
    }
}

void overlay_inspector(Screen *screen, const VideoModel *video, unsigned page) {
    paint_block(screen, 0, 0, VIDEO_WIDTH, VIDEO_HEIGHT, PAINT_DARK);
    paint_vram(screen, video, page);
    paint_palettes(screen, video);
    for (int i = 0; i < VIDEO_MODEL_LAYERS; i++) {
        paint_layer(screen, LAYERS_Y + i * PAINT_LINE, i, video->shown.layers[i]);
    }
    paint_list(screen, video, page);
}

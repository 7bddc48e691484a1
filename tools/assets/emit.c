// Writes compiled art as C. Most arrays are compound literals, which need no names that could
// clash.
#include "assets/emit.h"

#include <stdlib.h>
#include <string.h>

#include "assets/names.h"
#include "assets/pack.h"
#include "assets/pictures/font.h"
#include "assets/writer.h"

#define PREAMBLE "// Made by the asset compiler. Edit the art, not this.\n"
enum { NUMBERS_PER_LINE = 16, BYTES_PER_LINE = 64 };

const char *claim(Writer *writer, const char *name, const char *owner) {
    size_t number = table_add(&writer->names, name, strlen(name));
    if (number < writer->owners.count)
        fail("%s: the name %s is already taken by %s; rename one of them", owner, name,
             writer->owners.items[number]);
    APPEND(writer->owners, owner);
    return name;
}

// Declares a symbol and begins its definition.
static void begin(Writer *writer, const char *type, const char *symbol, const char *owner) {
    bytes_print(&writer->header, "extern const %s %s;\n", type, claim(writer, symbol, owner));
    bytes_print(&writer->source, "\nconst %s %s = {\n", type, symbol);
}

static void end(Writer *writer) {
    bytes_print(&writer->source, "};\n");
}

static void field(Writer *writer, const char *name, unsigned value) {
    bytes_print(&writer->source, "    .%s = %u,\n", name, value);
}

static void enumerate(Writer *writer, const char *name, size_t value, const char *owner) {
    bytes_print(&writer->header, "enum { %s = %zu };\n", claim(writer, name, owner), value);
}

static void list(Writer *writer, const void *items, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        uint32_t number = size == sizeof(uint8_t)    ? ((const uint8_t *)items)[i]
                          : size == sizeof(uint16_t) ? ((const uint16_t *)items)[i]
                                                     : ((const uint32_t *)items)[i];
        bytes_print(&writer->source, "%s0x%x,", i % NUMBERS_PER_LINE ? " " : "\n        ", number);
    }
}

static void numbers(Writer *writer, const void *items, size_t count, size_t size) {
    list(writer, items, count, size);
    bytes_print(&writer->source, "},\n");
}

// A field that points to numbers of `size` bytes each. It is left NULL if there are none.
static void array(Writer *writer, const char *name, const void *items, size_t count, size_t size) {
    if (!items || !count)
        return;
    bytes_print(&writer->source, "    .%s = (const uint%zu_t[]){", name, 8 * size);
    numbers(writer, items, count, size);
}

// `bytes` is what emit_data() called the block's.
static void packed(Writer *writer, const char *name, const char *bytes, Packed block) {
    bytes_print(&writer->source, "    .%s = {%s, %u, %s},\n", name, bytes, block.size,
                block.dense ? "unpack_dense" : "0");
}

// The compiler reads a string many times faster than a list of numbers. The name's mixed case keeps
// it apart from the art's own.
static const char *named_data(Writer *writer, const char *name, const void *bytes, size_t size,
                              bool in_cart) {
    if (!size)
        return "0";
    Bytes key = {0};
    bytes_add(&key, bytes, size);
    bytes_print(&key, "%s%d", name, in_cart);
    size_t written = writer->data.entries.count;
    size_t number = table_add(&writer->data, key.data, key.size);
    free(key.data);
    if (number == written) {
        bytes_print(&writer->source, "\nstatic const uint8_t %s%zu[]%s =", name, number,
                    in_cart ? " CART_DATA" : "");
        for (const uint8_t *at = bytes, *end = at + size; at < end;) {
            bytes_print(&writer->source, "\n    \"");
            for (int i = 0; i < BYTES_PER_LINE && at < end; i++, at++)
                bytes_add(&writer->source,
                          (char[]){'\\', (char)('0' + (*at >> 6)), (char)('0' + (*at >> 3 & 7)),
                                   (char)('0' + (*at & 7))},
                          4);
            bytes_add_byte(&writer->source, '"');
        }
        bytes_print(&writer->source, ";\n");
    }
    return format("%s%zu", name, number);
}

const char *emit_data(Writer *writer, const void *bytes, size_t size, bool in_cart) {
    return named_data(writer, "Data", bytes, size, in_cart);
}

// fw/launcher/overlay.ld knows dense patterns by their name.
static const char *emit_patterns(Writer *writer, Packed patterns, bool in_cart) {
    return named_data(writer, patterns.dense ? "Dense" : "Data", patterns.bytes, patterns.size,
                      in_cart);
}

static void pointer(Writer *writer, const char *name, const char *value) {
    bytes_print(&writer->source, "    .%s = %s,\n", name, value);
}

const char *set_symbol(const Writer *writer, const Art *art, size_t set) {
    const char *name = art->sets.items[set]->name;
    if (!name && set != SHARED_SET)
        return format("Set%zu", set);
    return identifier(name ? identifier(writer->prefix, name) : writer->prefix, "assets");
}

static void emit_assets(Writer *writer, const Art *art, size_t number) {
    const Set *set = art->sets.items[number];
    const Assets *assets = &set->assets;
    const char *patterns = emit_patterns(writer, assets->patterns, assets->set);
    const char *symbol = set_symbol(writer, art, number);
    if (set->name || number == SHARED_SET)
        begin(writer, "Assets", symbol, art->source);
    else
        bytes_print(&writer->source, "\nstatic const Assets %s = {\n", symbol);
    packed(writer, "patterns", patterns, assets->patterns);
    array(writer, "colours", assets->colours, (size_t)assets->palettes * PALETTE_COLOURS,
          sizeof(uint16_t));
    pointer(writer, "set", assets->set ? "&Sets" : "0");
    field(writer, "vram_start", assets->vram_start);
    field(writer, "vram_end", assets->vram_end);
    field(writer, "first_palette", assets->first_palette);
    field(writer, "palettes", assets->palettes);
    field(writer, "streamed_palettes", assets->streamed_palettes);
    end(writer);
}

static void emit_icon(Writer *writer, const Icon *icon) {
    const char *patterns = emit_patterns(writer, icon->patterns, false);
    begin(writer, "Icon", identifier(writer->prefix, "icon"), "icon.png");
    packed(writer, "patterns", patterns, icon->patterns);
    bytes_print(&writer->source, "    .colours = {");
    numbers(writer, icon->colours, PALETTE_COLOURS, sizeof(uint16_t));
    end(writer);
}

static void emit_settings(Writer *writer, const char *sheet, const Settings *settings) {
    EACH (animation, settings->animations) {
        begin(writer, "Animation", identifier(sheet, animation->name), animation->place);
        bytes_print(&writer->source, "    .sheet = &%s,\n", sheet);
        array(writer, "frames", animation->frames.data, animation->frames.size, 1);
        field(writer, "length", animation->frames.size);
        field(writer, "ticks", animation->ticks);
        end(writer);
    }
    EACH (cel, settings->cels)
        if (cel->name && !settings->frames.count)
            enumerate(writer, constant(sheet, cel->name), cel - settings->cels.items,
                      format("the frame '%.40s' of %s", cel->name, settings->file));
    EACH (recolour, settings->recolours)
        enumerate(writer, constant(sheet, recolour->name), recolour - settings->recolours.items + 1,
                  format("%s:%d", settings->path, recolour->line));
}

// For a type that only art of its kind brings into a program.
static void include(Writer *writer, const char *header) {
    bytes_print(&writer->header, "#include \"%s\"\n", header);
    bytes_print(&writer->source, "\n#include \"%s\"\n", header);
}

static void emit_font(Writer *writer, const ArtSheet *art, const char *sheet) {
    const Font font = font_compile(art);
    include(writer, "engine/kit/font_format.h");
    begin(writer, "Font", identifier(writer->prefix, art->name), art->picture.image.path);
    bytes_print(&writer->source, "    .sheet = &%s,\n    .glyphs = (const Glyph[]){", sheet);
    for (const Glyph *glyph = font.glyphs; glyph < font.glyphs + font.count; glyph++)
        bytes_print(&writer->source, "\n        {0x%x, %d, %d, %d, %d, %d},", glyph->code,
                    glyph->frame, glyph->left, glyph->advance, glyph->middle, glyph->rise);
    bytes_print(&writer->source, "},\n");
    field(writer, "count", font.count);
    end(writer);
}

void emit_pieces(Writer *writer, const Piece *pieces, const Sheet *sheet) {
    bytes_print(&writer->source, "(const Piece[]){");
    for (int i = 0; i < sheet->frames * sheet->pieces_per_frame; i++)
        bytes_print(&writer->source, "\n        {0x%x, %d, %d},", pieces[i].look, pieces[i].x,
                    pieces[i].y);
    bytes_print(&writer->source, "},\n");
}

static void emit_sheet(Writer *writer, const Art *folder, const ArtSheet *art) {
    const Sheet simplified = sheet_simplify(&art->sheet), *sheet = &simplified;
    const bool is_font = art->settings->font;
    const char *symbol =
        identifier(writer->prefix, is_font ? format("%s sheet", art->name) : art->name);
    const char *source = sheet->has_source ? emit_sheet_source(writer, folder, art) : NULL;
    begin(writer, "Sheet", symbol, art->picture.image.path);
    if (source) {
        pointer(writer, "source", source);
    } else {
        bytes_print(&writer->source, "    .pieces = ");
        emit_pieces(writer, sheet->pieces, sheet);
    }
    array(writer, "mask", sheet->mask, sheet_mask_words(sheet), sizeof(uint32_t));
    array(writer, "recolours", sheet->recolours, sheet->recolourings + 1, 1);
    field(writer, "width", sheet->width);
    field(writer, "height", sheet->height);
    field(writer, "frames", sheet->frames);
    field(writer, "pieces_per_frame", sheet->pieces_per_frame);
    field(writer, "zoom", sheet->zoom);
    field(writer, "recolourings", sheet->recolourings);
    field(writer, "has_source", sheet->has_source);
    field(writer, "simple_frames", sheet->simple_frames);
    end(writer);
    emit_settings(writer, symbol, art->settings);
    if (is_font)
        emit_font(writer, art, symbol);
}

static void emit_objects(Writer *writer, const Map *map, size_t number) {
    bytes_print(&writer->source, "\nstatic const MapObject Objects%zu[] = {", number);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++)
        bytes_print(&writer->source, "\n        {%d, %d, %d, %d, %d},", object->x, object->y,
                    object->width, object->height, object->kind);
    bytes_print(&writer->source, "};\n");
}

// Returns what the map's own grid has as its cells.
static const char *emit_grid(Writer *writer, const Art *folder, const ArtMap *art) {
    const Grid *grid = &art->map.grid;
    if (!grid->cells || !art->tiled.settings->packed)
        return emit_data(writer, grid->cells, grid_bytes(grid), grid_is_cart_data(grid));
    Bytes cells = {0};
    bytes_add(&cells, grid->cells, grid_bytes(grid));
    const Packed block =
        folder->is_dense && cells.size % sizeof(uint32_t) == 0 ? pack_dense(&cells) : pack(&cells);
    const char *bytes = emit_patterns(writer, block, false);
    begin(writer, "Packed", identifier(writer->prefix, format("%s cells", art->name)),
          art->tiled.path);
    pointer(writer, "bytes", bytes);
    field(writer, "size", block.size);
    pointer(writer, "dense", block.dense ? "unpack_dense" : "0");
    end(writer);
    return "0";
}

static void emit_map(Writer *writer, const Art *folder, const ArtMap *art) {
    size_t number = art - folder->maps.items;
    const Map *map = &art->map;
    if (map->object_count)
        emit_objects(writer, map, number);
    const char *cells[LAYERS];
    for (int i = 0; i < LAYERS; i++)
        cells[i] = emit_patterns(writer, map->layers[i].cells, map->source);
    const char *grid = emit_grid(writer, folder, art);
    const char *source = map->source ? emit_map_source(writer, folder, art) : "0";
    begin(writer, "Map", identifier(writer->prefix, art->name), art->tiled.path);
    for (int i = 0; i < LAYERS; i++) {
        packed(writer, format("layers[%d].cells", i), cells[i], map->layers[i].cells);
        field(writer, format("layers[%d].shape", i), map->layers[i].shape);
    }
    pointer(writer, "grid.cells", grid);
    field(writer, "grid.columns", map->grid.columns);
    field(writer, "grid.rows", map->grid.rows);
    field(writer, "grid.cell_shift", map->grid.cell_shift);
    field(writer, "grid.bits", map->grid.bits);
    pointer(writer, "source", source);
    array(writer, "misfits", map->misfits, MISFITS_BYTES, 1);
    if (map->object_count)
        bytes_print(&writer->source, "    .objects = Objects%zu,\n", number);
    field(writer, "object_count", map->object_count);
    field(writer, "width", map->width);
    field(writer, "height", map->height);
    field(writer, "backdrop", map->backdrop);
    field(writer, "empty", map->empty);
    field(writer, "stops", map->stops);
    field(writer, "is_whole", map->is_whole);
    end(writer);
}

static void emit_bitmap(Writer *writer, const Art *folder, const ArtBitmap *art) {
    const Bitmap *bitmap = &art->bitmap;
    const char *pixels = emit_data(writer, bitmap->pixels.bytes, bitmap->pixels.size, true);
    include(writer, "engine/effects/bitmap_format.h");
    begin(writer, "Bitmap", identifier(writer->prefix, art->settings->name), art->image.path);
    packed(writer, "pixels", pixels, bitmap->pixels);
    array(writer, "rows", bitmap->rows, art->image.height, sizeof(uint16_t));
    array(writer, "colours", bitmap->colours, bitmap->colour_count, sizeof(uint16_t));
    pointer(writer, "assets", format("&%s", set_symbol(writer, folder, art->set)));
    field(writer, "address", bitmap->address);
    field(writer, "shape", bitmap->shape);
    field(writer, "width", bitmap->width);
    field(writer, "height", bitmap->height);
    field(writer, "margin", bitmap->margin);
    field(writer, "first_colour", bitmap->first_colour);
    field(writer, "colour_count", bitmap->colour_count);
    field(writer, "layer", bitmap->layer);
    field(writer, "repeats_x", bitmap->repeats_x);
    field(writer, "repeats_y", bitmap->repeats_y);
    end(writer);
}

static void emit_tileset(Writer *writer, const ArtTileset *art) {
    begin(writer, "Tileset", identifier(writer->prefix, art->name), art->picture.image.path);
    array(writer, "tiles", art->tileset.tiles, art->tileset.count, sizeof(uint16_t));
    field(writer, "count", art->tileset.count);
    end(writer);
}

static void emit_file(Writer *writer, const ArtFile *file) {
    const char *bytes = emit_data(writer, file->bytes.data, file->bytes.size, true);
    begin(writer, "RomFile", identifier(writer->prefix, file->name), file->path);
    bytes_print(&writer->source, "    .bytes = %s,\n    .size = %zu,\n", bytes, file->bytes.size);
    end(writer);
}

static void emit_tune(Writer *writer, const ArtTune *tune) {
    begin(writer, "Tune", identifier(writer->prefix, tune->name), tune->path);
    array(writer, "bytes", tune->bytes.data, tune->bytes.size, 1);
    end(writer);
}

static void claim_for_game(Writer *writer) {
    static const char *const NAMES[] = {"start",     "update",     "draw",     "autoplay",
                                        "start any", "update any", "draw any", "autoplay any",
                                        "game",      "state",      "entry"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        claim(writer, identifier(writer->prefix, NAMES[i]), "the game's GAME() line");
}

Emitted emit(const Art *art, const char *name) {
    Writer writer = {.prefix = prefix_of(name)};
    bytes_print(&writer.source, PREAMBLE
                "#include \"engine/streams/art_sources.h\"\n#include \"engine/unpack.h\"\n");
    bytes_print(&writer.header, PREAMBLE "#pragma once\n\n#include \"engine/assets.h\"\n\n");
    if (art->is_game)
        claim_for_game(&writer);
    if (!art->is_engine) // whose share is fixed, under this very name
        enumerate(&writer, constant(writer.prefix, "vram bytes"), art->assets.vram_end,
                  art->source);
    if (art->assets.set)
        emit_shared_sources(&writer, art);
    for (size_t set = 0; set < art->sets.count; set++)
        emit_assets(&writer, art, set);
    if (art->icon.patterns.size)
        emit_icon(&writer, &art->icon);
    EACH (sheet, art->sheets)
        emit_sheet(&writer, art, sheet);
    EACH (map, art->maps)
        emit_map(&writer, art, map);
    EACH (bitmap, art->bitmaps)
        emit_bitmap(&writer, art, bitmap);
    emit_details(&writer, art);
    EACH (tileset, art->tilesets)
        emit_tileset(&writer, tileset);
    EACH (tune, art->tunes)
        emit_tune(&writer, tune);
    EACH (file, art->files)
        emit_file(&writer, file);
    if (art->sounds.count)
        bytes_print(&writer.source, "\n#include \"engine/mixer/sampled.h\"\n");
    EACH (sound, art->sounds)
        emit_sound(&writer, sound);
    for (size_t i = 0; i < art->kinds.names.count; i++)
        enumerate(&writer, constant(writer.prefix, art->kinds.names.items[i]), i + 1,
                  format("%s (a class in Tiled)", art->source));
    EACH (picture, art->kept)
        enumerate(&writer,
                  constant(identifier(writer.prefix, stem_of(picture->image.path)), "palette"),
                  art->assets.first_palette + picture->palette, picture->image.path);
    return (Emitted){writer.source, writer.header};
}

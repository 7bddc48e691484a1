// Writes the sources of art that is streamed or in a set.
#include "assets/writer.h"
#include "engine/streams/map_view.h"

void emit_shared_sources(Writer *writer, const Art *art) {
    const char *shared = set_symbol(writer, art, SHARED_SET);
    bytes_print(&writer->source,
                "\nextern const Assets %s;\n"
                "static const ArtSet Sets = {art_load_set, &%s, {%u, %u}, %u};\n",
                shared, shared, art->rooms.frame_rooms[0], art->rooms.frame_rooms[1],
                art->rooms.frame_room_bytes);
    int pieces = 0;
    EACH (sheet, art->sheets)
        pieces = sheet->is_streamed ? MAX(pieces, sheet->sheet.pieces_per_frame) : pieces;
    if (pieces)
        bytes_print(&writer->source, "static Piece Spare[%d];\n", pieces);
    for (int i = 0; i < LAYERS; i++) {
        size_t bytes = 0;
        EACH (map, art->maps)
            if (map->is_streamed && map->map.layers[i].shape)
                bytes = MAX(bytes, view_memory_bytes(&map->stream, i, map->map.layers[i].shape));
        if (bytes)
            bytes_print(&writer->source, "static uint32_t Memory%d[%zu];\n", i,
                        DIVIDE_UP(bytes, sizeof(uint32_t)));
    }
}

const char *emit_sheet_source(Writer *writer, const Art *art, const ArtSheet *sheet) {
    const char *data = emit_data(writer, sheet->frames.data, sheet->frames.size, true);
    Bytes palettes = {0};
    for (size_t i = 0; i < sheet->shared_palettes.count; i++)
        bytes_print(&palettes, "%s, ",
                    emit_data(writer, sheet->sheet.source->palettes[i],
                              PALETTE_COLOURS * sizeof(uint16_t), true));
    const char *name = format("&SheetSource%td", sheet - art->sheets.items);
    bytes_print(&writer->source, "\nstatic const SheetSource %s = {.assets = &%s,\n", name + 1,
                set_symbol(writer, art, sheet->set));
    if (palettes.size)
        bytes_print(&writer->source,
                    "    .palette = art_streamed_palette, .palettes = (const void *const[]){%s},\n",
                    (char *)palettes.data);
    if (sheet->is_streamed) {
        bytes_print(&writer->source,
                    "    .pieces = art_streamed_pieces, .data = %s, .spare = Spare,\n", data);
    } else {
        bytes_print(&writer->source, "    .pieces = art_set_pieces, .data = ");
        emit_pieces(writer, sheet->sheet.source->data, &sheet->sheet);
    }
    bytes_print(&writer->source, "};\n");
    return name;
}

static const char *stream_of(Writer *writer, const Art *art, const ArtMap *map) {
    const MapStream *stream = &map->stream;
    const Bytes *tiles = &art->tiles.blocks.keys;
    if (!writer->tiles)
        writer->tiles = emit_data(writer, tiles->data, tiles->size, true);
    Bytes text = {0};
    bytes_print(&text, "&(const MapStream){%s,", writer->tiles);
    for (int i = 0; i < LAYERS; i++) {
        const StreamedLayer *layer = &stream->layers[i];
        if (layer->data)
            bytes_print(&text, "\n    .layers[%d] = {%s, Memory%d, {%u, %u}, %u, %d, %d},", i,
                        emit_data(writer, layer->data, map->cells[i].size, true), i,
                        layer->views[0], layer->views[1], layer->first_slot, layer->tiles,
                        layer->slots);
    }
    bytes_print(&text,
                "\n    .columns = %d, .rows = %d, .given = %d, .repeats_x = %d, .repeats_y = %d}",
                stream->columns, stream->rows, stream->given, stream->repeats_x, stream->repeats_y);
    return (char *)text.data;
}

const char *emit_map_source(Writer *writer, const Art *art, const ArtMap *map) {
    const char *stream = map->is_streamed ? stream_of(writer, art, map) : "0";
    const char *name = format("&MapSource%td", map - art->maps.items);
    bytes_print(&writer->source, "\nstatic const MapSource %s = {%s, &%s, %s};\n", name + 1,
                map->is_streamed ? "art_load_streamed_map" : "art_load_whole_map",
                set_symbol(writer, art, map->set), stream);
    return name;
}

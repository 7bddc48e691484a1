// Decodes the cells of a Tiled tile layer: CSV, XML, or base64 that is plain, zlib, gzip or
// Zstandard.
#include "assets/maps/tiled_data.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define SPACES " \t\r\n"
#define FORMAT_CURE "in Map Properties, set Tile Layer Format to CSV"
#define DAMAGED                                                                                    \
    "the layer's compressed cells are damaged or too many; save the map again from Tiled"
enum { FARTHEST_CELL = 1 << 20, WIDEST_CHUNK = 1024, MOST_CELLS = 1 << 22 };
enum { CELL_BYTES = 4, BASE64_BITS = 6, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static Bytes from_elements(const Xml *data) {
    Bytes bytes = {0};
    for (const Xml *tile = data->first; tile; tile = tile->next)
        bytes_add_number(&bytes, xml_whole(tile, "gid", 0, UINT32_MAX), CELL_BYTES);
    return bytes;
}

static Bytes from_csv(const Xml *data, const char *text) {
    Bytes bytes = {0};
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char *end = NULL;
        unsigned long long cell = strtoull(text, &end, 10);
        end += strspn(end, SPACES);
        if (!isdigit((unsigned char)*text) || cell > UINT32_MAX || (*end && *end != ','))
            xml_fail(data, "cell %zu of the layer is not a tile's number: '%.12s'",
                     bytes.size / CELL_BYTES, text);
        bytes_add_number(&bytes, cell, CELL_BYTES);
        text = end + (*end == ',');
    }
    return bytes;
}

static Bytes from_base64(const Xml *data, const char *text) {
    static const char ALPHABET[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes = {0};
    uint32_t bits = 0;
    int held = 0;
    for (; *text; text++) {
        if (strchr(SPACES "=", *text))
            continue;
        const char *digit = strchr(ALPHABET, *text);
        if (!digit)
            xml_fail(data, "the layer's base64 is damaged; save the map again from Tiled");
        bits = bits << BASE64_BITS | (digit - ALPHABET);
        held += BASE64_BITS;
        if (held >= 8) {
            held -= 8;
            bytes_add_byte(&bytes, bits >> held);
        }
    }
    return bytes;
}

// Never makes more than the layer should hold, whatever the data says.
static Bytes inflated(const Xml *data, Bytes packed, size_t size) {
    Bytes bytes = {0};
    z_stream stream = {.next_in = packed.data,
                       .avail_in = packed.size,
                       .next_out = bytes_grow(&bytes, size),
                       .avail_out = size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK || inflate(&stream, Z_FINISH) != Z_STREAM_END)
        xml_fail(data, DAMAGED);
    bytes.size = stream.total_out;
    inflateEnd(&stream);
    free(packed.data);
    return bytes;
}

static Bytes from_zstandard(const Xml *data, Bytes packed, size_t size) {
    Bytes bytes = {0};
    size_t made = ZSTD_decompress(bytes_grow(&bytes, size), size, packed.data, packed.size);
    if (ZSTD_isError(made))
        xml_fail(data, DAMAGED);
    bytes.size = made;
    free(packed.data);
    return bytes;
}

// `data` holds the cells, and `form` says how.
static Bytes decoded(const Xml *data, const Xml *form, size_t size) {
    const char *text = data->text.size ? (char *)data->text.data : "";
    const char *encoding = xml_text(form, "encoding", "");
    const char *compression = xml_text(form, "compression", "");
    if (!*encoding)
        return from_elements(data);
    if (strcmp(encoding, "csv") == 0)
        return from_csv(data, text);
    if (strcmp(encoding, "base64") != 0)
        xml_fail(data, "the layer is encoded as '%.40s'; " FORMAT_CURE, encoding);
    if (!*compression)
        return from_base64(data, text);
    if (strcmp(compression, "zstd") == 0)
        return from_zstandard(data, from_base64(data, text), size);
    if (strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        xml_fail(data, "the layer is compressed with '%.40s'; " FORMAT_CURE, compression);
    return inflated(data, from_base64(data, text), size);
}

static TiledChunk read_chunk(const Xml *data, const Xml *form, Box box) {
    size_t count = (size_t)box.width * box.height;
    Bytes bytes = decoded(data, form, count * CELL_BYTES);
    if (bytes.size != count * CELL_BYTES)
        xml_fail(data, "the layer has %zu cells and the map %zu; save the map again from Tiled",
                 bytes.size / CELL_BYTES, count);
    uint32_t *cells = allocate(count, sizeof(uint32_t));
    for (size_t i = 0; i < bytes.size; i++)
        cells[i / CELL_BYTES] |= (uint32_t)bytes.data[i] << 8 * (i % CELL_BYTES);
    free(bytes.data);
    return (TiledChunk){box, cells};
}

TiledChunks tiled_chunks(const Xml *layer, Box whole) {
    const Xml *data = xml_child(layer, "data");
    if (!data)
        xml_fail(layer, "the layer has no cells; save the map again from Tiled");
    TiledChunks chunks = {0};
    if (whole.width)
        APPEND(chunks, read_chunk(data, data, whole));
    long count = 0;
    for (const Xml *chunk = data->first; chunk && !whole.width; chunk = chunk->next) {
        Box box = {xml_pixels(chunk, "x", FARTHEST_CELL), xml_pixels(chunk, "y", FARTHEST_CELL),
                   (int)xml_whole(chunk, "width", 1, WIDEST_CHUNK),
                   (int)xml_whole(chunk, "height", 1, WIDEST_CHUNK)};
        count += (long)box.width * box.height;
        if (count > MOST_CELLS)
            xml_fail(chunk, "the layer has over %d cells; erase some", MOST_CELLS);
        APPEND(chunks, read_chunk(chunk, data, box));
    }
    return chunks;
}

void tiled_free_chunks(TiledChunks chunks) {
    EACH (chunk, chunks)
        free(chunk->cells);
    free(chunks.items);
}

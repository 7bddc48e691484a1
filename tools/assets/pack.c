#include "assets/pack.h"

#include <lz4hc.h>

#include "assets/list.h"
#include "engine/unpack.h"

Packed pack(const Bytes *bytes) {
    if (!bytes->size)
        return (Packed){0};
    int room = LZ4_compressBound((int)bytes->size);
    char *block = allocate(room, 1);
    int size =
        LZ4_compress_HC((char *)bytes->data, block, (int)bytes->size, room, LZ4HC_CLEVEL_MAX);
    return (Packed){reallocate(block, size), size, NULL};
}

Packed pack_blocks(const Bytes *bytes) {
    static LZ4_streamHC_t *stream;
    stream = stream ? stream : LZ4_createStreamHC();
    LZ4_resetStreamHC_fast(stream, LZ4HC_CLEVEL_DEFAULT);
    Bytes blocks = {0};
    for (size_t at = 0; at < bytes->size; at += UNPACK_BLOCK_BYTES) {
        char block[LZ4_COMPRESSBOUND(UNPACK_BLOCK_BYTES)];
        int size =
            LZ4_compress_HC_continue(stream, (char *)bytes->data + at, block,
                                     (int)MIN(UNPACK_BLOCK_BYTES, bytes->size - at), sizeof block);
        bytes_add_number(&blocks, size, sizeof(uint16_t));
        bytes_add(&blocks, block, size);
    }
    return (Packed){blocks.data, blocks.size, NULL};
}

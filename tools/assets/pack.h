// Compresses bytes for the console.
#pragma once

#include "common/bytes.h"
#include "engine/assets.h"

// With LZ4: for unpack(), and for unpack_blocks().
Packed pack(const Bytes *bytes);
Packed pack_blocks(const Bytes *bytes);

// For either, as in engine/dense_format.h. The bytes are whole words.
Packed pack_dense(const Bytes *bytes);

// For unpack_overlay(): code and constants that run at that address.
Packed pack_overlay(const Bytes *bytes, uint32_t address);

// Compresses bytes for the console, with LZ4.
#pragma once

#include "common/bytes.h"
#include "engine/assets.h"

// For unpack(), and for unpack_blocks().
Packed pack(const Bytes *bytes);
Packed pack_blocks(const Bytes *bytes);

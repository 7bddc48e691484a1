// Debian has no zlib for WebAssembly, and the loader needs only its checksum.
#pragma once

#include "hal/crc32.h"

typedef unsigned uInt;
#define crc32 crc32_of

// Debian has no zlib for WebAssembly, and the loader needs only its checksum.
#pragma once

#include "engine/scores_format.h"

typedef unsigned uInt;
#define crc32 scores_checksum

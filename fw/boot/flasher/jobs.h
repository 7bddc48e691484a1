// The flasher's work, apart from the wire.
#pragma once

#include <stddef.h>

#include "boot/flasher/protocol.h"

// `data` holds what came with the request, and takes the answer. False if the job failed.
bool flasher_do(const FlasherRequest *request, void *data);

// As crc32_of(), and several times as fast.
uint32_t flasher_crc(uint32_t sum, const void *data, size_t bytes);

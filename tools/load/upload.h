// The host's half of the loader's protocol.
#pragma once

#include "load/image.h"
#include "load/port.h"

enum { LOADER_USUAL_TIMEOUT_MS = 1000, LOADER_USUAL_ATTEMPTS = 3 };

// Returns once the board has started the image. Line trouble is retried; a refusal ends the
// program.
void upload(const Port *port, const Image *image, unsigned attempts);

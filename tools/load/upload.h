// The host's half of the loader's protocol.
#pragma once

#include "load/image.h"
#include "load/port.h"

enum { LOADER_USUAL_TIMEOUT_MS = 1000, LOADER_USUAL_ATTEMPTS = 3 };

// Returns what the board has, once it has started the image. Line trouble is retried; a refusal
// ends the program, and the board's old one restarts. The caller has locked the port.
Hardware upload(const Port *port, const Image *image, unsigned attempts);

#define UPLOAD_TIMED_OUT "timeout: the board stopped answering; check the cable"
#define UPLOAD_DAMAGED "checksum error: bytes were damaged on the way; check the cable"
void say_trying_again(const Port *port, const char *trouble);

// A bar, if standard error is a terminal. `done` equal to `total` takes it away.
void show_progress(size_t done, size_t total);

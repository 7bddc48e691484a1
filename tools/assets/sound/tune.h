// Compiles the notation of docs/sound.md into the bytes that fw/engine/sound.c plays.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/text.h"

// Called for each tune in turn. `name` is NULL for one that has no `tune` line, and so takes the
// file's name. The bytes may be placed anywhere, and last only for the call.
typedef void TuneFound(void *context, const char *name, const uint8_t *bytes, size_t size);

// Both fail, naming the line, if the text is not valid.
void tune_compile(const char *path, TuneFound *found, void *context);
void tune_compile_text(Text *text, TuneFound *found, void *context);

// Changing the flash, for programs that can wait for it.
#pragma once

#include "hal/flash.h"

// False if the chip is still busy after twice the slowest erase.
bool flash_await(void);

// Whether the flash holds these bytes. With `write` it first programs them, a page at a time.
bool flash_holds(uint32_t address, const void *data, size_t bytes, bool write);

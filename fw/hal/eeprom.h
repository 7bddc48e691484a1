// The DE2-115's 24LC32 EEPROM, where version 1 kept its scores. Nothing writes to it.
#pragma once

#include <stddef.h>

// A chip that does not answer reads as blank.
void eeprom_read(void *to, unsigned address, size_t bytes);

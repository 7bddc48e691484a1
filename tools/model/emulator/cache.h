// What hw/memory/cache.sv and the RAM chip behind it cost, in clocks. Only the tags are kept, since
// the data is in RAM either way; so code that a program writes runs even without a fence.i.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CACHE_LINE_BYTES = 16, CACHE_MOST_BYTES = 8192 };

typedef struct {
    uint32_t lines;       // in each cache; 0 if the board has none
    unsigned read, write; // clocks to move a line
    // The address of each line with its low bits set, or 0 for none.
    uint32_t code[CACHE_MOST_BYTES / CACHE_LINE_BYTES], data[CACHE_MOST_BYTES / CACHE_LINE_BYTES];
    bool dirty[CACHE_MOST_BYTES / CACHE_LINE_BYTES];
} CacheModel;

// It holds no code, and the top of RAM.
void cache_model_power_up(CacheModel *cache, uint32_t bytes, uint32_t ram_bytes, bool cellular);

// Each of these does it, and returns the clocks that it adds to the instruction.
unsigned cache_model_fetch(CacheModel *cache, uint32_t address, bool after_redirect);
unsigned cache_model_access(CacheModel *cache, uint32_t address, bool in_ram, bool stores);
unsigned cache_model_sync(CacheModel *cache);

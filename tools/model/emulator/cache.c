// Counts the clocks of the cache's states, and those of hw/memory/async_ram.sv's.
#include "model/emulator/cache.h"

enum { HALFWORDS = CACHE_LINE_BYTES / 2, NEXT_READ = 2, AROUND_A_LINE = 3 };
enum { LOOK_UP = 1, PIPELINE_DRAINS = 2 };

void cache_model_power_up(CacheModel *cache, uint32_t bytes, uint32_t ram_bytes, bool cellular) {
    const unsigned first_read = cellular ? 5 : 2, strobe = cellular ? 3 : 1;
    *cache = (CacheModel){.lines = bytes / CACHE_LINE_BYTES,
                          .read = AROUND_A_LINE + first_read + (HALFWORDS - 1) * NEXT_READ,
                          .write = AROUND_A_LINE + HALFWORDS * (1 + strobe + 1)};
    for (uint32_t line = 0; line < cache->lines; line++) {
        cache->data[line] = ram_bytes - bytes + (line + 1) * CACHE_LINE_BYTES - 1;
    }
}

static unsigned line_of(const CacheModel *cache, uint32_t address) {
    return address / CACHE_LINE_BYTES & (cache->lines - 1);
}

// True if the line had to be brought in.
static bool misses(uint32_t *line, uint32_t address) {
    const uint32_t was = *line;
    *line = address | (CACHE_LINE_BYTES - 1);
    return *line != was;
}

unsigned cache_model_fetch(CacheModel *cache, uint32_t address, bool after_redirect) {
    if (!misses(&cache->code[line_of(cache, address)], address)) {
        return 0;
    }
    return (after_redirect ? 0 : PIPELINE_DRAINS) + LOOK_UP + cache->read;
}

static unsigned clean(CacheModel *cache, unsigned line, unsigned and_then) {
    const bool was_dirty = cache->dirty[line];
    cache->dirty[line] = false;
    return was_dirty ? cache->write + and_then : 0;
}

unsigned cache_model_access(CacheModel *cache, uint32_t address, bool in_ram, bool stores) {
    const unsigned line = line_of(cache, address);
    unsigned clocks = LOOK_UP;
    if (in_ram && misses(&cache->data[line], address)) {
        clocks += clean(cache, line, 2 * LOOK_UP) + cache->read + 2 * LOOK_UP;
    }
    cache->dirty[line] |= in_ram && stores;
    return clocks;
}

unsigned cache_model_sync(CacheModel *cache) {
    unsigned clocks = LOOK_UP;
    for (unsigned line = 0; line < cache->lines; line++) {
        cache->code[line] = 0;
        clocks += 1 + clean(cache, line, 1);
    }
    return clocks;
}

// Turns reads and writes of bytes into the stub's whole words, and keeps the breakpoints.
#include "debug/memory.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = sizeof(uint32_t), LINE_BYTES = 128, EBREAK = 0x00100073 };

void memory_reset(Memory *memory, Link *link, ImageHeader layout) {
    free(memory->ram);
    free(memory->known);
    free(memory->breakpoints);
    *memory = (Memory){.link = link,
                       .layout = layout,
                       .ram = allocate(layout.ram_bytes, 1),
                       .known = allocate(layout.ram_bytes / LINE_BYTES, sizeof(bool))};
}

void memory_forget(Memory *memory, bool code_too) {
    size_t first = code_too ? 0 : (IMAGE_BASE + memory->layout.bytes) / LINE_BYTES;
    memset(memory->known + first, false, memory->layout.ram_bytes / LINE_BYTES - first);
}

static bool in_ram(const Memory *memory, uint32_t address) {
    return address < memory->layout.ram_bytes;
}

static bool in_registers(uint32_t address) {
    return address - REG_BASE < REG_WINDOW_BYTES;
}

static bool exists(const Memory *memory, uint32_t address) {
    return in_ram(memory, address) || address - VRAM_BASE < memory->layout.vram_bytes ||
           in_registers(address);
}

static Breakpoint *breakpoint_at(const Memory *memory, uint32_t address) {
    for (size_t i = 0; i < memory->breakpoint_count; i++) {
        if (memory->breakpoints[i].address == address) {
            return &memory->breakpoints[i];
        }
    }
    return NULL;
}

// A register is read only when it is asked for, since reading some takes a byte from a queue.
static uint32_t read_word(Memory *memory, uint32_t address) {
    uint32_t word, line = address / LINE_BYTES;
    const Breakpoint *breakpoint = breakpoint_at(memory, address);
    if (breakpoint && breakpoint->planted) {
        return breakpoint->word;
    }
    if (!in_ram(memory, address)) {
        link_read(memory->link, address, &word, 1);
        return word;
    }
    if (!memory->known[line]) {
        link_read(memory->link, line * LINE_BYTES, memory->ram + line * LINE_BYTES,
                  LINE_BYTES / WORD);
        memory->known[line] = true;
    }
    memcpy(&word, memory->ram + address, WORD);
    return word;
}

static void write_word(Memory *memory, uint32_t address, uint32_t word) {
    Breakpoint *breakpoint = breakpoint_at(memory, address);
    if (breakpoint && breakpoint->planted) {
        breakpoint->word = word;
        return;
    }
    link_write(memory->link, address, word);
    if (in_ram(memory, address)) {
        memcpy(memory->ram + address, &word, WORD);
    }
}

// How many of `size` bytes from here are in the same word.
static size_t within_word(uint32_t address, size_t size) {
    return size < WORD - address % WORD ? size : WORD - address % WORD;
}

size_t memory_read(Memory *memory, uint32_t address, void *data, size_t size) {
    size_t done = 0;
    while (done < size && exists(memory, address)) {
        size_t count = within_word(address, size - done);
        uint32_t word = read_word(memory, address - address % WORD);
        memcpy((uint8_t *)data + done, (uint8_t *)&word + address % WORD, count);
        address += count;
        done += count;
    }
    return done;
}

bool memory_write(Memory *memory, uint32_t address, const void *data, size_t size) {
    for (size_t done = 0, count; done < size; done += count, address += count) {
        count = within_word(address, size - done);
        if (!exists(memory, address) || address < IMAGE_BASE ||
            (in_registers(address) && count < WORD)) {
            return false;
        }
        uint32_t word = count < WORD ? read_word(memory, address - address % WORD) : 0;
        memcpy((uint8_t *)&word + address % WORD, (const uint8_t *)data + done, count);
        write_word(memory, address - address % WORD, word);
    }
    return true;
}

// Makes an entry if there is none yet. NULL if the address cannot hold an ebreak.
static Breakpoint *entry_for(Memory *memory, uint32_t address) {
    if (address < IMAGE_BASE || !in_ram(memory, address) || address % WORD) {
        return NULL;
    }
    if (!breakpoint_at(memory, address)) {
        size_t count = ++memory->breakpoint_count;
        memory->breakpoints = reallocate(memory->breakpoints, count * sizeof(Breakpoint));
        memory->breakpoints[count - 1] = (Breakpoint){.address = address};
    }
    return breakpoint_at(memory, address);
}

bool memory_want_breakpoint(Memory *memory, uint32_t address, bool wanted) {
    Breakpoint *breakpoint = entry_for(memory, address);
    if (breakpoint) {
        breakpoint->wanted = wanted;
    }
    return breakpoint;
}

bool memory_has_breakpoint(const Memory *memory, uint32_t address) {
    const Breakpoint *breakpoint = breakpoint_at(memory, address);
    return breakpoint && breakpoint->planted;
}

void memory_plant(Memory *memory, uint32_t also) {
    entry_for(memory, also);
    size_t kept = 0;
    for (size_t i = 0; i < memory->breakpoint_count; i++) {
        Breakpoint *breakpoint = &memory->breakpoints[i];
        bool needed = breakpoint->wanted || breakpoint->address == also;
        if (needed != breakpoint->planted) {
            breakpoint->word = read_word(memory, breakpoint->address);
            breakpoint->planted = false;
            write_word(memory, breakpoint->address, needed ? EBREAK : breakpoint->word);
            breakpoint->planted = needed;
        }
        if (needed) {
            memory->breakpoints[kept++] = *breakpoint;
        }
    }
    memory->breakpoint_count = kept;
}

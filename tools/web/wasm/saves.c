// The save chips, to and from the same save file as the desktop's.
#include <string.h>

#include "web/wasm/page.h"

static SaveMemory *const memory = &console.saves;
static SaveFile buffer;

static unsigned changes(void) {
    return memory->flash.changes + memory->eeprom.changes;
}

SaveFile *saves_buffer(void) {
    return &buffer;
}

size_t saves_bytes(void) {
    return sizeof buffer;
}

bool saves_have_changed(void) {
    return changes() != memory->changes_stored;
}

bool saves_load(size_t size) {
    if (is_save_file(&buffer, size)) {
        save_memory_put(memory, &buffer);
    }
    save_memory_get(memory, &memory->stored);
    return !size || is_save_file(&buffer, size);
}

bool saves_merge(size_t size) {
    SaveFile ours;
    save_memory_get(memory, &ours);
    if (size && !is_save_file(&buffer, size)) {
        return false;
    }
    if (size && memcmp(&buffer, &memory->stored, sizeof buffer) != 0) {
        return save_merge(&buffer, &memory->stored, &ours);
    }
    buffer = ours;
    return true;
}

void saves_settle(bool kept) {
    memory->changes_stored = changes();
    if (kept) {
        save_memory_get(memory, &memory->stored);
    } else {
        save_memory_put(memory, &memory->stored);
    }
}

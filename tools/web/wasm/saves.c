// The save chips, to and from the same save file as the desktop's.
#include <stdlib.h>

#include "web/wasm/page.h"

static Bytes file;

static void hold(Bytes next) {
    free(file.data);
    file = next;
}

uint8_t *saves_room(size_t bytes) {
    hold((Bytes){0});
    return bytes_grow(&file, bytes);
}

uint8_t *saves_buffer(void) {
    return file.data;
}

size_t saves_bytes(void) {
    return file.size;
}

bool saves_load(void) {
    return !save_memory_load(&console.saves, file);
}

bool saves_merge(void) {
    Bytes merged;
    const char *trouble = save_memory_merge(&console.saves, file, &merged);
    hold(merged);
    return !trouble;
}

void saves_settle(bool kept) {
    save_memory_settle(&console.saves, kept);
}

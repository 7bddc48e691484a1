// What both front ends know about pictures.
#include "frontend/screen.h"

#include <string.h>
#include <zlib.h>

const char *const VIDEO_MODE_NAMES[] = {"640x480", "1280x1024", "1280x800", NULL};

uint32_t screen_hash(const Screen *screen) {
    return (uint32_t)crc32(0, (const Bytef *)screen->pixels, sizeof screen->pixels);
}

bool screen_is_black(const Screen *screen) {
    static Screen black;
    return !memcmp(screen, &black, sizeof black);
}

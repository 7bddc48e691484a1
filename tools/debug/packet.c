// Frames gdb's packets. They come down a pipe, which damages none.
#include "debug/packet.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Unbuffered, so that poll() tells the truth.
int packet_byte(void) {
    uint8_t byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : PACKET_END;
}

bool packet_read(char text[PACKET_MOST_BYTES + 1]) {
    int byte;
    while ((byte = packet_byte()) != '$' && byte != PACKET_END) {
    }
    size_t size = 0;
    while ((byte = packet_byte()) != '#' && byte != PACKET_END) {
        text[size] = (char)byte;
        size += size < PACKET_MOST_BYTES;
    }
    text[size] = '\0';
    packet_byte(); // the checksum's two digits
    return packet_byte() != PACKET_END && putchar('+') != EOF && fflush(stdout) == 0;
}

void packet_write(const char *pattern, ...) {
    char text[PACKET_MOST_BYTES + 1];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    uint8_t checksum = 0;
    for (const char *at = text; *at; at++) {
        checksum += (uint8_t)*at;
    }
    printf("$%s#%02x", text, checksum);
    fflush(stdout);
}

void packet_write_hex(const char *prefix, const void *data, size_t size) {
    Bytes text = {0};
    bytes_print(&text, "%s", prefix);
    for (size_t i = 0; i < size; i++) {
        bytes_print(&text, "%02x", ((const uint8_t *)data)[i]);
    }
    packet_write("%s", (char *)text.data);
    free(text.data);
}

bool packet_unhex(const char *text, void *data, size_t size) {
    for (size_t i = 0; i < size; i++, text += 2) {
        if (!isxdigit((uint8_t)text[0]) || !isxdigit((uint8_t)text[1])) {
            return false;
        }
        ((uint8_t *)data)[i] = (uint8_t)strtoul((char[]){text[0], text[1], '\0'}, NULL, 16);
    }
    return !*text;
}

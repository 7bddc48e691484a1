// Knocks, offers the header, sends the rest, and says what went wrong if anything did.
#include "load/upload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// How far sending may run ahead of the board's replies: enough to hide a USB adapter's latency.
enum { BLOCKS_AHEAD = 8, BAR_WIDTH = 40 };

// The greeting of the first release, whose hardware has no SPI master and says nothing of itself.
#define RELEASED_MAGIC 0xb1435652

// The functions below return what went wrong, or NULL.
typedef const char *Trouble;

static const char no_answer[] =
    "no answer from the board; check that the board is configured (make flash) and BOARD= names it";
static const char timed_out[] = UPLOAD_TIMED_OUT;
static const char damaged[] = UPLOAD_DAMAGED;

void show_progress(size_t done, size_t total) {
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    if (done >= total) {
        fputs("\033[K", stderr);
    } else {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', BAR_WIDTH * done / total);
        fprintf(stderr, "  [%-*s] %3zu%%\r", BAR_WIDTH, bar, 100 * done / total);
    }
}

// The greeting may follow any amount of the old program's output.
static Trouble knock(const Port *port, const Image *image, Greeting *greeting) {
    port_discard(port);
    if (!port_write(port, image->knock.data, image->knock.size)) {
        return no_answer;
    }
    const int64_t deadline = port_deadline(port);
    *greeting = (Greeting){0};
    for (size_t got = 0; got < sizeof greeting->has && greeting->magic != RELEASED_MAGIC;) {
        const int byte = port_next_byte(port, deadline);
        if (byte == PORT_SILENT) {
            return no_answer;
        }
        if (greeting->magic == IMAGE_MAGIC) {
            ((uint8_t *)&greeting->has)[got++] = (uint8_t)byte;
        } else {
            greeting->magic = greeting->magic >> 8 | (uint32_t)byte << 24;
        }
    }
    return NULL;
}

// Why the board cannot take the image, with the cure and for free(); or NULL.
static char *refusal(const Port *port, const Image *image, const Greeting *board) {
    const ImageHeader *header = &image->header;
    if (board->magic == RELEASED_MAGIC) {
        return format("%s: the board has the bitstream of an older rvcade, and must be flashed "
                      "again: run make flash",
                      port->path);
    }
    char *reason = cartridge_refusal(&image->needs, &board->has);
    if (reason) {
        char *line = format("%s: %s", image->path, reason);
        free(reason);
        return line;
    }
    const uint32_t end = IMAGE_BASE + LOADER_MOST_BYTES(board->has.ram_bytes);
    if (header->base < IMAGE_BASE || header->base >= end) {
        return format("%s: load address 0x%x is out of range; set BOARD= to this board",
                      image->path, header->base);
    }
    if (header->bytes > end - header->base) {
        return format("%s: too large, at %u bytes, since the board takes %u; make the program "
                      "smaller",
                      image->path, header->bytes, end - header->base);
    }
    return NULL;
}

// A greeting has no checksum, so only the same one twice is believed to be a refusal.
static Trouble judge(const Port *port, const Image *image, Greeting *first) {
    Trouble trouble = knock(port, image, first);
    char *reason = trouble ? NULL : refusal(port, image, first);
    if (!reason) {
        return trouble;
    }
    Greeting second;
    trouble = knock(port, image, &second);
    if (trouble || memcmp(first, &second, sizeof second) != 0) {
        free(reason);
        return trouble ? trouble : damaged;
    }
    static const uint8_t no_offer[IMAGE_OFFER_BYTES]; // its checksum is wrong
    port_write(port, no_offer, sizeof no_offer);
    const int64_t deadline = port_deadline(port);
    for (int byte = 0; byte != REPLY_CHECKSUM && byte != PORT_SILENT;) {
        byte = port_next_byte(port, deadline);
    }
    fail("%s", reason);
}

static Trouble expect(int reply, int wanted) {
    return reply == wanted ? NULL : reply == PORT_SILENT ? timed_out : damaged;
}

static int next_reply(const Port *port) {
    return port_next_byte(port, port_deadline(port));
}

static Trouble offer(const Port *port, const Image *image) {
    if (!port_write(port, image->message.data, IMAGE_OFFER_BYTES)) {
        return timed_out;
    }
    return expect(next_reply(port), REPLY_OK);
}

static Trouble send_body(const Port *port, const Image *image) {
    const Bytes *message = &image->message;
    size_t blocks = (image->header.bytes - 1) / LOADER_BLOCK_BYTES;
    size_t sent = IMAGE_OFFER_BYTES;
    for (size_t block = 0; block <= blocks; block++) {
        show_progress(block, blocks + 1);
        size_t ahead = (block + BLOCKS_AHEAD) * LOADER_BLOCK_BYTES;
        size_t end = ahead < message->size ? ahead : message->size;
        if (!port_write(port, message->data + sent, end - sent)) {
            return timed_out;
        }
        sent = end;
        Trouble trouble = expect(next_reply(port), block < blocks ? REPLY_PROGRESS : REPLY_OK);
        if (trouble) {
            return trouble;
        }
    }
    return NULL;
}

static Trouble attempt(const Port *port, const Image *image, Greeting *board) {
    Trouble trouble = judge(port, image, board);
    trouble = trouble ? trouble : offer(port, image);
    trouble = trouble ? trouble : send_body(port, image);
    show_progress(0, 0);
    return trouble;
}

void say_trying_again(const Port *port, const char *trouble) {
    fprintf(stderr, "%s: %.*s; trying again\n", port->path, (int)strcspn(trouble, ";"), trouble);
}

Hardware upload(const Port *port, const Image *image, unsigned attempts) {
    Greeting board;
    for (Trouble trouble; (trouble = attempt(port, image, &board));) {
        if (--attempts == 0) {
            fail("%s: %s", port->path, trouble);
        }
        if (trouble != no_answer) {
            say_trying_again(port, trouble);
        }
    }
    return board.has;
}

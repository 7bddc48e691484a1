// Writes `make web`'s page: page.html, with each {{name}} in it replaced.
#include <stdlib.h>
#include <string.h>

#include "boot/protocol.h"
#include "common/file.h"
#include "engine/game.h"
#include "frontend/options.h"
#include "run/board.h"
#include "run/image.h"
#include "web/cartridge.h"

#define PAGE_FOLDER "tools/web/page/"

static const char *const OPTIONS[] = {BOARD_OPTIONS, "ROM",  "ELF",     "WASM", "NAME",
                                      "ID",          "PAGE", "TIMEOUT", NULL};

static void add_base64(Bytes *page, Bytes data) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < data.size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8 | (i < data.size ? data.data[i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            bytes_add_byte(page, at + i > data.size ? '=' : digits[group >> (18 - 6 * i) & 63]);
        }
    }
}

// Safe between tags, and in a quoted attribute.
static void add_text(Bytes *page, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            bytes_print(page, "&#%d;", *text);
        } else {
            bytes_add_byte(page, (uint8_t)*text < ' ' ? ' ' : (uint8_t)*text);
        }
    }
}

static uint32_t word_at(const Image *image, uint32_t address) {
    uint32_t word = 0;
    if (address <= image->ram_bytes - sizeof word) {
        memcpy(&word, image->ram + address, sizeof word);
    }
    return word;
}

// That of the program's game, if it is just one.
static const char *title_of(const Image *image) {
    enum { POINTER = sizeof(uint32_t), TITLE = offsetof(Game, title) / sizeof(void *) * POINTER };
    const uint32_t games = (image->games_end - image->games) / POINTER;
    const uint32_t title = games == 1 ? word_at(image, word_at(image, image->games) + TITLE) : 0;
    if (title && title < image->ram_bytes && image->ram[title]) {
        return format("%.*s", (int)(image->ram_bytes - title), (const char *)image->ram + title);
    }
    return games > 1 ? "rvcade" : option_text("NAME");
}

static Bytes cartridge_of(const Image *image) {
    Bytes bytes = {0};
    Cartridge *cartridge = bytes_grow(&bytes, sizeof *cartridge);
    const uint32_t used = IMAGE_BASE + word_at(image, IMAGE_BASE + offsetof(ImageHeader, bytes));
    cartridge->board = board_from_options();
    cartridge->timeout_ms = option_number("TIMEOUT", 1, INT32_MAX, 0);
    cartridge->ram_bytes = used;
    bytes_add(&bytes, image->ram, used);
    return bytes;
}

// Any name but these four is a file beside page.html.
static void add_part(Bytes *page, const char *name, const Image *image) {
    if (!strcmp(name, "title")) {
        add_text(page, title_of(image));
    } else if (!strcmp(name, "id")) {
        add_text(page, option_text("ID"));
    } else if (!strcmp(name, "wasm")) {
        add_base64(page, file_read(option_text("WASM")));
    } else if (!strcmp(name, "cartridge")) {
        add_base64(page, cartridge_of(image));
    } else {
        Bytes file = file_read(format(PAGE_FOLDER "%s", name));
        bytes_add(page, file.data, file.size);
    }
}

int main(int argc, char **argv) {
    options_read(argc, argv, OPTIONS);
    const Image image =
        image_load(option_text("ROM"), option_text("ELF"), board_from_options().ram_bytes, 0);
    Bytes page = {0};
    const char *rest = (char *)file_read(PAGE_FOLDER "page.html").data;
    for (const char *open, *close; (open = strstr(rest, "{{")) && (close = strstr(open, "}}"));) {
        bytes_add(&page, rest, open - rest);
        add_part(&page, format("%.*s", (int)(close - open - 2), open + 2), &image);
        rest = close + 2;
    }
    bytes_print(&page, "%s", rest);
    file_write(option_text("PAGE"), page.data, page.size);
    fprintf(stderr, "  %-9s %s, %zu KiB\n", "PAGE", option_text("PAGE"), page.size / 1024);
    return EXIT_SUCCESS;
}

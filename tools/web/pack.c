// Writes `make web`'s page: page.html, with each {{name}} in it replaced.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cart/slot.h"
#include "common/file.h"
#include "frontend/options.h"
#include "run/board.h"
#include "web/bundle.h"

#define PAGE_FOLDER "tools/web/page/"

static const char *const OPTIONS[] = {BOARD_OPTIONS, "ROM",  "CART",    "WASM",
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

static Bytes bundle_of(const Cartridge *cartridge) {
    Bytes bytes = {0};
    const Bytes rom = file_read(option_text("ROM"));
    Bundle *bundle = bytes_grow(&bytes, sizeof *bundle);
    bundle->board = board_from_options();
    bundle->timeout_ms = option_number("TIMEOUT", 1, INT32_MAX, 0);
    bundle->cartridge_bytes = (uint32_t)cartridge->file.size;
    memcpy(bundle->rom, rom.data, rom.size < sizeof bundle->rom ? rom.size : sizeof bundle->rom);
    bytes_add(&bytes, cartridge->file.data, cartridge->file.size);
    return bytes;
}

// Any name but these four is a file beside page.html.
static void add_part(Bytes *page, const char *name, const Cartridge *cartridge, Bytes bundle) {
    if (!strcmp(name, "title")) {
        add_text(page, cartridge->header.title);
    } else if (!strcmp(name, "id")) {
        add_text(page, option_text("ID") ? option_text("ID") : cartridge->header.id);
    } else if (!strcmp(name, "wasm")) {
        add_base64(page, file_read(option_text("WASM")));
    } else if (!strcmp(name, "cartridge")) {
        add_base64(page, bundle);
    } else {
        Bytes file = file_read(format(PAGE_FOLDER "%s", name));
        bytes_add(page, file.data, file.size);
    }
}

int main(int argc, char **argv) {
    options_read(argc, argv, OPTIONS);
    const Cartridge cartridge =
        cartridge_parse(option_text("CART"), file_read(option_text("CART")));
    const Bytes bundle = bundle_of(&cartridge);
    slot_admit(&cartridge, &((const Bundle *)bundle.data)->board);
    Bytes page = {0};
    const char *rest = (char *)file_read(PAGE_FOLDER "page.html").data;
    for (const char *open, *close; (open = strstr(rest, "{{")) && (close = strstr(open, "}}"));) {
        bytes_add(&page, rest, open - rest);
        add_part(&page, format("%.*s", (int)(close - open - 2), open + 2), &cartridge, bundle);
        rest = close + 2;
    }
    bytes_print(&page, "%s", rest);
    file_write(option_text("PAGE"), page.data, page.size);
    fprintf(stderr, "  %-9s %s, %zu KiB\n", "PAGE", option_text("PAGE"), page.size / 1024);
    return EXIT_SUCCESS;
}

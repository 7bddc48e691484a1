#include "load/send.h"

#include <stdio.h>
#include <stdlib.h>

#include "load/flasher.h"
#include "load/upload.h"

static Library *open_library(BoardFlasher *board, const Sending *sending) {
    Library *library = library_open(&board->flasher);
    if (sending->overwrite) {
        library_agree(library);
    }
    return library;
}

// True if the game has started, which it does from the flash if it can return to a launcher.
static bool use_flash(const Port *port, const Cartridge *cartridge, const Sending *sending) {
    BoardFlasher board;
    flasher_start(&board, port, sending, cartridge);
    Library *library = open_library(&board, sending);
    unsigned block = 0;
    const bool first = sending->first || image_is_launcher(cartridge->image);
    if (sending->keep && first) {
        block = library_keep_launcher(library, cartridge->image);
    } else if (sending->keep) {
        block = library_keep(library, cartridge);
    } else if (cartridge->header.data.bytes) {
        library_place_data(library, cartridge);
    }
    show_progress(0, 0);
    fprintf(stderr, "  %-9s %s; %zu bytes were new to the flash\n", block ? "KEPT" : "DATA",
            cartridge->header.id, library->bytes_written);

    const bool starts = block && (first || library_has_launcher(library));
    if (block && !starts) {
        fprintf(stderr, "This game has no launcher to return to until the board is next configured "
                        "with one, or gets it from make load PERSIST=1 GAME=launcher.\n");
    }
    if (starts) {
        flasher_restart(&board, SYSTEM_BOOT_LOAD | TO_FIELD(SYSTEM_BOOT_BLOCK, block));
    }
    flasher_end(&board);
    free(library);
    return starts;
}

Hardware send_cartridge(const Port *port, const Cartridge *cartridge, const Sending *sending) {
    port_lock(port);
    Hardware has = {0};
    const bool needs_flash = sending->keep || sending->overwrite || cartridge->header.data.bytes;
    if (!needs_flash || !use_flash(port, cartridge, sending)) {
        Image image = image_of(cartridge);
        has = upload(port, &image, sending->attempts);
        image_discard(&image);
    }
    port_unlock(port);
    fprintf(stderr, "  %-9s %s, %u bytes, on %s\n", "STARTED", cartridge->name,
            cartridge->header.image.bytes + cartridge->header.data.bytes, port->path);
    return has;
}

void show_library(const Port *port, const char *remove, const Sending *sending) {
    port_lock(port);
    BoardFlasher board;
    flasher_start(&board, port, sending, NULL);
    Library *library = open_library(&board, sending);
    if (remove) {
        library_remove(library, remove);
        fprintf(stderr, "  %-9s %s; its scores and saved game stay\n", "REMOVED", remove);
    }
    char *table = library_table(library);
    fputs(table, stdout);
    if (!board.flasher.ask(&board.flasher, (FlasherRequest){.job = FLASHER_CHECK_SAVES}, NULL)) {
        puts("Nothing can be saved, since the flash holds something else where saves "
             "go; " LIBRARY_AGREE);
    }
    flasher_restart(&board, 0);
    flasher_end(&board);
    port_unlock(port);
    free(table);
    free(library);
}

// overlay-pack ADDRESS OUT FILE...: packs games that run at that address, and prints their sizes.
// OUT is a word for where each begins in it, one for its end, and then the games.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/pack.h"
#include "common/fail.h"
#include "common/file.h"

int main(int argc, char **argv) {
    if (argc < 3) {
        fail("usage: overlay-pack ADDRESS OUT FILE...");
    }
    const uint32_t address = strtoul(argv[1], NULL, 10);
    const size_t table_size = (argc - 2) * sizeof(uint32_t);
    Bytes table = {0}, games = {0};
    for (int i = 3; i < argc; i++) {
        const Bytes game = file_read(argv[i]);
        if (game.size > UINT16_MAX) {
            fail("%s: a game in the launcher can have %d bytes of code and constants; make it a "
                 "cartridge",
                 argv[i], UINT16_MAX);
        }
        const Packed packed = pack_overlay(&game, address);
        bytes_add_number(&table, table_size + games.size, sizeof(uint32_t));
        bytes_add(&games, packed.bytes, packed.size);
        printf("%s %zu %u\n", strrchr(argv[i], '.') + 1, game.size, packed.size);
    }
    bytes_add_number(&table, table_size + games.size, sizeof(uint32_t));
    bytes_add(&table, games.data, games.size);
    file_write(argv[2], table.data, table.size);
    return EXIT_SUCCESS;
}

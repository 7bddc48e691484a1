// Chooses blocks of the flash for a cartridge's data, and fills them.
#include "cart/slot.h"

#include <string.h>

#include "hal/flash_map.h"

// What the library keeps for itself, above the floor.
enum { LIBRARY_BYTES = 0x40000 };

void slot_admit(const Cartridge *cartridge, const EmulatorBoard *board) {
    const Hardware has = board_hardware(board, 0);
    const char *refusal = cartridge_refusal(&cartridge->header.needs, &has);
    if (refusal) {
        fail("%s: %s", cartridge->name, refusal);
    }
    uint8_t blocks[CART_MOST_BLOCKS];
    uint32_t count = 0;
    const uint32_t end = flash_saves_start(flash_chips[board->flash_chip].bytes);
    for (uint32_t at = board->flash_floor + LIBRARY_BYTES; at < end; at += CART_BLOCK_BYTES) {
        if (at - FLASH_WINDOW_BASE >= FLASH_WINDOW_BYTES) {
            blocks[count++] = (uint8_t)(at / CART_BLOCK_BYTES);
        }
    }
    if (cart_data_blocks(&cartridge->header) > count) {
        fail("%s: it is too large: it has %u bytes of data, and this console's flash has room for "
             "%u; use another BOARD",
             cartridge->name, cartridge->header.data.bytes, count * CART_BLOCK_BYTES);
    }
    cartridge_place(cartridge, blocks);
}

void slot_fit_flash(FlashModel *flash, const EmulatorBoard *board, const Cartridge *cartridge) {
    static uint8_t *cells;
    const FlashChip *chip = &flash_chips[board->flash_chip];
    cells = cells ? cells : memset(allocate(chip->bytes, 1), 0xff, chip->bytes);
    flash_model_reset(flash, chip);
    flash->floor = board->flash_floor;
    flash->cells = cells;

    const CartHeader *header = &cartridge->header;
    for (uint32_t at = 0; at < header->data.bytes; at += CART_BLOCK_BYTES) {
        const uint32_t block = cartridge->image[header->table_offset + at / CART_BLOCK_BYTES];
        const uint32_t left = header->data.bytes - at;
        memcpy(flash_model_at(flash, block * CART_BLOCK_BYTES), cartridge->data + at,
               left < CART_BLOCK_BYTES ? left : CART_BLOCK_BYTES);
    }
}

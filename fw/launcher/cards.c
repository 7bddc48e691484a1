#include "launcher/cards.h"

#include <assert.h>
#include <string.h>

#include "engine/overlay.h"
#include "engine/unpack.h"
#include "hal/video.h"
#include "rvcade.h"

enum { ICON_BYTES = ICON_SIZE * ICON_SIZE / 2 };
_Static_assert((int)ICON_SIZE == CART_ICON_SIZE, "all cards are alike");

__attribute__((used)) const char this_is_the_launcher = 0; // for program.ld

void cards_find(Cards *cards) {
    cards->built_in = (int)(end_of_games - first_game);
    cards->count = cards->built_in + library_list(cards->blocks);
    assert(cards->count > 0);
}

int cards_place_of(const Cards *cards, unsigned block) {
    int place = cards->count - 1;
    while (place >= cards->built_in && cards->blocks[place - cards->built_in] != block) {
        place--;
    }
    return place >= cards->built_in ? place : 0;
}

static unsigned icon_address(unsigned slot) {
    return launcher_assets.vram_end + slot * ICON_BYTES;
}

// Gives a card its best score, and the icon whose patterns are in its slot, if it has `colours`.
static void finish_card(Card *card, unsigned slot, const char *id, const uint16_t *colours,
                        bool in_a_load) {
    const unsigned palette = launcher_assets.palettes + slot;
    assert(palette < GAME_PALETTES);
    Score table[SCORES_KEPT];
    scores_load(id, table);
    card->best = table[0];
    for (unsigned i = 0; colours && i < PALETTE_COLOURS; i++) {
        (in_a_load ? video_load_colour : video_set_colour)(palette * PALETTE_COLOURS + i,
                                                           colours[i]);
        card->icon = TO_FIELD(SPRITE_LOOK_PATTERN, icon_address(slot) / VIDEO_PATTERN_BYTES) |
                     TO_FIELD(SPRITE_LOOK_PALETTE, palette) |
                     TO_FIELD(SPRITE_LOOK_WIDTH, ICON_SIZE / 8 - 1) |
                     TO_FIELD(SPRITE_LOOK_HEIGHT, ICON_SIZE / 8 - 1) | SPRITE_LOOK_ZOOM;
    }
}

// Out of line, so that the entry is not on the stack while another's icon is unpacked.
static __attribute__((noinline)) void load_kept(Card *card, unsigned slot, unsigned block,
                                                bool in_a_load) {
    LibraryEntry entry;
    const CartHeader *kept = &entry.cartridge;
    *card = (Card){card->kept_title, card->kept_help, .can_start = false};
    const char *id = "";
    const uint16_t *colours = NULL;
    if (library_read_entry(block, &entry)) {
        const Hardware has = hardware_facts();
        card->can_start = hardware_shortfall(&kept->needs, &has) == LACKS_NOTHING;
        memcpy(card->kept_title, kept->title, sizeof kept->title);
        memcpy(card->kept_help, kept->help, sizeof kept->help);
        memcpy(vram() + icon_address(slot), kept->icon, ICON_BYTES);
        id = kept->id;
        const uint16_t *given = kept->icon_colours; // all alike if there is no icon
        colours =
            memcmp(given, given + 1, sizeof kept->icon_colours - sizeof *given) ? given : NULL;
    }
    finish_card(card, slot, id, colours, in_a_load);
}

void cards_load(Cards *cards, int place, bool in_a_load) {
    const unsigned slot = (unsigned)place % CARDS_LOADED;
    assert(icon_address(slot + 1) <= vram_bytes());
    Card *card = &cards->loaded[slot];
    if (place >= cards->built_in) {
        load_kept(card, slot, cards->blocks[place - cards->built_in], in_a_load);
        return;
    }
    const Game *game = first_game[place];
    *card = (Card){game->title, game->help ? game->help : "", .can_start = true};
    if (game->icon) {
        unpack(game->icon->patterns, vram() + icon_address(slot));
    }
    finish_card(card, slot, game->id, game->icon ? game->icon->colours : NULL, in_a_load);
}

// The built-in games take turns in one stretch of RAM: see pack.sh. On the host they are not
// packed.
static void unpack_game(int place) {
    video_hide();
#ifdef __riscv
    _Static_assert(sizeof(OverlayModel) <= VRAM_BYTES, "the model borrows video RAM");
    extern const uint32_t starts[] __asm__("__packed_games");
    extern uint32_t overlay[] __asm__("__overlay_start");
    const Packed packed = {(const uint8_t *)starts + starts[place],
                           starts[place + 1] - starts[place], NULL};
    unpack_overlay(&packed, overlay, (uint32_t)overlay, (OverlayModel *)vram());
    __asm__ volatile("fence.i" ::: "memory");
#else
    (void)place;
#endif
}

void cards_play(const Cards *cards, int place) {
    if (place < cards->built_in) {
        unpack_game(place);
        game_run(first_game[place]);
    } else {
        saves_finish();
        library_restart(SYSTEM_BOOT_LOAD |
                        TO_FIELD(SYSTEM_BOOT_BLOCK, cards->blocks[place - cards->built_in]));
    }
}

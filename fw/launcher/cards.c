#include "launcher/cards.h"

#include <assert.h>
#include <string.h>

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

void cards_load(Cards *cards, int place, bool in_a_load) {
    const unsigned slot = (unsigned)place % CARDS_LOADED;
    const unsigned address = launcher_assets.vram_end + slot * ICON_BYTES;
    const unsigned palette = launcher_assets.palettes + slot;
    assert(address + ICON_BYTES <= vram_bytes() && palette < GAME_PALETTES);
    Card *card = &cards->loaded[slot];
    LibraryEntry entry;
    const CartHeader *kept = &entry.cartridge;
    const char *id = "";
    const uint16_t *colours = NULL;

    if (place < cards->built_in) {
        const Game *game = first_game[place];
        *card = (Card){game->title, game->help ? game->help : "", .can_start = true};
        id = game->id;
        if (game->icon) {
            unpack(game->icon->patterns, vram() + address);
            colours = game->icon->colours;
        }
    } else {
        *card = (Card){card->kept_title, card->kept_help, .can_start = false};
        if (library_read_entry(cards->blocks[place - cards->built_in], &entry)) {
            const Hardware has = hardware_facts();
            card->can_start = hardware_shortfall(&kept->needs, &has) == LACKS_NOTHING;
            memcpy(card->kept_title, kept->title, sizeof kept->title);
            memcpy(card->kept_help, kept->help, sizeof kept->help);
            memcpy(vram() + address, kept->icon, ICON_BYTES);
            id = kept->id;
            const uint16_t *given = kept->icon_colours; // all alike if there is no icon
            colours =
                memcmp(given, given + 1, sizeof kept->icon_colours - sizeof *given) ? given : NULL;
        }
    }

    Score table[SCORES_KEPT];
    scores_load(id, table);
    card->best = table[0];
    for (unsigned i = 0; colours && i < PALETTE_COLOURS; i++) {
        (in_a_load ? video_load_colour : video_set_colour)(palette * PALETTE_COLOURS + i,
                                                           colours[i]);
        card->icon = TO_FIELD(SPRITE_LOOK_PATTERN, address / VIDEO_PATTERN_BYTES) |
                     TO_FIELD(SPRITE_LOOK_PALETTE, palette) |
                     TO_FIELD(SPRITE_LOOK_WIDTH, ICON_SIZE / 8 - 1) |
                     TO_FIELD(SPRITE_LOOK_HEIGHT, ICON_SIZE / 8 - 1) | SPRITE_LOOK_ZOOM;
    }
}

void cards_play(const Cards *cards, int place) {
    if (place < cards->built_in) {
        game_run(first_game[place]);
    } else {
        saves_finish();
        library_restart(SYSTEM_BOOT_LOAD |
                        TO_FIELD(SYSTEM_BOOT_BLOCK, cards->blocks[place - cards->built_in]));
    }
}

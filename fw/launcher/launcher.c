// The launcher: a row of the games in this program, each with its picture and best score.
#include "engine/flow.h"
#include "engine/unpack.h"
#include "hal/video.h"
#include "rvcade.h"

#include <assert.h>

#define ICON_BYTES (ICON_SIZE * ICON_SIZE / 2)

enum {
    PAGE = 5, // games on the screen at once
    MIDDLE = VIDEO_WIDTH / 2,
    LOGO_Y = 60,
    CARD_Y = 178,
    CARD_WIDTH = 2 * ICON_SIZE + 8,
    CARD_HEIGHT = CARD_WIDTH + 34,
    CARD_SPACING = CARD_WIDTH + 12,
    CAPTION_Y = 340,
};

typedef struct {
    int games, chosen;
    int page; // the first game whose picture is loaded
    unsigned clock;
    unsigned chosen_at; // the clock when the choice last moved
    Score best[PAGE];
} Menu;

static unsigned icon_address(int card) {
    return launcher_assets.vram_end + (unsigned)card * ICON_BYTES;
}

static unsigned icon_palette(int card) {
    return launcher_assets.palettes + (unsigned)card;
}

static int cards_on_page(const Menu *menu) {
    return min(PAGE, menu->games - menu->page);
}

static void load_page(Menu *menu) {
    assert(icon_address(PAGE) <= vram_bytes() && icon_palette(PAGE) <= GAME_PALETTES);
    video_hide();
    menu->page = menu->chosen / PAGE * PAGE;
    for (int card = 0; card < cards_on_page(menu); card++) {
        const Game *game = first_game[menu->page + card];
        Score table[SCORES_KEPT];
        scores_load(game->id, table);
        menu->best[card] = table[0];
        if (game->icon) {
            unpack(game->icon->patterns, vram() + icon_address(card));
            for (unsigned i = 0; i < PALETTE_COLOURS; i++) {
                video_load_colour(icon_palette(card) * PALETTE_COLOURS + i, game->icon->colours[i]);
            }
        }
    }
}

static void draw_card(const Menu *menu, int card) {
    const Game *game = first_game[menu->page + card];
    const bool chosen = menu->page + card == menu->chosen;
    const int x = MIDDLE + (2 * card + 1 - cards_on_page(menu)) * CARD_SPACING / 2 - CARD_WIDTH / 2;
    const int y = CARD_Y - (chosen ? ramp(0, 12, (int)(menu->clock - menu->chosen_at), 5) : 0);
    if (chosen) {
        draw_block(x - 3, y - 3, CARD_WIDTH + 6, CARD_HEIGHT + 6,
                   menu->clock & 16 ? INK_GOLD : INK_FLAT);
    }
    draw_block(x, y, CARD_WIDTH, CARD_HEIGHT, INK_WHITE);
    if (game->icon) {
        video_sprite(x + 4, y + 4,
                     TO_FIELD(SPRITE_LOOK_PATTERN, icon_address(card) / VIDEO_PATTERN_BYTES) |
                         TO_FIELD(SPRITE_LOOK_PALETTE, icon_palette(card)) |
                         TO_FIELD(SPRITE_LOOK_WIDTH, ICON_SIZE / 8 - 1) |
                         TO_FIELD(SPRITE_LOOK_HEIGHT, ICON_SIZE / 8 - 1) | SPRITE_LOOK_ZOOM);
    }

    const Score *best = &menu->best[card];
    char label[] = "BEST ---";
    for (int i = 0; best->points && i < COUNT_OF(best->initials); i++) {
        label[5 + i] = best->initials[i];
    }
    draw_text(x + CARD_WIDTH / 2, y + CARD_WIDTH + 1, label, TEXT_SMALL | TEXT_CENTRED | INK_DIM);
    draw_number(x + CARD_WIDTH / 2, y + CARD_WIDTH + 13, best->points, 4,
                TEXT_CENTRED | (chosen ? INK_GOLD : INK_WHITE));
}

static void draw_menu(const Menu *menu) {
    const Game *game = first_game[menu->chosen];
    draw_map(&launcher_city, (int)(menu->clock / 4), 0);
    draw_scroll(FRONT_LAYER, (int)(menu->clock / 2), 0);
    draw_sprite(&launcher_logo, 0, MIDDLE - launcher_logo.width / 2, LOGO_Y, 0);
    for (int card = 0; card < cards_on_page(menu); card++) {
        draw_card(menu, card);
    }
    if (menu->games > PAGE) {
        draw_text(10, CARD_Y + ICON_SIZE, "<", INK_WHITE);
        draw_text(VIDEO_WIDTH - 10, CARD_Y + ICON_SIZE, ">", TEXT_RIGHT);
    }
    draw_panel(32, CAPTION_Y, VIDEO_WIDTH - 64, 86);
    flow_caption(CAPTION_Y + 12, game->title, INK_GOLD);
    flow_caption(CAPTION_Y + 38, game->help ? game->help : "", INK_WHITE);
    draw_text(MIDDLE, CAPTION_Y + 68, "< > choose    Start or A: play    Select+Start: back here",
              TEXT_SMALL | TEXT_CENTRED | INK_DIM);
}

static const Game *choose_game(Menu *menu) {
    console_start(&launcher_assets);
    load_page(menu);
    sound_music(&launcher_theme);
    for (;; menu->clock++) {
        const Input *input = frame_begin();
        const Buttons pressed = input[0].pressed | input[1].pressed;
        const int move = !!(pressed & BUTTON_RIGHT) - !!(pressed & BUTTON_LEFT);
        if (move) {
            menu->chosen = (menu->chosen + move + menu->games) % menu->games;
            menu->chosen_at = menu->clock;
            sound_effect(&engine_move);
        }
        if (menu->chosen / PAGE * PAGE != menu->page) {
            load_page(menu);
        }
        draw_menu(menu);
        frame_present();
        if (pressed & (BUTTON_A | BUTTON_START)) {
            return first_game[menu->chosen];
        }
    }
}

int main(void) {
    Menu menu = {.games = (int)(end_of_games - first_game)};
    assert(menu.games > 0);
    for (;;) {
        game_run(choose_game(&menu));
    }
}

// The launcher: a row of games that scrolls, each with its picture and best score.
#include "hal/video.h"
#include "hal/video_queue.h"
#include "launcher/cards.h"
#include "rvcade.h"

enum {
    MIDDLE = VIDEO_WIDTH / 2,
    LOGO_Y = 60,
    CARD_Y = 178,
    CARD_WIDTH = 2 * ICON_SIZE + 8,
    CARD_HEIGHT = CARD_WIDTH + 34,
    CARD_SPACING = CARD_WIDTH + 12,
    CAPTION_Y = 340,
};

VIDEO_QUEUE(200); // the most map cells that a built-in game may change in a frame of play

typedef struct {
    Cards cards;
    int chosen;
    int first;  // the leftmost on the screen
    int slide;  // how far the row still is from where it rests
    int failed; // the game that would not start, or -1
    unsigned clock;
    unsigned chosen_at; // the clock when the choice last moved
} Menu;

static int cards_shown(const Menu *menu) {
    return min(CARDS_SHOWN, menu->cards.count);
}

// Keeps a card in sight on each side of the choice, where there is one.
static int first_to_show(const Menu *menu) {
    const int first = clamp(menu->first, menu->chosen + 2 - CARDS_SHOWN, menu->chosen - 1);
    return clamp(first, 0, menu->cards.count - cards_shown(menu));
}

static void load_row(Menu *menu) {
    video_hide();
    menu->first = first_to_show(menu);
    for (int i = 0; i < cards_shown(menu); i++) {
        cards_load(&menu->cards, menu->first + i, true);
    }
}

static void move_choice(Menu *menu, int move) {
    menu->chosen = (menu->chosen + move + menu->cards.count) % menu->cards.count;
    menu->chosen_at = menu->clock;
    sound_effect(&engine_move);
    const int step = first_to_show(menu) - menu->first;
    if (step == 1 || step == -1) {
        menu->first += step;
        menu->slide = step * CARD_SPACING;
        cards_load(&menu->cards, menu->first + (step > 0 ? CARDS_SHOWN - 1 : 0), false);
    } else if (step) {
        load_row(menu);
    }
}

static void draw_card(const Menu *menu, int column) {
    const Card *card = card_at(&menu->cards, menu->first + column);
    const bool chosen = menu->first + column == menu->chosen;
    const int x = MIDDLE + (2 * column + 1 - cards_shown(menu)) * CARD_SPACING / 2 -
                  CARD_WIDTH / 2 + menu->slide;
    const int y = CARD_Y - (chosen ? ramp(0, 12, (int)(menu->clock - menu->chosen_at), 5) : 0);
    if (chosen) {
        draw_block(x - 3, y - 3, CARD_WIDTH + 6, CARD_HEIGHT + 6,
                   menu->clock & 16 ? INK_GOLD : INK_FLAT);
    }
    draw_block(x, y, CARD_WIDTH, CARD_HEIGHT, INK_WHITE);
    if (card->icon) {
        video_sprite(x + 4, y + 4, card->icon);
    } else {
        char name[CARD_WIDTH / 8] = {0};
        for (int i = 0; i < COUNT_OF(name) - 1 && card->title[i]; i++) {
            name[i] = card->title[i];
        }
        draw_text(x + CARD_WIDTH / 2, y + ICON_SIZE, name, TEXT_SMALL | TEXT_CENTRED);
    }

    const Score *best = &card->best;
    char label[] = "BEST ---";
    for (int i = 0; best->points && i < COUNT_OF(best->initials); i++) {
        label[5 + i] = best->initials[i];
    }
    draw_text(x + CARD_WIDTH / 2, y + CARD_WIDTH + 1, label, TEXT_SMALL | TEXT_CENTRED | INK_DIM);
    draw_number(x + CARD_WIDTH / 2, y + CARD_WIDTH + 13, best->points, 4,
                TEXT_CENTRED | (best->points > 999999 ? TEXT_SMALL : 0) |
                    (chosen ? INK_GOLD : INK_WHITE));
}

static void draw_menu(const Menu *menu) {
    const Card *card = card_at(&menu->cards, menu->chosen);
    draw_map(&launcher_city, (int)(menu->clock / 4), 0);
    draw_scroll(FRONT_LAYER, (int)(menu->clock / 2), 0);
    draw_sprite(&launcher_logo, 0, MIDDLE - launcher_logo.width / 2, LOGO_Y, 0);
    for (int column = 0; column < cards_shown(menu); column++) {
        draw_card(menu, column);
    }
    if (menu->first > 0) {
        draw_text(10, CARD_Y + ICON_SIZE, "<", INK_WHITE);
    }
    if (menu->first + CARDS_SHOWN < menu->cards.count) {
        draw_text(VIDEO_WIDTH - 10, CARD_Y + ICON_SIZE, ">", TEXT_RIGHT);
    }
    draw_panel(32, CAPTION_Y, VIDEO_WIDTH - 64, 86);
    flow_caption(CAPTION_Y + 12, card->title, INK_GOLD);
    flow_caption(CAPTION_Y + 38,
                 menu->chosen == menu->failed ? "It cannot start: load it again" : card->help,
                 INK_WHITE);
    draw_text(MIDDLE, CAPTION_Y + 68, "< > choose    Start or A: play    Select+Start: back here",
              TEXT_SMALL | TEXT_CENTRED | INK_DIM);
}

static void choose_game(Menu *menu) {
    saves_tidy();
    console_start(&launcher_assets);
    load_row(menu);
    sound_music(&launcher_theme);
    for (;; menu->clock++) {
        const Input *input = frame_begin();
        const Buttons pressed = input[0].pressed | input[1].pressed;
        const int move = !!(pressed & BUTTON_RIGHT) - !!(pressed & BUTTON_LEFT);
        if (move) {
            move_choice(menu, move);
        }
        menu->slide = menu->slide * 2 / 3;
        draw_menu(menu);
        frame_present();
        if (pressed & (BUTTON_A | BUTTON_START)) {
            if (card_at(&menu->cards, menu->chosen)->can_start) {
                return;
            }
            menu->failed = menu->chosen;
        }
    }
}

int main(void) {
    Menu menu = {.failed = -1};
    cards_find(&menu.cards);
    // A kept game names its block as it leaves; LOAD is still set if the boot ROM found it damaged.
    const uint32_t boot = reg_read(SYSTEM_BOOT);
    menu.chosen = cards_place_of(&menu.cards, FROM_FIELD(SYSTEM_BOOT_BLOCK, boot));
    if (menu.chosen && boot & SYSTEM_BOOT_LOAD) {
        menu.failed = menu.chosen;
    }
    for (;;) {
        choose_game(&menu);
        cards_play(&menu.cards, menu.chosen);
    }
}

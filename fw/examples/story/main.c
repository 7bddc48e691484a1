// A font from a PNG: accents, wrapping, a typewriter, and a menu that scrolls.
#include <rvcade_kit.h>

static const char *const languages[] = {"English", "Français", "Deutsch", "Español", "Čeština"};
static const char *const stories[] = {
    "Once there was a small robot who wanted to see the sea. It walked for a year.\f“It’s so big!”",
    "Il était une fois un petit robot qui rêvait de voir la mer. Ça lui a pris un été entier.",
    "Es war einmal ein kleiner Roboter, der über Flüsse und große Hügel bis ans Meer lief.",
    "Había una vez un pequeño robot que soñaba con el mar. ¿Llegó? ¡Sí, un año después!",
    "Byl jednou jeden malý robůtek, který chtěl vidět moře. Šel celý rok a ještě jeden den.",
};
static const TextBox page = {&story_letters, {136, 316, 368, 72}, INK_WHITE};

int main(void) {
    Menu menu = MENU(languages, .rows = 3);
    Typewriter typewriter;
    typewriter_start(&typewriter, &page, stories[0]);
    console_start(&story_assets);
    draw_backdrop(0x235);
    for (;;) {
        const Input *input = frame_begin();
        if (menu_update(&menu, input) == MENU_MOVED ||
            typewriter_update(&typewriter, input) == TYPEWRITER_FINISHED) {
            typewriter_start(&typewriter, &page, stories[menu.chosen]);
            sound_effect(&engine_move);
        }
        draw_string(&story_letters, 320, 80, "Up and down choose.\nA turns the page.",
                    INK_DIM | TEXT_CENTRED);
        draw_menu(&menu, &story_letters, 320, 160);
        draw_panel(120, 304, 400, 96);
        typewriter_draw(&typewriter);
        frame_present();
    }
}

// A board's first five minutes: checks the memory and the CPU, then shows a test card and every
// button, key and pad as it is pressed. The verdicts also go to the UART.
#include "checks.h"
#include "hal/keyboard.h"
#include "hal/stack.h"
#include "hal/uart.h"
#include "hal/video.h"
#include "rvcade.h"

// All but the border is within the 400 lines that every video mode shows.
enum { LEFT = 64, TITLE_Y = 48, BARS_Y = 76, RAMPS_Y = 128, VERDICTS_Y = 212, VERDICT_STEP = 24 };
enum { PADS_X = 40, PAD_STEP = 144, PADS_Y = 316, KEY_Y = 408, VALUE_X = LEFT + 11 * LETTER_SIZE };
enum { BACKDROP = 0x112, STEP_FRAMES = 30, HEX_DIGITS = 8, KEY_DIGITS = 4 };

enum { CPU, RAM, VRAM, CHECKS };
static const char *const check_names[CHECKS] = {"CPU", "RAM", "Video RAM"};
static const char *faults[CHECKS]; // an operation, an address, or NULL

enum { PAD_1, PAD_2, BOARD, KEYBOARD, SOURCES };
static const char *const source_names[SOURCES] = {"Pad 1", "Pad 2", "Board", "Keyboard"};

// Where each button is on pad.png, in the order of Buttons.
static const struct {
    uint8_t x, y;
} button_places[] = {{52, 14}, {43, 14}, {24, 17}, {33, 17}, {9, 7}, {9, 19}, {3, 13}, {15, 13}};

#ifdef __riscv
extern uint32_t __heap_start[];
#define FREE_RAM __heap_start
#define FREE_WORDS (size_t)((uint32_t *)heap_limit() - __heap_start)
#else
#define FREE_WORDS 1024
static uint32_t FREE_RAM[FREE_WORDS];
#endif

static const char *in_hex(char text[HEX_DIGITS + 1], uint32_t value) {
    for (int i = HEX_DIGITS - 1; i >= 0; i--, value >>= 4) {
        text[i] = "0123456789abcdef"[value % 16];
    }
    text[HEX_DIGITS] = '\0';
    return text;
}

static void check_words(int check, uint32_t *words, size_t count) {
    static char addresses[CHECKS][HEX_DIGITS + 1];
    const volatile uint32_t *wrong = check_memory(words, count);
    faults[check] = wrong ? in_hex(addresses[check], (uint32_t)(uintptr_t)wrong) : NULL;
}

static void print(const char *text) {
    while (*text) {
        uart_put((uint8_t)*text++);
    }
}

// The display is still hidden, so the video RAM is free.
static void run_checks(void) {
    faults[CPU] = check_cpu();
    check_words(RAM, FREE_RAM, FREE_WORDS);
    check_words(VRAM, (uint32_t *)vram(), vram_bytes() / sizeof(uint32_t));
    for (int check = 0; check < CHECKS; check++) {
        print(check_names[check]);
        print(faults[check] ? ": FAILED at " : ": ok");
        print(faults[check] ? faults[check] : "");
        print("\n");
    }
}

static void draw_card(void) {
    for (int x = 0; x < VIDEO_WIDTH; x += selftest_across.width) {
        draw_sprite(&selftest_across, 0, x, 0, 0);
        draw_sprite(&selftest_across, 0, x, VIDEO_HEIGHT - 1, 0);
    }
    for (int y = 0; y < VIDEO_HEIGHT; y += selftest_down.height) {
        draw_sprite(&selftest_down, 0, 0, y, 0);
        draw_sprite(&selftest_down, 0, VIDEO_WIDTH - 1, y, 0);
    }
    draw_text(VIDEO_WIDTH / 2, TITLE_Y, "rvcade self-test", INK_GOLD | TEXT_CENTRED);
    draw_sprite(&selftest_bars, 0, LEFT, BARS_Y, 0);
    draw_sprite(&selftest_ramps, 0, LEFT, RAMPS_Y, 0);
}

static void draw_verdicts(void) {
    for (int check = 0, y = VERDICTS_Y; check < CHECKS; check++, y += VERDICT_STEP) {
        draw_text(LEFT, y, check_names[check], INK_WHITE);
        draw_text(VALUE_X, y, faults[check] ? "FAILED at" : "ok",
                  faults[check] ? INK_GOLD : INK_WHITE);
        if (faults[check]) {
            draw_text(VALUE_X + 10 * LETTER_SIZE, y, faults[check], INK_GOLD);
        }
    }
}

static void draw_source(int source, Buttons held) {
    int x = PADS_X + source * PAD_STEP, zoom = selftest_pad.zoom;
    draw_text(x + selftest_pad.width / 2, PADS_Y - LETTER_SIZE - 4, source_names[source],
              INK_WHITE | TEXT_CENTRED);
    draw_sprite(&selftest_pad, 0, x, PADS_Y, 0);
    for (int button = 0; held; button++, held >>= 1) {
        if (held & 1) {
            draw_sprite(&selftest_light, 0, x + button_places[button].x * zoom,
                        PADS_Y + button_places[button].y * zoom, 0);
        }
    }
}

// Returns what is held on any of them.
static Buttons draw_inputs(void) {
    uint32_t pads = reg_read(INPUT_PADS);
    const Buttons held[SOURCES] = {(Buttons)FROM_FIELD(INPUT_PADS_ONE, pads),
                                   (Buttons)FROM_FIELD(INPUT_PADS_TWO, pads),
                                   (Buttons)FROM_FIELD(INPUT_PADS_BOARD, pads), keyboard_read()};
    Buttons any = 0;
    for (int source = 0; source < SOURCES; source++) {
        draw_source(source, held[source]);
        any |= held[source];
    }

    char text[HEX_DIGITS + 1];
    uint16_t key = keyboard_last_key();
    draw_text(LEFT, KEY_Y, "Last key", INK_WHITE);
    draw_text(VALUE_X, KEY_Y, key ? in_hex(text, key) + HEX_DIGITS - KEY_DIGITS : "none",
              INK_WHITE);
    return any;
}

// Each digit counts through 0 to F. The LEDs show the held buttons, or else take turns.
static void show_panel(unsigned step, Buttons held) {
    uint32_t digits = 0;
    for (unsigned place = 0; place < HEX_DIGITS; place++) {
        digits = digits << 4 | (step + place) % 16;
    }
    reg_write(PANEL_DIGITS, digits);
    reg_write(PANEL_LIT, PANEL_LIT_DIGITS);
    reg_write(PANEL_LEDS, held ? held : 1u << step % PANEL_LEDS_ON_BITS);
}

int main(void) {
    run_checks();
    console_start(&selftest_assets);
    draw_backdrop(BACKDROP);
    Buttons before = 0;
    for (unsigned frame = 0;; frame++) {
        video_begin_frame();
        draw_card();
        draw_verdicts();
        Buttons held = draw_inputs();
        if (held & ~before) {
            sound_effect(&selftest_beep);
        }
        before = held;
        show_panel(frame / STEP_FRAMES, held);
        frame_present();
    }
}

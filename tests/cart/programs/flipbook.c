// A game of a mebibyte. Each frame shows another of its 512 pictures, read straight into video RAM,
// and Right leaps further on. A picture that is not as it should be stops it.
#include <assert.h>

#include "hal/video.h"
#include "pages.h"
#include "rvcade.h"

enum { PICTURE_AT = 8192, SIDE = 64, STRIDE = 67 };

typedef struct {
    Round round;
    unsigned page;
} Flipbook;

static void flipbook_start(Flipbook *book) {
    book->page = PAGES - 1;
}

static void flipbook_update(Flipbook *book, const Input *input) {
    book->page = (book->page + (input->held & BUTTON_RIGHT ? STRIDE : 1)) % PAGES;
    round_score(&book->round, 1);
}

static void flipbook_draw(const Flipbook *book) {
    // The hidden list's picture has the other place.
    const unsigned at = PICTURE_AT + book->round.frame % 2 * sizeof *pages;
    const uint32_t *picture = (const uint32_t *)(vram() + at);
    cart_read(vram() + at, pages[book->page], sizeof *pages);
    for (unsigned i = 0; i < PAGE_WORDS; i++) {
        assert(picture[i] == pages_word(book->page * PAGE_WORDS + i));
    }
    video_sprite(VIDEO_WIDTH / 2 - SIDE, VIDEO_HEIGHT - 3 * SIDE,
                 TO_FIELD(SPRITE_LOOK_PATTERN, at / VIDEO_PATTERN_BYTES) |
                     TO_FIELD(SPRITE_LOOK_PALETTE, GAME_PALETTES) |
                     TO_FIELD(SPRITE_LOOK_WIDTH, SIDE / 8 - 1) |
                     TO_FIELD(SPRITE_LOOK_HEIGHT, SIDE / 8 - 1) | SPRITE_LOOK_ZOOM);
    draw_number(VIDEO_WIDTH / 2, VIDEO_HEIGHT - SIDE + 8, (int)book->page, 3, TEXT_CENTRED);
}

static Buttons flipbook_autoplay(const Flipbook *book) {
    (void)book;
    return BUTTON_RIGHT;
}

GAME(flipbook, Flipbook, .id = "flipbook", .title = "Flip Book", .help = "Right leaps", .lives = 1);

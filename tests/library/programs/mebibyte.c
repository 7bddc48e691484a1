// Linked with a game, this gives it a mebibyte of data, and checks the last word of that.
#include <assert.h>

#include "../../cart/programs/pages.h"

__attribute__((constructor)) static void check_it(void) {
    uint32_t last;
    cart_read(&last, &pages[PAGES - 1][PAGE_WORDS - 1], sizeof last);
    assert(last == pages_word(PAGES * PAGE_WORDS - 1));
}

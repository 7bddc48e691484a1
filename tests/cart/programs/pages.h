// Data, a mebibyte unless PAGES says otherwise, in which no two words are alike, and what each word
// should be.
#pragma once

#include <stdint.h>

#include "hal/cart.h"

#ifndef PAGES
#define PAGES 512
#endif
#define PAGE_WORDS 512
#define PAGES_MULTIPLIER 2654435761

#define PAGES_TEXT(number) PAGES_TEXT_OF(number)
#define PAGES_TEXT_OF(number) #number

// The assembler makes it in a fraction of the time that the compiler would.
extern const uint32_t pages[PAGES][PAGE_WORDS];
// clang-format off
__asm__(".pushsection .cart.pages, \"a\"; .balign 4; pages: .set n, 0;"
        ".rept " PAGES_TEXT(PAGES * PAGE_WORDS) "; .set n, n + 1;"
        ".word n * " PAGES_TEXT(PAGES_MULTIPLIER) " & 0xffffffff; .endr; .popsection");
// clang-format on

static inline uint32_t pages_word(uint32_t index) {
    return (index + 1) * (uint32_t)PAGES_MULTIPLIER;
}

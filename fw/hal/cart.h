// Data that may stay in the cartridge, so that a game can be larger than RAM.
//
//     static const uint8_t levels[100][4096] CART_DATA = {...};
//     cart_read(level, levels[n], sizeof level);
//
// The build puts all such arrays in RAM if the program then fits. Otherwise they stay in the flash,
// at addresses where a plain load traps, so add to a pointer freely but read only by cart_read().
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Marks a const array, which it aligns to a word. One that nothing uses is left out. Keep pointers
// to other things out of it: they change with every edit, and then it has to be sent again.
#ifdef __riscv
#define CART_DATA CART_SECTION(__COUNTER__)
#define CART_SECTION(number) CART_SECTION_NAMED(number)
#define CART_SECTION_NAMED(number) __attribute__((section(".cart." #number), aligned(4)))
#else
#define CART_DATA __attribute__((aligned(4)))
#endif

// Copies from the cartridge or from RAM, to RAM or video RAM. An interrupt handler may call it.
// From the flash it takes about 300 clocks, and 17 more for each byte. Its symbol has another name,
// since a game may have a cart_read of its own.
void cart_read(void *to, const void *from, size_t bytes) __asm__("rvcade_cart_read");

// Whether it has stayed in the flash.
bool cart_holds(const void *data) __asm__("rvcade_cart_holds");

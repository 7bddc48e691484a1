// A list to choose from with up, down and A.
#pragma once

#include "engine/controls.h"
#include "engine/kit/font.h"

// All zeros is a menu that is not open.
typedef struct {
    const char *const *items; // which must last while it is open
    uint8_t count;
    uint8_t chosen;    // the item that the pointer is at
    uint8_t rows;      // to show at once, so that it scrolls; or 0 for all
    uint32_t disabled; // bit n makes item n dim, and the pointer passes over it
    uint8_t top, held_frames;
} Menu;

// A menu of an array of strings. Any more arguments are its other members, by name.
#define MENU(array, ...)                                                                           \
    ((Menu){.items = (array), .count = sizeof(array) / sizeof *(array), __VA_ARGS__})

typedef enum {
    MENU_WAITING,
    MENU_MOVED,
    MENU_PICKED,    // with A or Start: `chosen` says which
    MENU_CANCELLED, // with B
} MenuEvent;

// Moves the pointer, round from either end to the other. A direction that is held repeats, and
// stops at the end.
MenuEvent menu_update(Menu *menu, const Input *input);

// Where the menu is drawn, if the middle of its top edge is at (x, y).
Box menu_box(const Menu *menu, const Font *font, int x, int y);

// Draws it there on a panel. Or draw_menu_items() alone, on a background of your own.
void draw_menu(const Menu *menu, const Font *font, int x, int y);
void draw_menu_items(const Menu *menu, const Font *font, const Box *box);

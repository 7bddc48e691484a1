// The PS/2 keyboard as a pad: the arrows, the keypad or WASD steer, Space or X is A, Z is B, Enter
// is Start and Shift is Select.
#pragma once

#include "hal/input.h"

// Decodes what has arrived since the last call. Returns the buttons whose keys are held, or were
// tapped in the meantime.
Buttons keyboard_read(void) __asm__("rvcade_keyboard_read"); // a game may have its own

// The last key that keyboard_read() saw pressed, whether it is a button or not: its code in set 2,
// plus 0xe000 if it had that prefix. 0 until there is one.
uint16_t keyboard_last_key(void);

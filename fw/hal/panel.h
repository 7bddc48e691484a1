// The board's seven-segment digits and LEDs.
#pragma once

// Shows the score on the four digits at the right; of a longer one, its leading four. The lives are
// a bar of LEDs and, on a board with eight digits, the leftmost.
void panel_show(int score, int lives);

// Turns the digits and the LEDs off.
void panel_clear(void);

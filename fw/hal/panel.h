// The board's seven-segment digits and LEDs.
#pragma once

// Shows the score, from 0 to 9999, on the four digits at the right. The lives are a bar of LEDs
// and, on a board with eight digits, the leftmost.
void panel_show(int score, int lives);

// Turns the digits and the LEDs off.
void panel_clear(void);

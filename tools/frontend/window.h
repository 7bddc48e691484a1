// The SDL window: the picture at the console's rate, and its keys.
#pragma once

#include <signal.h>
#include <stdbool.h>

#include "frontend/screen.h"

// What a front end may add to the picture. Each gets a key.
typedef struct {
    void (*meter)(Screen *picture);                   // paints over it
    void (*inspector)(Screen *beside, unsigned page); // the page is any number
    bool rewinds;
} WindowTools;

typedef enum { WINDOW_REWIND, WINDOW_FAST } WindowKey;

// A scale of 0 asks for the largest that fits the desktop.
void window_open(const char *title, int scale, double period_s);
void window_offer(WindowTools tools);

// Shows the picture until the next is due, or for as long as a pause lasts. False once the user
// quits.
bool window_show(const Screen *screen);
// A signal handler sets this to make a pause let one more picture through.
extern volatile sig_atomic_t window_interrupted;

bool window_is_held(WindowKey key);
// Puts a remark after the title, or with "" takes it away.
void window_remark(const char *text);

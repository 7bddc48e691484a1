#define ID "ant"
#define NAME "Second ant"
#include "game.h"

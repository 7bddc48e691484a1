#define ID "ant"
#define NAME "Ant"
#include "game.h"

#define ID "bee"
#define NAME "Bee"
#include "game.h"

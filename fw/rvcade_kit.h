// <rvcade.h>, and what larger games share. These are apart because a program may well have a Camera
// or a Menu of its own.
#pragma once

#include "rvcade.h"

#include "engine/adventure.h"  // a game with Continue, and no demo or best scores
#include "engine/camera.h"     // bounds, shake, and a view under a HUD
#include "engine/fade.h"       // fades between scenes
#include "engine/font.h"       // lower case, accents and wrapping, in your own font
#include "engine/menu.h"       // lists to choose from
#include "engine/typewriter.h" // dialogue

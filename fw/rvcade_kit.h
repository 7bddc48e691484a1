// <rvcade.h>, the effects, and what larger games share. These are apart because a program may well
// have a Camera, a Menu or a draw_ground() of its own.
#pragma once

#include "rvcade.h"

#include "engine/adventure.h"  // a game with Continue, and no demo or best scores
#include "engine/angle.h"      // fine angles, and vectors from them
#include "engine/bitmap.h"     // pictures that fill a layer
#include "engine/camera.h"     // bounds, shake, and a view under a HUD
#include "engine/canvas.h"     // drawing with pixels, lines and circles
#include "engine/fade.h"       // fades between scenes
#include "engine/font.h"       // lower case, accents and wrapping, in your own font
#include "engine/ground.h"     // a map as the ground, in perspective
#include "engine/menu.h"       // lists to choose from
#include "engine/raster.h"     // fades, blended layers, and effects by line
#include "engine/stages.h"     // stages, an ending, and round again
#include "engine/turned.h"     // sprites and layers at any angle and size
#include "engine/typewriter.h" // dialogue

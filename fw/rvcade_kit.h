// <rvcade.h>, the effects, and what larger games share. These are apart because a program may well
// have a Camera, a Menu or a draw_ground() of its own.
#pragma once

#include "rvcade.h"

#include "engine/effects/angle.h"  // fine angles, and vectors from them
#include "engine/effects/bitmap.h" // pictures that fill a layer
#include "engine/effects/canvas.h" // drawing with pixels, lines and circles
#include "engine/effects/ground.h" // a map as the ground, in perspective
#include "engine/effects/raster.h" // fades, blended layers, and effects by line
#include "engine/effects/turned.h" // sprites and layers at any angle and size
#include "engine/kit/adventure.h"  // a game with Continue, and no demo or best scores
#include "engine/kit/camera.h"     // bounds, shake, and a view under a HUD
#include "engine/kit/fade.h"       // fades between scenes
#include "engine/kit/font.h"       // lower case, accents and wrapping, in your own font
#include "engine/kit/menu.h"       // lists to choose from
#include "engine/kit/stages.h"     // stages, an ending, and round again
#include "engine/kit/typewriter.h" // dialogue

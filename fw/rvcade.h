// The one header that a program includes. Each part below is documented where it is declared.
// It holds no register, and none of its constants is a macro; the drivers are in hal/.
#pragma once

#include <stdlib.h>

#include "engine/box.h"       // rectangles that collide
#include "engine/controls.h"  // the pads
#include "engine/frame.h"     // the frame loop, for a program with its own main()
#include "engine/game.h"      // a game with a title, pausing and best scores
#include "engine/grid.h"      // moving through a map
#include "engine/mask.h"      // collision to the pixel
#include "engine/motion.h"    // fixed point, speeds and times
#include "engine/particles.h" // sparks and dust
#include "engine/random.h"    // random numbers that replay
#include "engine/rom_file.h"  // any other file in roms/
#include "engine/saves.h"     // saved games
#include "engine/scene.h"     // maps, scrolling and colours
#include "engine/sound.h"     // music and effects
#include "engine/sprite.h"    // sprites and animations
#include "engine/text.h"      // text and panels
#include "hal/panel.h"        // the board's digits and LEDs

// The program's own art and tunes, by the names of their files.
#ifdef RVCADE_ASSETS
#include RVCADE_ASSETS
#endif

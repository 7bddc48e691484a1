// Inside the engine: what the ground and its scenery share.
#pragma once

#include "engine/effects/ground.h"

// The camera, checked, with its band within the screen and nothing left 0.
GroundCamera ground_camera(const GroundCamera *camera);

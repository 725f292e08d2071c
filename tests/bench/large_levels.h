#pragma once

#include "runtime/sim/level.h"

// Levels of the usual size and of ten times that, made by chance rather than by hand.

namespace triptych::bench {

LevelPtr noisyMap(int side, int layers, int objects, int tiles);
LevelPtr campaign(int stages);
LevelPtr regatta(int gates, int boats);

} // namespace triptych::bench

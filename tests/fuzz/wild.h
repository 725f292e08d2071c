#pragma once

#include "runtime/core/random.h"
#include "runtime/sim/level.h"

namespace triptych::test {

/// Changes one field anywhere in the level to something that its file may hold, and that few designers would choose.
void changeWildly(Level& level, Random& random);

} // namespace triptych::test

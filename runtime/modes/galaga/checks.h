#pragma once

#include "runtime/modes/galaga/level.h"
#include "runtime/sim/problem.h"

namespace triptych::galaga {

/// Missing types and paths are found from the field descriptions. A problem's place is its stage, and a slot's home.
void checkGalagaLevel(const GalagaLevel& level, const Cancellation& cancellation, Problems& problems);

} // namespace triptych::galaga

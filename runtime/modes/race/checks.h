#pragma once

#include "runtime/modes/race/level.h"
#include "runtime/sim/problem.h"

namespace triptych::race {

void checkRaceLevel(const RaceLevel& level, const Cancellation& cancellation, Problems& problems);

} // namespace triptych::race

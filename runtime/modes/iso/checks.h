#pragma once

#include "runtime/modes/iso/level.h"
#include "runtime/sim/problem.h"

namespace triptych::iso {

void checkIsoLevel(const IsoLevel& level, const Cancellation& cancellation, Problems& problems);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// Grows an island of the level's size from its seed, with a path from a start on the beach to a goal on a hill.
void growIsland(IsoLevel& level);

} // namespace triptych::iso

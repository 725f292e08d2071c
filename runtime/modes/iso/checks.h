#pragma once

#include "runtime/modes/iso/world.h"
#include "runtime/sim/mode.h"

namespace triptych::iso {

void checkIsoLevel(const IsoLevel& level, const Cancellation& cancellation, Problems& problems);

/// Links, overlapping buildings, and whether the level can be won.
void checkPlay(const World& world, const Cancellation& cancellation, Problems& problems);
void checkCustomValues(const IsoLevel& level, Problems& problems);
/// Whether the art that is used fits the grid in size and in anchor.
void checkIsoArt(const IsoLevel& level, const ImageProbe& probe, Problems& problems);

} // namespace triptych::iso

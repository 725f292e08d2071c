#pragma once

#include "editor/modes/iso/tiled/reading.h"
#include "runtime/modes/iso/level.h"

// Tiled has no notion of much that a level holds. So an export carries, in one property, the level that it was made
// from and what its layers said of that level. Reading the layers again tells what has been changed in Tiled, and those
// changes are made to the level.

namespace triptych::iso::tiled {

/// The property for an export of `level` that reads as `map`.
Node originProperty(const IsoLevel& level, const Element& map);
/// None if the map is no export of ours, or is no longer laid out as one.
std::optional<IsoLevel> readFromOrigin(Reading& reading, const Element& map);

} // namespace triptych::iso::tiled

#pragma once

#include "editor/modes/iso/tiled/nodes.h"

namespace triptych::iso::tiled {

/// The corners of an object's shape before it is turned, from its x and y and in the same units. A point becomes a
/// square of the side `dot`.
std::vector<Vec2> cornersOf(const Element& object, double dot);
/// Tiled turns things clockwise on the screen.
Vec2 turnedBy(double degrees, Vec2 point);

} // namespace triptych::iso::tiled

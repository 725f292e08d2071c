#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// Adds the pieces of the ground and the layers that touch `area`, back to front.
void gatherColumns(const Scene& scene, const IRect& area, int lod, bool grid, std::vector<Piece>& pieces);

} // namespace triptych::iso

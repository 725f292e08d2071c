#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// Adds the pieces of the ground and the layers that touch `area`, back to front.
void gatherColumns(const Scene& scene, const IRect& area, int lod, const Staging& staging, std::vector<Piece>& pieces);
/// Calls `visit` with all the pieces of each cell in turn, back to front.
void forEachColumn(const Scene& scene, const std::function<void(std::span<const Piece>)>& visit);
/// Far out one cell stands for several, so it may cover this many pixels more than its shrunken reach.
int overreach(const Scene& scene, int lod);

} // namespace triptych::iso

#pragma once

#include "editor/document/exchange.h"
#include "runtime/modes/iso/tileset.h"

namespace triptych::iso::tiled {

const Exchange& exchange();

/// A tileset file by itself, for a level whose cells are of this size.
Result<std::pair<Tileset, Report>> readTilesetFile(const Source& source, IVec2 cellSize, const Locator& locate);

} // namespace triptych::iso::tiled

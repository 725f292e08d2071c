#pragma once

#include "editor/ui/inspector/subject.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// How many tiles the tileset's image holds, across and down. None if it cannot be read.
IVec2 tileCountOf(const Tileset& tileset);
/// The whole tile. Null if the image does not hold it.
QImage tilePicture(const Tileset& tileset, const TileRef& tile);
/// Shows the tile less its empty margins. It is cut out only when it is drawn.
QIcon tileIcon(const Tileset& tileset, IVec2 place);
/// `first`, then each tile of the tileset.
std::vector<Choice> tileChoices(const Tileset* tileset, std::optional<Choice> first);

} // namespace triptych::iso

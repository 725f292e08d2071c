#pragma once

#include "editor/ui/inspector/subject.h"
#include "runtime/modes/iso/level.h"
#include "runtime/modes/iso/picture/sprite.h"

namespace triptych::iso {

/// How many tiles the tileset's image holds, across and down. None if it cannot be read.
IVec2 tileCountOf(const Tileset& tileset);
/// Around its anchor, as it is drawn on the map. Empty if its image does not hold it.
Sprite tileSprite(const TraitTable& table, const TileRef& tile);
/// Shows the tile less its empty margins. It is cut out only when it is drawn.
QIcon tileIcon(const Tileset& tileset, IVec2 place);
QIcon typeIcon(const IsoLevel& level, const ObjectType& type);
QIcon stampIcon(const IsoLevel& level, const Stamp& stamp);
/// `first`, then each tile of the tileset.
std::vector<Choice> tileChoices(const Tileset* tileset, std::optional<Choice> first);

} // namespace triptych::iso

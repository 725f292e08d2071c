#pragma once

#include "editor/modes/iso/tiled/reading.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso::tiled {

/// In all layers together: 32 layers of the largest map.
constexpr std::int64_t mostCells = std::int64_t{32} * Grid::maxSide * Grid::maxSide;

/// A level with no ground, in which each of the map's layers is a layer in order.
IsoLevel readLayers(Reading& reading, const Element& map);
/// What an export of `origin` says of that level, with whatever has been done to it in Tiled. It is not the whole
/// level: it serves to tell what has changed.
IsoLevel readExport(Reading& reading, const Element& map, const IsoLevel& origin);

/// The material of a column whose steps, from its top down, have these tiles. 0 if they are all alike. `steps` is used
/// up.
Grid::Value materialOf(IsoLevel& level, std::vector<TileNumber>& steps,
                       std::map<std::vector<TileNumber>, Grid::Value>& known);

} // namespace triptych::iso::tiled

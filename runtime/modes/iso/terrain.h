#pragma once

#include "runtime/modes/iso/painting.h"

namespace triptych::iso {

/// Gives the cells a terrain, and their neighbours of the same height the tiles that border it. The result does not
/// depend on the order in which cells are painted, as long as the set has a tile for each border that arises.
void paintTerrain(IsoLevel& level, int layer, const Region& cells, const TerrainRef& terrain);

/// For every possible tile number, 1 if it is this one or another plain tile of the same terrain.
std::vector<std::uint8_t> tilesLike(const IsoLevel& level, TileNumber number);

/// The tile whose marks are this tile's in another order: its mark number `i` is this one's number `from[i]`. None
/// if the tile has no marks, or there is no such tile.
std::optional<TileRef> withMarksMoved(const IsoLevel& level, const TileRef& tile, const Marks& fromCorner,
                                      const Marks& fromEdge);

/// The tile that best shows a terrain.
IVec2 emblemOf(const TerrainSet& set, int number);
/// Later terrains move down by one.
void removeTerrain(TerrainSet& set, int number);

} // namespace triptych::iso

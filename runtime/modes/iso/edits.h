#pragma once

#include "runtime/modes/iso/world.h"

// Changes to a level that take more than one assignment. Tools, fixes and the starter level share them.

namespace triptych::iso {

/// The tile's number, which is added to the level's table if need be. 0 if the table is full.
TileNumber numberFor(IsoLevel& level, const TileRef& tile);
Grid::Value numberFor(IsoLevel& level, const SideMaterial& material);

/// The tiles of the ground or of one layer.
Grid& tilesOf(IsoLevel& level, int layer);
const Grid& tilesOf(const IsoLevel& level, int layer);

/// On the ground this leaves a hole: the cell's height, shape and sides go with its tile.
void erase(IsoLevel& level, int layer, IVec2 cell);
void raise(IsoLevel& level, IVec2 cell, int steps);
/// The slope that joins a cell to a higher neighbour, if it has one.
Slope fittingSlope(const IsoLevel& level, IVec2 cell, bool stairs);

/// Changes a tile's traits, which are stored only while they differ from the default.
void editTraits(Tileset& tileset, IVec2 place, const std::function<void(TileTraits&)>& change);
/// Also clears every cell and removes every object and object type that uses it.
void removeTileset(IsoLevel& level, const Id& id);
/// Also removes the objects that stand on it.
void removeLayer(IsoLevel& level, const Id& id);
/// Also removes the objects of that type.
void removeObjectType(IsoLevel& level, const Id& id);

/// Leaves the tilesets, object types and settings.
void clearMap(IsoLevel& level);

/// Adds an object. A level has one start, so placing another moves that one. Returns the object's id.
Id placeObject(IsoLevel& level, Object object);

} // namespace triptych::iso

#pragma once

#include "editor/modes/iso/tiled/reading.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso::tiled {

/// Makes ground of the lowest of a level's layers, and elevation of those that are stacked, as far as the picture stays
/// the same.
void findGround(Reading& reading, IsoLevel& level);

/// Tiled lays the bottom of a tile on its cell, and we its top. An import moves the whole picture by the difference,
/// which the level remembers so that an export can move it back.
IVec2 shiftOf(const IsoLevel& level);
void applyShift(IsoLevel& level, IVec2 shift);

// In stacks.cpp
/// The same level with columns in place of stacked layers. None if it has no such layers. What is no part of a column
/// is drawn in the given order.
std::optional<IsoLevel> withColumns(const IsoLevel& layered, int lowest, LayerOrder ofTheRest);
/// A visible layer of tiles that adds nothing to their look.
bool isPlain(const Layer& layer);
/// For each tile number, how many cells have it.
std::vector<int> census(const IsoLevel& level, const Grid& tiles);

} // namespace triptych::iso::tiled

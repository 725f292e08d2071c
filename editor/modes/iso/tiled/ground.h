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

/// The ground is no layer, and so has no name and no values. Those of a layer that has become a step of it are kept for
/// an export, the values under "values".
void describeStep(IsoLevel& level, int step, const Layer& layer);
const Node* descriptionOf(const IsoLevel& level, int step);

// In stacks.cpp
/// The few smallest distances by which later layers are moved up from this one.
std::vector<int> likelySteps(const IsoLevel& layered, int lowest);
/// The same level with columns in place of stacked layers. None if it has no such layers. What is no part of a column
/// is drawn in the given order.
std::optional<IsoLevel> withColumns(const IsoLevel& layered, int lowest, int step, LayerOrder ofTheRest);
/// A visible layer of tiles that adds nothing to their look.
bool isPlain(const Layer& layer);
/// For each tile number, how many cells have it.
std::vector<int> census(const IsoLevel& level, const Grid& tiles);

} // namespace triptych::iso::tiled

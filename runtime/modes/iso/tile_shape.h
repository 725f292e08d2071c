#pragma once

#include "runtime/modes/iso/level.h"
#include "runtime/sim/mode.h"

namespace triptych::iso {

/// What a tile's pixels say of it, in pixels of its image, from its anchor.
struct Shape {
    IRect covered;
    /// The middle of the diamond: the first row on which the tile is at its widest.
    int waist = 0;
};

/// None for an empty tile.
std::optional<Shape> measure(const Coverage& image, const TileSource& source);
/// How far the tops of these ground tiles typically are from their anchor, or 0 if that is too little to matter.
IVec2 anchorMiss(const std::vector<Shape>& shapes, const Look& look, double scale = 1);

template <class Measure>
int medianOf(const std::vector<Shape>& shapes, Measure measureOf) {
    std::vector<int> values;
    std::ranges::transform(shapes, std::back_inserter(values), measureOf);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace triptych::iso

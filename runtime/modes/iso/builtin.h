#pragma once

#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// Places in the built-in Meadow tileset.
namespace meadow {
constexpr IVec2 grass{0, 0}; ///< the first of five variants
constexpr IVec2 forestFloor{5, 0};
constexpr IVec2 path{6, 0}; ///< the first of two variants
constexpr IVec2 sand{0, 1}; ///< the first of two variants
constexpr IVec2 cobbles{2, 1};
constexpr IVec2 paving{3, 1};
constexpr IVec2 rock{4, 1};
constexpr IVec2 planks{5, 1};
constexpr IVec2 shallowWater{6, 1};
constexpr IVec2 deepWater{7, 1};
constexpr IVec2 wall{4, 2};
constexpr IVec2 roads{0, 3}; ///< the first of sixteen, one for each set of edges
constexpr IVec2 sparkling{0, 5};
constexpr IVec2 lava{4, 5};
constexpr IVec2 borders{0, 6}; ///< the first of 256, one for each way in which four terrains can lie at the corners

inline TileRef tile(IVec2 place) {
    return {{"meadow"}, place};
}
} // namespace meadow

/// Adds the built-in tilesets and object types that the level lacks.
void addBuiltins(IsoLevel& level);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/race/level.h"

namespace triptych::race {

/// Every gate in order and every island, the removed ones too. What was generated has the form of an edit, and
/// becomes one when it is stored in the level.
struct Layout {
    std::vector<GateEdit> gates;
    std::vector<IslandEdit> islands;
    int islandsLeftOut = 0;
};

/// Takes a bounded time, and gives its best try if the settings cannot be met.
///
/// Levels store only a seed, so what a seed gives must never change. Another way to generate needs another number
/// in RaceLevel::generator.
Layout generate(const RaceLevel& level);

inline Vec2 toCentimetres(Vec2 point) {
    return glm::floor(point * 100.0 + 0.5) / 100.0;
}

/// A place as a level can store it.
inline Vec2 withinReach(Vec2 point) {
    return toCentimetres(glm::clamp(point, -RaceLevel::farthest, RaceLevel::farthest));
}

} // namespace triptych::race

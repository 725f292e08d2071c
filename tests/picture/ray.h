#pragma once

#include "tests/picture/swatches.h"

namespace triptych::test {

/// What a line of sight meets first.
struct Sighting {
    int hue = hue::none;
    IVec2 cell{-1};
    int layer = iso::groundLayer;
    bool side = false;
    bool object = false;
    double z = 0;
};

struct RayOptions {
    bool objects = true;
    bool holesAreFloor = false;
    /// A post that is not part of the level.
    std::optional<IVec2> player{};
};

/// Goes down the line of sight in quarters of a pixel. Slow, and shares no code with the picture.
Sighting marchRay(const Swatches& swatches, Vec2 point, const RayOptions& options = {});

/// True if it holds at the point, or else within a pixel or so of it, where rounding may have moved an edge.
bool holdsNear(Vec2 point, const std::function<bool(Vec2)>& holds);

} // namespace triptych::test

#pragma once

#include "runtime/core/grid.h"

namespace triptych::iso {

/// The four neighbours of a cell, in the order of the slopes that rise toward them.
constexpr std::array<IVec2, 4> compass{IVec2(0, -1), IVec2(1, 0), IVec2(0, 1), IVec2(-1, 0)};

/// The shape of a cell's top: flat, or rising one step toward a neighbour.
struct Slope {
    static constexpr int lastCode = 8;
    static constexpr int treads = 4;
    Grid::Value code = 0;

    static Slope rising(int direction, bool stairs) { return {static_cast<Grid::Value>(direction + (stairs ? 5 : 1))}; }
    [[nodiscard]] bool flat() const { return code == 0; }
    [[nodiscard]] bool stairs() const { return code > 4; }
    [[nodiscard]] int direction() const { return (code - 1) % 4; }

    /// The height in steps, from 0 to 1, at a point of the unit square.
    [[nodiscard]] double riseAt(Vec2 within) const {
        if (flat())
            return 0;
        const Vec2 uphill(compass[toIndex(direction())]);
        const double along = std::clamp(glm::dot(within - 0.5, uphill) + 0.5, 0.0, 1.0);
        return stairs() ? std::max(1.0, std::ceil(along * treads)) / treads : along;
    }
};

} // namespace triptych::iso
